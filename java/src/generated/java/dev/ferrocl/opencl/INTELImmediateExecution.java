// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Queues that run each command as it is enqueued. Needs {@code cl_intel_immediate_execution}. */
public final class INTELImmediateExecution {
    private INTELImmediateExecution() {}

    /** A {@code cl_command_queue_properties}. */
    public static final int CL_QUEUE_IMMEDIATE_EXECUTION_ENABLE_INTEL = 1 << 2;

    /** A {@code cl_device_exec_capabilities}. */
    public static final int CL_EXEC_IMMEDIATE_EXECUTION_INTEL = 1 << 2;
}
