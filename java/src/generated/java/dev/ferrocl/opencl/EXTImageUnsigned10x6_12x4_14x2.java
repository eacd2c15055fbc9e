// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Image formats with 10, 12 or 14 bits padded to 16 in each channel. Needs {@code cl_ext_image_unsigned_10x6_12x4_14x2}. */
public final class EXTImageUnsigned10x6_12x4_14x2 {
    private EXTImageUnsigned10x6_12x4_14x2() {}

    /** A {@code cl_channel_type}. */
    public static final int CL_UNSIGNED_INT10X6_EXT = 0x10E6;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNSIGNED_INT12X4_EXT = 0x10E7;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNSIGNED_INT14X2_EXT = 0x10E8;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_INT10X6_EXT = 0x10E1;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_INT12X4_EXT = 0x10E9;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_INT14X2_EXT = 0x10EA;
}
