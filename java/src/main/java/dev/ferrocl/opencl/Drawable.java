package dev.ferrocl.opencl;

/** An OpenGL context to share objects with. It stands in for LWJGL 2's windowing type. */
@FunctionalInterface
public interface Drawable {
    /** Puts the names and values that identify it, such as {@code CL_GL_CONTEXT_KHR}, without a terminator. */
    void setCLSharingProperties(PointerBuffer properties);
}
