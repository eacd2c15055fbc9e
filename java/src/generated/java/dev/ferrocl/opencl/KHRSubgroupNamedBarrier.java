// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Barriers for some of the sub-groups in a work-group. Needs {@code cl_khr_subgroup_named_barrier}. */
public final class KHRSubgroupNamedBarrier {
    private KHRSubgroupNamedBarrier() {}

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR = 0x2035;
}
