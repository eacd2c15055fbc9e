// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Kernels compiled for a chosen sub-group size. Needs {@code cl_intel_required_subgroup_size}. */
public final class INTELRequiredSubgroupSize {
    private INTELRequiredSubgroupSize() {}

    /** A {@code cl_device_info} that gives {@code size_t[]}. */
    public static final int CL_DEVICE_SUB_GROUP_SIZES_INTEL = 0x4108;

    /** A {@code cl_kernel_work_group_info} that gives {@code cl_ulong}. */
    public static final int CL_KERNEL_SPILL_MEM_SIZE_INTEL = 0x4109;

    /** A {@code cl_kernel_sub_group_info} that gives {@code size_t}. */
    public static final int CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL = 0x410A;
}
