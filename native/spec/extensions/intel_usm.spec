/// Host, device and shared allocations that kernels take as plain pointers.
class INTELUnifiedSharedMemory extension cl_intel_unified_shared_memory;

constants cl_device_unified_shared_memory_capabilities_intel {
    CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL = 1 << 0;
    CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL = 1 << 1;
    CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL = 1 << 2;
    CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL = 1 << 3;
}

constants cl_mem_alloc_flags_intel {
    CL_MEM_ALLOC_WRITE_COMBINED_INTEL = 1 << 0;
    CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL = 1 << 1;
    CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL = 1 << 2;
}

constants cl_unified_shared_memory_type_intel {
    CL_MEM_TYPE_UNKNOWN_INTEL = 0x4196;
    CL_MEM_TYPE_HOST_INTEL = 0x4197;
    CL_MEM_TYPE_DEVICE_INTEL = 0x4198;
    CL_MEM_TYPE_SHARED_INTEL = 0x4199;
}

constants cl_kernel_exec_info {
    CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL = 0x4200;
    CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL = 0x4201;
    CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL = 0x4202;
    CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL = 0x4203;
}

constants cl_command_type {
    CL_COMMAND_MEMFILL_INTEL = 0x4204;
    CL_COMMAND_MEMCPY_INTEL = 0x4205;
    CL_COMMAND_MIGRATEMEM_INTEL = 0x4206;
    CL_COMMAND_MEMADVISE_INTEL = 0x4207;
}

queries cl_device_info {
    CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL = 0x4190 -> cl_device_unified_shared_memory_capabilities_intel;
    CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL = 0x4191 -> cl_device_unified_shared_memory_capabilities_intel;
    CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL = 0x4192 -> cl_device_unified_shared_memory_capabilities_intel;
    CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL = 0x4193 -> cl_device_unified_shared_memory_capabilities_intel;
    CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL = 0x4194 -> cl_device_unified_shared_memory_capabilities_intel;
}

queries cl_mem_info_intel {
    // Also a cl_mem_properties_intel key.
    CL_MEM_ALLOC_FLAGS_INTEL = 0x4195 -> cl_mem_alloc_flags_intel;
    CL_MEM_ALLOC_TYPE_INTEL = 0x419A -> cl_unified_shared_memory_type_intel;
    CL_MEM_ALLOC_BASE_PTR_INTEL = 0x419B -> void*;
    CL_MEM_ALLOC_SIZE_INTEL = 0x419C -> size_t;
    CL_MEM_ALLOC_DEVICE_INTEL = 0x419D -> cl_device_id;
}

pattern usm_request(const cl_mem_properties_intel *properties [pairs, optional], size_t size, cl_uint alignment, @errcode);

/// Allocates host memory that the devices can reach.
void *clHostMemAllocINTEL(cl_context context, @usm_request) [allocates size clMemFreeINTEL];

/// Allocates memory on a device. The host has no view of it.
void *clDeviceMemAllocINTEL(cl_context context, cl_device_id device, @usm_request) [allocates size clMemFreeINTEL, device_only];

/// Allocates memory that moves between the host and the devices.
void *clSharedMemAllocINTEL(cl_context context, cl_device_id device [optional], @usm_request) [allocates size clMemFreeINTEL];

/// Frees an allocation, as soon as the commands enqueued so far have ended.
cl_int clMemFreeINTEL(cl_context context, void *ptr [shared, kept call, optional]) [by_hand];

/// Waits for the commands that may use an allocation, and frees it.
cl_int clMemBlockingFreeINTEL(cl_context context, void *ptr [shared, kept call, optional]) [by_hand];

/// Queries the allocation that a pointer lies in.
cl_int clGetMemAllocInfoINTEL(cl_context context, const void *ptr [shared, kept call], cl_mem_info_intel param_name, @info);

/// Sets a pointer argument to a place in an allocation.
cl_int clSetKernelArgMemPointerINTEL(cl_kernel kernel, cl_uint arg_index, const void *arg_value [shared, kept call, optional]) [by_hand];

/// Sets each byte of a range to one value.
cl_int clEnqueueMemsetINTEL(
    cl_command_queue command_queue, void *dst_ptr [shared, out, length size, kept command], cl_int value, size_t size,
    @wait_list_and_event);

/// Fills a range with a pattern.
cl_int clEnqueueMemFillINTEL(cl_command_queue command_queue, @shared_fill, @wait_list_and_event);

/// Copies between allocations and host memory.
cl_int clEnqueueMemcpyINTEL(cl_command_queue command_queue, cl_bool blocking [blocking], @shared_copy, @wait_list_and_event);

/// Moves a range to the queue's device or to the host.
cl_int clEnqueueMigrateMemINTEL(
    cl_command_queue command_queue, const void *ptr [shared, length size, kept command], size_t size, cl_mem_migration_flags flags,
    @wait_list_and_event);

/// Tells the driver how a range will be used.
cl_int clEnqueueMemAdviseINTEL(
    cl_command_queue command_queue, const void *ptr [shared, length size, kept command], size_t size, cl_mem_advice_intel advice,
    @wait_list_and_event);

/// Chooses which of a device's global memories holds an allocation.
class INTELMemAllocBufferLocation extension cl_intel_mem_alloc_buffer_location;

queries cl_mem_info_intel {
    // Also a cl_mem_properties_intel key.
    CL_MEM_ALLOC_BUFFER_LOCATION_INTEL = 0x419E -> cl_uint;
}

/// Lists the allocations that a kernel uses.
class INTELKernelAllocationsInfo extension cl_intel_kernel_allocations_info;

queries cl_kernel_work_group_info {
    CL_KERNEL_ALLOCATIONS_INFO_INTEL = 0x425A -> cl_kernel_allocation_info_intel[];
}

/// One allocation that a kernel uses.
struct cl_kernel_allocation_info_intel as CLKernelAllocationInfoINTEL {
    void* base;
    size_t size;
    cl_unified_shared_memory_type_intel type;
    cl_int arg_index;
}
