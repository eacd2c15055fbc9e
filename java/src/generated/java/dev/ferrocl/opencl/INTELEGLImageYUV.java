// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Images made from one plane of a YUV EGL image. Needs {@code cl_intel_egl_image_yuv}. */
public final class INTELEGLImageYUV {
    private INTELEGLImageYUV() {}

    /** A {@code cl_image_info} that gives {@code cl_int}. */
    public static final int CL_EGL_YUV_PLANE_INTEL = 0x4107;
}
