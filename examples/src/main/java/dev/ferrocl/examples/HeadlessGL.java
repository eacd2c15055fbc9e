package dev.ferrocl.examples;

import static org.lwjgl.egl.EGL15.*;

import java.nio.IntBuffer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.egl.EGL;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.JNI;

/** An OpenGL 3.3 context with no window, through Mesa's EGL. It is current on the thread that made it. */
public final class HeadlessGL implements AutoCloseable {
    private static final int EGL_PLATFORM_SURFACELESS_MESA = 0x31DD;

    private final long display;
    private final long context;

    public HeadlessGL() {
        Configuration.OPENGL_CONTEXT_API.set("EGL");
        long getDisplay = EGL.getCapabilities().eglGetPlatformDisplayEXT;
        require(getDisplay != 0, "finding eglGetPlatformDisplayEXT");
        // LWJGL's own wrapper refuses the null native display that this platform takes.
        display = JNI.callPPP(EGL_PLATFORM_SURFACELESS_MESA, 0L, 0L, getDisplay);
        require(display != EGL_NO_DISPLAY && eglInitialize(display, (IntBuffer) null, null), "eglInitialize");
        require(eglBindAPI(EGL_OPENGL_API), "eglBindAPI");

        PointerBuffer config = PointerBuffer.allocateDirect(1);
        int[] count = new int[1];
        int[] wanted = {EGL_SURFACE_TYPE, EGL_PBUFFER_BIT, EGL_RENDERABLE_TYPE, EGL_OPENGL_BIT, EGL_NONE};
        require(eglChooseConfig(display, wanted, config, count) && count[0] > 0, "eglChooseConfig");
        int[] version = {EGL_CONTEXT_MAJOR_VERSION, 3, EGL_CONTEXT_MINOR_VERSION, 3, EGL_NONE};
        context = eglCreateContext(display, config.get(0), EGL_NO_CONTEXT, version);
        require(context != EGL_NO_CONTEXT, "eglCreateContext");
        require(eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, context), "eglMakeCurrent");
        GL.createCapabilities();
    }

    private static void require(boolean succeeded, String step) {
        if (!succeeded) {
            throw new IllegalStateException(step + " failed with EGL error 0x" + Integer.toHexString(eglGetError())
                    + "; headless rendering needs Mesa (apt install libegl1 libegl-mesa0 libgl1-mesa-dri libopengl0)");
        }
    }

    @Override
    public void close() {
        GL.setCapabilities(null);
        eglMakeCurrent(display, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display, context);
    }
}
