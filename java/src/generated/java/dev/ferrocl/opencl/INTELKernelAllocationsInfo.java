// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Lists the allocations that a kernel uses. Needs {@code cl_intel_kernel_allocations_info}. */
public final class INTELKernelAllocationsInfo {
    private INTELKernelAllocationsInfo() {}

    /** A {@code cl_kernel_work_group_info} that gives {@code cl_kernel_allocation_info_intel[]}. */
    public static final int CL_KERNEL_ALLOCATIONS_INFO_INTEL = 0x425A;
}
