// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Tells which graphics APIs one context can share with at once. Needs {@code cl_intel_simultaneous_sharing}. */
public final class INTELSimultaneousSharing {
    private INTELSimultaneousSharing() {}

    /** A {@code cl_device_info} that gives {@code cl_uint[]}. */
    public static final int CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL = 0x4104;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL = 0x4105;
}
