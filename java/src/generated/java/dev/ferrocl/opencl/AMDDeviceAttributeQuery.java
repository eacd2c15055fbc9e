// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Hardware details of AMD devices. Needs {@code cl_amd_device_attribute_query}. */
public final class AMDDeviceAttributeQuery {
    private AMDDeviceAttributeQuery() {}

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD = 0x4030;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD = 0x4031;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD = 0x4033;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PCIE_ID_AMD = 0x4034;

    /** A {@code cl_device_info} that gives {@code cl_ulong}. */
    public static final int CL_DEVICE_PROFILING_TIMER_OFFSET_AMD = 0x4036;

    /** A {@code cl_device_info} that gives {@code cl_device_topology_amd}. */
    public static final int CL_DEVICE_TOPOLOGY_AMD = 0x4037;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_BOARD_NAME_AMD = 0x4038;

    /** A {@code cl_device_info} that gives {@code size_t[]}. */
    public static final int CL_DEVICE_GLOBAL_FREE_MEMORY_AMD = 0x4039;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD = 0x4040;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_SIMD_WIDTH_AMD = 0x4041;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD = 0x4042;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_WAVEFRONT_WIDTH_AMD = 0x4043;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD = 0x4044;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD = 0x4045;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD = 0x4046;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD = 0x4047;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_LOCAL_MEM_BANKS_AMD = 0x4048;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD = 0x4049;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_GFXIP_MAJOR_AMD = 0x404A;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_GFXIP_MINOR_AMD = 0x404B;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD = 0x404C;
}
