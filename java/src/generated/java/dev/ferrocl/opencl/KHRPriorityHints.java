// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Asks for a queue to be scheduled ahead of others, or behind them. Needs {@code cl_khr_priority_hints}. */
public final class KHRPriorityHints {
    private KHRPriorityHints() {}

    /** A {@code cl_queue_properties}. */
    public static final int CL_QUEUE_PRIORITY_KHR = 0x1096;

    /** A {@code cl_queue_priority_khr}. */
    public static final int CL_QUEUE_PRIORITY_HIGH_KHR = 1 << 0;

    /** A {@code cl_queue_priority_khr}. */
    public static final int CL_QUEUE_PRIORITY_MED_KHR = 1 << 1;

    /** A {@code cl_queue_priority_khr}. */
    public static final int CL_QUEUE_PRIORITY_LOW_KHR = 1 << 2;
}
