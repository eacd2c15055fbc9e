// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Images made from OpenGL depth and depth-stencil textures. Needs {@code cl_khr_gl_depth_images}. */
public final class KHRGLDepthImages {
    private KHRGLDepthImages() {}

    /** A {@code cl_channel_order}. */
    public static final int CL_DEPTH_STENCIL = 0x10BE;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_INT24 = 0x10DF;
}
