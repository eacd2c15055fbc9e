// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Hardware details of NVIDIA devices. Needs {@code cl_nv_device_attribute_query}. */
public final class NVDeviceAttributeQuery {
    private NVDeviceAttributeQuery() {}

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV = 0x4000;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV = 0x4001;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_REGISTERS_PER_BLOCK_NV = 0x4002;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_WARP_SIZE_NV = 0x4003;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_GPU_OVERLAP_NV = 0x4004;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV = 0x4005;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_INTEGRATED_MEMORY_NV = 0x4006;
}
