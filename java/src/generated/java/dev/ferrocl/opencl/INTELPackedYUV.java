// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Packed YUV images. Needs {@code cl_intel_packed_yuv}. */
public final class INTELPackedYUV {
    private INTELPackedYUV() {}

    /** A {@code cl_channel_order}. */
    public static final int CL_YUYV_INTEL = 0x4076;

    /** A {@code cl_channel_order}. */
    public static final int CL_UYVY_INTEL = 0x4077;

    /** A {@code cl_channel_order}. */
    public static final int CL_YVYU_INTEL = 0x4078;

    /** A {@code cl_channel_order}. */
    public static final int CL_VYUY_INTEL = 0x4079;
}
