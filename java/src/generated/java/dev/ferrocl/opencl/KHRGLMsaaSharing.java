// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Images made from multisampled OpenGL textures. Needs {@code cl_khr_gl_msaa_sharing}. */
public final class KHRGLMsaaSharing {
    private KHRGLMsaaSharing() {}

    /** A {@code cl_gl_texture_info} that gives {@code cl_GLint}. */
    public static final int CL_GL_NUM_SAMPLES = 0x2012;
}
