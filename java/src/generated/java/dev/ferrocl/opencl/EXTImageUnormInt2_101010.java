// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** An image format with one 2-bit channel and three 10-bit channels. Needs {@code cl_ext_image_unorm_int_2_101010}. */
public final class EXTImageUnormInt2_101010 {
    private EXTImageUnormInt2_101010() {}

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_INT_2_101010_EXT = 0x10E5;
}
