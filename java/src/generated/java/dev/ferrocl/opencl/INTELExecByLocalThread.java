// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Queues whose commands run on the calling thread. Needs {@code cl_intel_exec_by_local_thread}. */
public final class INTELExecByLocalThread {
    private INTELExecByLocalThread() {}

    /** A {@code cl_command_queue_properties}. */
    public static final long CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL = 1L << 31;
}
