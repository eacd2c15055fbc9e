/// Buffers that use memory allocated outside OpenCL.
class ARMImportMemory extension cl_arm_import_memory;

constants cl_import_properties_arm {
    CL_IMPORT_TYPE_ARM = 0x40B2;
}

/// Creates a buffer over host memory, or over the descriptor or buffer at an address.
cl_mem clImportMemoryARM(
    cl_context context, cl_mem_flags flags, const cl_import_properties_arm *properties [pairs, optional],
    void *memory [address], size_t size [any], @errcode);

/// Creates a buffer over host memory, without a copy.
cl_mem clImportMemoryARM(
    cl_context context, cl_mem_flags flags, const cl_import_properties_arm *properties [pairs, optional],
    void *memory [data, kept object], size_t size [size memory], @errcode);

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

/// Allocates memory that the host and the devices address alike.
void *clSVMAllocARM(cl_context context, cl_svm_mem_flags_arm flags, size_t size, cl_uint alignment) [allocates size clSVMFreeARM];

/// Frees shared memory, as soon as the commands enqueued so far have ended.
void clSVMFreeARM(cl_context context, void *svm_pointer [shared, kept call, optional]) [by_hand];

/// Frees shared memory after earlier commands. With a callback, it is the callback that frees.
cl_int clEnqueueSVMFreeARM(@shared_free) [by_hand];

/// Copies between shared and host memory.
cl_int clEnqueueSVMMemcpyARM(cl_command_queue command_queue, cl_bool blocking_copy [blocking], @shared_copy, @wait_list_and_event);

/// Fills shared memory with a pattern.
cl_int clEnqueueSVMMemFillARM(cl_command_queue command_queue, @shared_fill, @wait_list_and_event);

/// Lets the host use a range of coarse-grained shared memory.
cl_int clEnqueueSVMMapARM(
    cl_command_queue command_queue, cl_bool blocking_map [blocking], cl_map_flags flags,
    void *svm_ptr [shared, length size, kept command], size_t size, @wait_list_and_event);

/// Hands a mapped range back to the devices.
cl_int clEnqueueSVMUnmapARM(cl_command_queue command_queue, void *svm_ptr [shared, kept command], @wait_list_and_event);

/// Sets a pointer argument to a place in shared memory.
cl_int clSetKernelArgSVMPointerARM(cl_kernel kernel, cl_uint arg_index, const void *arg_value [shared, kept call, optional])
    [by_hand];

/// Tells the driver what else a kernel needs, such as shared memory that it reaches through pointers.
cl_int clSetKernelExecInfoARM(cl_kernel kernel, cl_kernel_exec_info_arm param_name, @exec_info) [inspects kernel];
