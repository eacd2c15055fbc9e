// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Identifiers that match a device and its driver across processes and APIs. Needs {@code cl_khr_device_uuid}. */
public final class KHRDeviceUUID {
    private KHRDeviceUUID() {}

    /** A {@code cl_uint}. */
    public static final int CL_UUID_SIZE_KHR = 16;

    /** A {@code cl_uint}. */
    public static final int CL_LUID_SIZE_KHR = 8;

    /** A {@code cl_device_info} that gives {@code cl_uchar[]}. */
    public static final int CL_DEVICE_UUID_KHR = 0x106A;

    /** A {@code cl_device_info} that gives {@code cl_uchar[]}. */
    public static final int CL_DRIVER_UUID_KHR = 0x106B;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_LUID_VALID_KHR = 0x106C;

    /** A {@code cl_device_info} that gives {@code cl_uchar[]}. */
    public static final int CL_DEVICE_LUID_KHR = 0x106D;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NODE_MASK_KHR = 0x106E;
}
