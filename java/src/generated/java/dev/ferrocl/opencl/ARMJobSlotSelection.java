// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Chooses the hardware job slot of a queue. Needs {@code cl_arm_job_slot_selection}. */
public final class ARMJobSlotSelection {
    private ARMJobSlotSelection() {}

    /** A {@code cl_queue_properties}. */
    public static final int CL_QUEUE_JOB_SLOT_ARM = 0x41E1;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_JOB_SLOTS_ARM = 0x41E0;
}
