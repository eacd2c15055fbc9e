/// Reusable objects that one queue signals and another waits for.
class KHRSemaphore extension cl_khr_semaphore;

errors {
    CL_INVALID_SEMAPHORE_KHR = -1142;
}

constants cl_semaphore_type_khr {
    CL_SEMAPHORE_TYPE_BINARY_KHR = 1;
}

constants cl_semaphore_properties_khr {
    CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR = 0;
}

constants cl_command_type {
    CL_COMMAND_SEMAPHORE_WAIT_KHR = 0x2042;
    CL_COMMAND_SEMAPHORE_SIGNAL_KHR = 0x2043;
}

queries cl_platform_info {
    CL_PLATFORM_SEMAPHORE_TYPES_KHR = 0x2036 -> cl_semaphore_type_khr[];
}

queries cl_device_info {
    CL_DEVICE_SEMAPHORE_TYPES_KHR = 0x204C -> cl_semaphore_type_khr[];
}

queries cl_semaphore_info_khr {
    CL_SEMAPHORE_CONTEXT_KHR = 0x2039 -> cl_context;
    CL_SEMAPHORE_REFERENCE_COUNT_KHR = 0x203A -> cl_uint;
    CL_SEMAPHORE_PROPERTIES_KHR = 0x203B -> cl_semaphore_properties_khr[];
    CL_SEMAPHORE_PAYLOAD_KHR = 0x203C -> cl_semaphore_payload_khr;
    // Also a cl_semaphore_properties_khr key.
    CL_SEMAPHORE_TYPE_KHR = 0x203D -> cl_semaphore_type_khr;
    // Also a cl_semaphore_properties_khr key.
    CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR = 0x2053 -> cl_device_id[];
}

/// Semaphores imported from other APIs or exported to them.
class KHRExternalSemaphore extension cl_khr_external_semaphore;

constants cl_semaphore_properties_khr {
    CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR = 0;
}

queries cl_platform_info {
    CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR = 0x2037 -> cl_external_semaphore_handle_type_khr[];
    CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR = 0x2038 -> cl_external_semaphore_handle_type_khr[];
}

queries cl_device_info {
    CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR = 0x204D -> cl_external_semaphore_handle_type_khr[];
    CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR = 0x204E -> cl_external_semaphore_handle_type_khr[];
}

queries cl_semaphore_info_khr {
    // Also a cl_semaphore_properties_khr key.
    CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR = 0x203F -> cl_external_semaphore_handle_type_khr[];
    CL_SEMAPHORE_EXPORTABLE_KHR = 0x2054 -> cl_bool;
}

/// Semaphores shared as opaque file descriptors.
class KHRExternalSemaphoreOpaqueFD extension cl_khr_external_semaphore_opaque_fd;

constants cl_external_semaphore_handle_type_khr {
    CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR = 0x2055;
}

/// Semaphores shared as Linux sync files or Android fences.
class KHRExternalSemaphoreSyncFD extension cl_khr_external_semaphore_sync_fd;

constants cl_external_semaphore_handle_type_khr {
    CL_SEMAPHORE_HANDLE_SYNC_FD_KHR = 0x2058;
}
