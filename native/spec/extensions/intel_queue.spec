/// Queues bound to a chosen hardware engine.
class INTELCommandQueueFamilies extension cl_intel_command_queue_families;

constants cl_uint {
    CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL = 64;
}

constants cl_command_queue_capabilities_intel {
    CL_QUEUE_DEFAULT_CAPABILITIES_INTEL = 0;
    CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL = 1 << 0;
    CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL = 1 << 1;
    CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL = 1 << 2;
    CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL = 1 << 3;
    CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL = 1 << 8;
    CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL = 1 << 9;
    CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL = 1 << 10;
    CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL = 1 << 11;
    CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL = 1 << 12;
    CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL = 1 << 13;
    CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL = 1 << 14;
    CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL = 1 << 15;
    CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL = 1 << 16;
    CL_QUEUE_CAPABILITY_MARKER_INTEL = 1 << 24;
    CL_QUEUE_CAPABILITY_BARRIER_INTEL = 1 << 25;
    CL_QUEUE_CAPABILITY_KERNEL_INTEL = 1 << 26;
}

queries cl_device_info {
    CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL = 0x418B -> cl_queue_family_properties_intel[];
}

queries cl_command_queue_info {
    // Both are also cl_queue_properties keys.
    CL_QUEUE_FAMILY_INTEL = 0x418C -> cl_uint;
    CL_QUEUE_INDEX_INTEL = 0x418D -> cl_uint;
}

/// What the queues of one family can do, and how many there are.
struct cl_queue_family_properties_intel as CLQueueFamilyPropertiesINTEL {
    cl_command_queue_properties properties;
    cl_command_queue_capabilities_intel capabilities;
    cl_uint count;
    char name[64];
}

/// Queues whose commands run on the calling thread.
class INTELExecByLocalThread extension cl_intel_exec_by_local_thread;

constants cl_command_queue_properties {
    CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL = 1L << 31;
}

/// The earlier name of cl_intel_exec_by_local_thread.
class INTELThreadLocalExec extension cl_intel_thread_local_exec;

constants cl_command_queue_properties {
    CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL = 1 << 31;
}

/// Queues that run each command as it is enqueued.
class INTELImmediateExecution extension cl_intel_immediate_execution;

constants cl_command_queue_properties {
    CL_QUEUE_IMMEDIATE_EXECUTION_ENABLE_INTEL = 1 << 2 [unlisted];
}

constants cl_device_exec_capabilities {
    CL_EXEC_IMMEDIATE_EXECUTION_INTEL = 1 << 2 [unlisted];
}

/// Queues that leave synchronization to the application.
class INTELQueueNoSyncOperations extension cl_intel_queue_no_sync_operations;

constants cl_command_queue_properties {
    CL_QUEUE_NO_SYNC_OPERATIONS_INTEL = 1 << 29;
}
