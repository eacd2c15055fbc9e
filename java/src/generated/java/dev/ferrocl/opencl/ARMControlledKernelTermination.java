// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Lets a kernel end itself early, and tells why a command ended. Needs {@code cl_arm_controlled_kernel_termination}. */
public final class ARMControlledKernelTermination {
    private ARMControlledKernelTermination() {}

    /** An error code. */
    public static final int CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM = -1108;

    /** A {@code cl_device_controlled_termination_capabilities_arm}. */
    public static final int CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM = 1 << 0;

    /** A {@code cl_device_controlled_termination_capabilities_arm}. */
    public static final int CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM = 1 << 1;

    /** A {@code cl_device_controlled_termination_capabilities_arm}. */
    public static final int CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM = 1 << 2;

    /** A {@code cl_command_termination_reason_arm}. */
    public static final int CL_COMMAND_TERMINATION_COMPLETION_ARM = 0;

    /** A {@code cl_command_termination_reason_arm}. */
    public static final int CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM = 1;

    /** A {@code cl_command_termination_reason_arm}. */
    public static final int CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM = 2;

    /** A {@code cl_command_termination_reason_arm}. */
    public static final int CL_COMMAND_TERMINATION_ERROR_ARM = 3;

    /** A {@code cl_device_info} that gives {@code cl_device_controlled_termination_capabilities_arm}. */
    public static final int CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM = 0x41EE;

    /** A {@code cl_event_info} that gives {@code cl_command_termination_reason_arm}. */
    public static final int CL_EVENT_COMMAND_TERMINATION_REASON_ARM = 0x41ED;
}
