// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** The earlier name of cl_intel_exec_by_local_thread. Needs {@code cl_intel_thread_local_exec}. */
public final class INTELThreadLocalExec {
    private INTELThreadLocalExec() {}

    /** A {@code cl_command_queue_properties}. */
    public static final int CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL = 1 << 31;
}
