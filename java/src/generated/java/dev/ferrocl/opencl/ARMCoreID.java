// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Tells which compute units exist and which one runs a work-group. Needs {@code cl_arm_core_id}. */
public final class ARMCoreID {
    private ARMCoreID() {}

    /** A {@code cl_device_info} that gives {@code cl_ulong}. */
    public static final int CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM = 0x40BF;
}
