// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Tunes how kernels and work-groups are batched and spread over compute units. Needs {@code cl_arm_scheduling_controls}. */
public final class ARMSchedulingControls {
    private ARMSchedulingControls() {}

    /** A {@code cl_device_scheduling_controls_capabilities_arm}. */
    public static final int CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM = 1 << 0;

    /** A {@code cl_device_scheduling_controls_capabilities_arm}. */
    public static final int CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM = 1 << 1;

    /** A {@code cl_device_scheduling_controls_capabilities_arm}. */
    public static final int CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM = 1 << 2;

    /** A {@code cl_device_scheduling_controls_capabilities_arm}. */
    public static final int CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM = 1 << 3;

    /** A {@code cl_device_scheduling_controls_capabilities_arm}. */
    public static final int CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM = 1 << 4;

    /** A {@code cl_device_scheduling_controls_capabilities_arm}. */
    public static final int CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM = 1 << 5;

    /** A {@code cl_device_scheduling_controls_capabilities_arm}. */
    public static final int CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM = 1 << 6;

    /** A {@code cl_device_scheduling_controls_capabilities_arm}. */
    public static final int CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM = 1 << 7;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM = 0x41E5;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM = 0x41E6;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM = 0x41E8;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM = 0x41F1;

    /** A {@code cl_queue_properties}. */
    public static final int CL_QUEUE_KERNEL_BATCHING_ARM = 0x41E7;

    /** A {@code cl_queue_properties}. */
    public static final int CL_QUEUE_DEFERRED_FLUSH_ARM = 0x41EC;

    /** A {@code cl_queue_properties}. */
    public static final int CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM = 0x41F3;

    /** A {@code cl_device_info} that gives {@code cl_device_scheduling_controls_capabilities_arm}. */
    public static final int CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM = 0x41E4;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_WARP_COUNT_ARM = 0x41EA;

    /** A {@code cl_device_info} that gives {@code cl_int[]}. */
    public static final int CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM = 0x41EB;

    /** A {@code cl_kernel_info} that gives {@code cl_uint}. */
    public static final int CL_KERNEL_MAX_WARP_COUNT_ARM = 0x41E9;
}
