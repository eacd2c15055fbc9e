// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** NV21 and YV12 images. Needs {@code cl_img_yuv_image}. */
public final class IMGYUVImage {
    private IMGYUVImage() {}

    /** A {@code cl_channel_order}. */
    public static final int CL_NV21_IMG = 0x40D0;

    /** A {@code cl_channel_order}. */
    public static final int CL_YV12_IMG = 0x40D1;
}
