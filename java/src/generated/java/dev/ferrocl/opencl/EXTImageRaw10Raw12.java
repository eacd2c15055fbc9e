// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Packed 10-bit and 12-bit camera image formats. Needs {@code cl_ext_image_raw10_raw12}. */
public final class EXTImageRaw10Raw12 {
    private EXTImageRaw10Raw12() {}

    /** A {@code cl_channel_type}. */
    public static final int CL_UNSIGNED_INT_RAW10_EXT = 0x10E3;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNSIGNED_INT_RAW12_EXT = 0x10E4;
}
