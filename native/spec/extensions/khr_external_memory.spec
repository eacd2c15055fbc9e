/// Buffers and images whose memory another API allocated.
class KHRExternalMemory extension cl_khr_external_memory;

constants cl_mem_properties {
    CL_MEM_DEVICE_HANDLE_LIST_KHR = 0x2051;
    CL_MEM_DEVICE_HANDLE_LIST_END_KHR = 0;
}

constants cl_command_type {
    CL_COMMAND_ACQUIRE_EXTERNAL_MEM_OBJECTS_KHR = 0x2047;
    CL_COMMAND_RELEASE_EXTERNAL_MEM_OBJECTS_KHR = 0x2048;
}

queries cl_platform_info {
    CL_PLATFORM_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR = 0x2044 -> cl_external_memory_handle_type_khr[];
}

queries cl_device_info {
    CL_DEVICE_EXTERNAL_MEMORY_IMPORT_HANDLE_TYPES_KHR = 0x204F -> cl_external_memory_handle_type_khr[];
    CL_DEVICE_EXTERNAL_MEMORY_IMPORT_ASSUME_LINEAR_IMAGES_HANDLE_TYPES_KHR = 0x2052 -> cl_external_memory_handle_type_khr[];
}

/// Takes shared objects over from the API that exported them.
cl_int clEnqueueAcquireExternalMemObjectsKHR(@handover);

/// Hands shared objects back to the API that exported them.
cl_int clEnqueueReleaseExternalMemObjectsKHR(@handover);

/// Memory imported as a Linux dma-buf.
class KHRExternalMemoryDMABuf extension cl_khr_external_memory_dma_buf;

constants cl_external_memory_handle_type_khr {
    CL_EXTERNAL_MEMORY_HANDLE_DMA_BUF_KHR = 0x2067;
}

/// Memory imported as an opaque file descriptor.
class KHRExternalMemoryOpaqueFD extension cl_khr_external_memory_opaque_fd;

constants cl_external_memory_handle_type_khr {
    CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR = 0x2060;
}

/// Memory imported by Windows handle or name.
class KHRExternalMemoryWin32 extension cl_khr_external_memory_win32;

constants cl_external_memory_handle_type_khr {
    CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR = 0x2061;
    CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR = 0x2062;
    CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR = 0x2069;
}
