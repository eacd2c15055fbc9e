// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Queues that leave synchronization to the application. Needs {@code cl_intel_queue_no_sync_operations}. */
public final class INTELQueueNoSyncOperations {
    private INTELQueueNoSyncOperations() {}

    /** A {@code cl_command_queue_properties}. */
    public static final int CL_QUEUE_NO_SYNC_OPERATIONS_INTEL = 1 << 29;
}
