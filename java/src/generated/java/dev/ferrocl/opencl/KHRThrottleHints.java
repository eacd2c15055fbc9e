// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Asks for a queue to favour speed or low power. Needs {@code cl_khr_throttle_hints}. */
public final class KHRThrottleHints {
    private KHRThrottleHints() {}

    /** A {@code cl_queue_properties}. */
    public static final int CL_QUEUE_THROTTLE_KHR = 0x1097;

    /** A {@code cl_queue_throttle_khr}. */
    public static final int CL_QUEUE_THROTTLE_HIGH_KHR = 1 << 0;

    /** A {@code cl_queue_throttle_khr}. */
    public static final int CL_QUEUE_THROTTLE_MED_KHR = 1 << 1;

    /** A {@code cl_queue_throttle_khr}. */
    public static final int CL_QUEUE_THROTTLE_LOW_KHR = 1 << 2;
}
