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

pattern semaphores(
    cl_command_queue command_queue, cl_uint num_sema_objects [count sema_objects], const cl_semaphore_khr *sema_objects [list, as usual one],
    const cl_semaphore_payload_khr *sema_payload_list [length num_sema_objects, optional], @wait_list_and_event);

/// Creates a semaphore.
cl_semaphore_khr clCreateSemaphoreWithPropertiesKHR(cl_context context, const cl_semaphore_properties_khr *sema_props [pairs], @errcode);

/// Makes the queue wait for semaphores.
cl_int clEnqueueWaitSemaphoresKHR(@semaphores);

/// Signals semaphores.
cl_int clEnqueueSignalSemaphoresKHR(@semaphores);

/// Queries a semaphore.
cl_int clGetSemaphoreInfoKHR(cl_semaphore_khr sema_object, cl_semaphore_info_khr param_name, @info);

/// Adds a reference to a semaphore.
cl_int clRetainSemaphoreKHR(cl_semaphore_khr sema_object) [retains];

/// Drops a reference to a semaphore.
cl_int clReleaseSemaphoreKHR(cl_semaphore_khr sema_object) [releases];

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

/// Exports a semaphore as a handle of the operating system.
cl_int clGetSemaphoreHandleForTypeKHR(
    cl_semaphore_khr sema_object, cl_device_id device, cl_external_semaphore_handle_type_khr handle_type,
    size_t handle_size [size handle_ptr], void *handle_ptr [data, out, kept call, optional], size_t *handle_size_ret [out, optional]);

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

/// Gives a semaphore a new sync file descriptor.
cl_int clReImportSemaphoreSyncFdKHR(
    cl_semaphore_khr sema_object, cl_semaphore_reimport_properties_khr *reimport_props [pairs, optional], int fd);
