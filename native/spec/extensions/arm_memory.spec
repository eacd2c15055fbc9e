/// Buffers that use memory allocated outside OpenCL.
class ARMImportMemory extension cl_arm_import_memory;

constants cl_import_properties_arm {
    CL_IMPORT_TYPE_ARM = 0x40B2;
}

/// Imports memory of the host process.
class ARMImportMemoryHost extension cl_arm_import_memory_host;

constants cl_import_properties_arm {
    CL_IMPORT_TYPE_HOST_ARM = 0x40B3;
}

/// Imports a Linux dma-buf.
class ARMImportMemoryDMABuf extension cl_arm_import_memory_dma_buf;

constants cl_import_properties_arm {
    CL_IMPORT_TYPE_DMA_BUF_ARM = 0x40B4;
    CL_IMPORT_DMA_BUF_DATA_CONSISTENCY_WITH_HOST_ARM = 0x41E3;
}

/// Imports protected memory.
class ARMImportMemoryProtected extension cl_arm_import_memory_protected;

constants cl_import_properties_arm {
    CL_IMPORT_TYPE_PROTECTED_ARM = 0x40B5;
}

/// Imports an Android hardware buffer.
class ARMImportMemoryAndroidHardwareBuffer extension cl_arm_import_memory_android_hardware_buffer;

constants cl_import_properties_arm {
    CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM = 0x41E2;
    CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM = 0x41EF;
    CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM = 0x41F0;
}

constants size_t {
    CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM = -1L;
}

/// Buffers allocated in protected memory.
class ARMProtectedMemoryAllocation extension cl_arm_protected_memory_allocation;

constants cl_mem_flags {
    CL_MEM_PROTECTED_ALLOC_ARM = 1L << 36;
}

/// Shared virtual memory before OpenCL 2.0.
class ARMSharedVirtualMemory extension cl_arm_shared_virtual_memory;

constants cl_kernel_exec_info_arm {
    CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM = 0x40B8;
    CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM = 0x40B9;
}

constants cl_command_type {
    CL_COMMAND_SVM_FREE_ARM = 0x40BA;
    CL_COMMAND_SVM_MEMCPY_ARM = 0x40BB;
    CL_COMMAND_SVM_MEMFILL_ARM = 0x40BC;
    CL_COMMAND_SVM_MAP_ARM = 0x40BD;
    CL_COMMAND_SVM_UNMAP_ARM = 0x40BE;
}

constants cl_device_svm_capabilities_arm {
    CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM = 1 << 0;
    CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM = 1 << 1;
    CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM = 1 << 2;
    CL_DEVICE_SVM_ATOMICS_ARM = 1 << 3;
}

constants cl_svm_mem_flags_arm {
    CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM = 1 << 10;
    CL_MEM_SVM_ATOMICS_ARM = 1 << 11;
}

queries cl_device_info {
    CL_DEVICE_SVM_CAPABILITIES_ARM = 0x40B6 -> cl_device_svm_capabilities_arm;
}

queries cl_mem_info {
    CL_MEM_USES_SVM_POINTER_ARM = 0x40B7 -> cl_bool;
}
