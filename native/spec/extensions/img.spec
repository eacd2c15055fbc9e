/// NV21 and YV12 images.
class IMGYUVImage extension cl_img_yuv_image;

constants cl_channel_order {
    CL_NV21_IMG = 0x40D0;
    CL_YV12_IMG = 0x40D1;
}

/// Chooses whether the host caches a memory object.
class IMGCachedAllocations extension cl_img_cached_allocations;

constants cl_mem_flags {
    CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG = 1 << 26;
    CL_MEM_USE_CACHED_CPU_MEMORY_IMG = 1 << 27;
}

/// Memory objects made from Android gralloc buffers.
class IMGUseGrallocPtr extension cl_img_use_gralloc_ptr;

errors {
    CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG = 0x40D4;
    CL_INVALID_GRALLOC_OBJECT_IMG = 0x40D5;
}

constants cl_mem_flags {
    CL_MEM_USE_GRALLOC_PTR_IMG = 1 << 28;
}

constants cl_command_type {
    CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG = 0x40D2;
    CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG = 0x40D3;
}

/// Creates a buffer over a gralloc buffer, given by its handle.
cl_mem clCreateBuffer(
    cl_context context, cl_mem_flags flags, size_t size,
    void *host_ptr [address, with_flag flags CL_MEM_USE_GRALLOC_PTR_IMG], @errcode);

/// Creates an image over a gralloc buffer, given by its handle.
cl_mem clCreateImage(
    cl_context context, cl_mem_flags flags, @image_format, const cl_image_desc *image_desc [struct, as usual typed],
    void *host_ptr [address, with_flag flags CL_MEM_USE_GRALLOC_PTR_IMG], @errcode) [since 1.2];

/// Takes shared objects over from gralloc.
cl_int clEnqueueAcquireGrallocObjectsIMG(@handover);

/// Hands shared objects back to gralloc.
cl_int clEnqueueReleaseGrallocObjectsIMG(@handover);

/// Fills the mip levels of an image on the device.
class IMGGenerateMipmap extension cl_img_generate_mipmap;

constants cl_mipmap_filter_mode_img {
    CL_MIPMAP_FILTER_ANY_IMG = 0x0;
    CL_MIPMAP_FILTER_BOX_IMG = 0x1;
}

constants cl_command_type {
    CL_COMMAND_GENERATE_MIPMAP_IMG = 0x40D6;
}

/// Computes an image's mipmap levels.
cl_int clEnqueueGenerateMipmapIMG(
    cl_command_queue command_queue, cl_mem src_image [image], cl_mem dst_image [image], cl_mipmap_filter_mode_img mipmap_filter_mode,
    const size_t *array_region [length 2, optional], const size_t *mip_region [length 2, optional], @wait_list_and_event);

/// Chooses where a buffer is placed and how it is cached.
class IMGMemProperties extension cl_img_mem_properties;

constants cl_mem_properties {
    CL_MEM_ALLOC_FLAGS_IMG = 0x40D7;
}

constants cl_mem_alloc_flags_img {
    CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG = 1 << 0;
    CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG = 1 << 1;
    CL_MEM_ALLOC_GPU_CACHED_IMG = 1 << 2;
    CL_MEM_ALLOC_CPU_LOCAL_IMG = 1 << 3;
    CL_MEM_ALLOC_GPU_LOCAL_IMG = 1 << 4;
    CL_MEM_ALLOC_GPU_PRIVATE_IMG = 1 << 5;
}

queries cl_device_info {
    CL_DEVICE_MEMORY_CAPABILITIES_IMG = 0x40D8 -> cl_mem_alloc_flags_img;
}

/// Work-group protection, and event statuses that name a hardware fault.
class IMGSafetyMechanisms extension cl_img_safety_mechanisms;

errors {
    CL_PAGE_FAULT_IMG = -1127;
    CL_SAFETY_FAULT_IMG = -1128;
    CL_GENERAL_FAULT_IMG = -1129;
    CL_ECC_UNRECOVERED_IMG = -1130;
}

constants cl_context_properties {
    CL_CONTEXT_SAFETY_PROPERTIES_IMG = 0x40D9;
}

constants cl_context_safety_properties_img {
    CL_CONTEXT_WORKGROUP_PROTECTION_IMG = 1 << 0;
    CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG = 1 << 1;
}

constants cl_int {
    CL_ECC_RECOVERED_IMG = 0x40DD;
}

queries cl_device_info {
    CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG = 0x40DA -> cl_device_svm_capabilities;
    CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG = 0x40DB -> cl_device_device_enqueue_capabilities;
    CL_DEVICE_SAFETY_MEM_SIZE_IMG = 0x40DC -> cl_ulong;
}

/// Cancels commands that have not finished.
class IMGCancelCommand extension cl_img_cancel_command;

errors {
    CL_CANCELLED_IMG = -1126;
}

/// Asks the driver to drop the commands of some events.
cl_int clCancelCommandsIMG(const cl_event *event_list [list], size_t num_events_in_list [count event_list]);

/// Chooses the order in which a queue's work-groups are handed out.
class IMGSchedulingControls extension cl_img_scheduling_controls;

constants cl_device_scheduling_controls_capabilities_img {
    CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG = 1 << 0;
    CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG = 1 << 1;
    CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG = 1 << 2;
    CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG = 1 << 3;
    CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG = 1 << 8;
    CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG = 1 << 9;
    CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG = 1 << 10;
}

constants cl_queue_properties {
    CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG = 0x4223;
    CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG = 0x4224;
    CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG = 0x422B;
}

constants cl_uint {
    CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG = 0x4225 [unlisted];
    CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG = 0x4226 [unlisted];
    CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG = 0x4227 [unlisted];
    CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG = 0x4228 [unlisted];
    CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG = 0x4229 [unlisted];
    CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG = 0x422A [unlisted];
}

queries cl_device_info {
    CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG = 0x4222 -> cl_device_scheduling_controls_capabilities_img;
}
