// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** 2D images that use a buffer's storage. Needs {@code cl_khr_image2d_from_buffer}. */
public final class KHRImage2DFromBuffer {
    private KHRImage2DFromBuffer() {}

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR = 0x104A;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_IMAGE_PITCH_ALIGNMENT = 0x104A;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR = 0x104B;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT = 0x104B;
}
