// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** NV12 images. Needs {@code cl_intel_planar_yuv}. */
public final class INTELPlanarYUV {
    private INTELPlanarYUV() {}

    /** A {@code cl_channel_order}. */
    public static final int CL_NV12_INTEL = 0x410E;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_NO_ACCESS_INTEL = 1 << 24;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL = 1 << 25;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL = 0x417E;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL = 0x417F;
}
