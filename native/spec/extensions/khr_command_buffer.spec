/// Commands recorded once and enqueued many times.
// Revision 0.9.5 gave every recording function its `properties` parameter.
class KHRCommandBuffer extension cl_khr_command_buffer [revisions 0.9.5 1.0.255];

errors {
    CL_INVALID_COMMAND_BUFFER_KHR = -1138;
    CL_INVALID_SYNC_POINT_WAIT_LIST_KHR = -1139;
    CL_INCOMPATIBLE_COMMAND_QUEUE_KHR = -1140;
}

constants cl_device_command_buffer_capabilities_khr {
    CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR = 1 << 0;
    CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR = 1 << 1;
}

constants cl_command_buffer_properties_khr {
    CL_COMMAND_BUFFER_FLAGS_KHR = 0x1293;
}

constants cl_command_buffer_state_khr {
    CL_COMMAND_BUFFER_STATE_RECORDING_KHR = 0;
    CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR = 1;
}

constants cl_command_type {
    CL_COMMAND_COMMAND_BUFFER_KHR = 0x12A8;
}

queries cl_device_info {
    CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR = 0x129A -> cl_command_queue_properties;
    CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR = 0x12A9 -> cl_device_command_buffer_capabilities_khr;
    CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR = 0x12AA -> cl_command_queue_properties;
}

queries cl_command_buffer_info_khr {
    CL_COMMAND_BUFFER_QUEUES_KHR = 0x1294 -> cl_command_queue[];
    CL_COMMAND_BUFFER_NUM_QUEUES_KHR = 0x1295 -> cl_uint;
    CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR = 0x1296 -> cl_uint;
    CL_COMMAND_BUFFER_STATE_KHR = 0x1297 -> cl_command_buffer_state_khr;
    CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR = 0x1298 -> cl_command_buffer_properties_khr[];
    CL_COMMAND_BUFFER_CONTEXT_KHR = 0x1299 -> cl_context;
}

pattern recording(
    cl_command_buffer_khr command_buffer, cl_command_queue command_queue [optional],
    const cl_command_properties_khr *properties [pairs, optional]);

pattern sync_points(
    cl_uint num_sync_points_in_wait_list [count sync_point_wait_list],
    const cl_sync_point_khr *sync_point_wait_list [length num_sync_points_in_wait_list, optional],
    cl_sync_point_khr *sync_point [out, optional],
    cl_mutable_command_khr *mutable_handle [null]);

/// Creates a command buffer, in which commands are recorded once to be run many times.
cl_command_buffer_khr clCreateCommandBufferKHR(
    cl_uint num_queues [count queues], const cl_command_queue *queues [list, as usual one],
    const cl_command_buffer_properties_khr *properties [pairs, optional], @errcode);

/// Ends the recording.
cl_int clFinalizeCommandBufferKHR(cl_command_buffer_khr command_buffer);

/// Adds a reference to a command buffer.
cl_int clRetainCommandBufferKHR(cl_command_buffer_khr command_buffer) [retains];

/// Drops a reference to a command buffer.
cl_int clReleaseCommandBufferKHR(cl_command_buffer_khr command_buffer) [releases];

/// Runs the recorded commands, on other queues if some are given.
cl_int clEnqueueCommandBufferKHR(
    cl_uint num_queues [count queues], cl_command_queue *queues [list, optional], cl_command_buffer_khr command_buffer,
    @wait_list_and_event);

/// Records a barrier.
cl_int clCommandBarrierWithWaitListKHR(@recording, @sync_points) [records];

/// Records a copy between buffers.
cl_int clCommandCopyBufferKHR(@recording, @copy_buffer, @sync_points) [records];

/// Records a copy of a rectangle or a box between buffers.
cl_int clCommandCopyBufferRectKHR(@recording, @copy_rect, @sync_points) [records,
    device_rect src_buffer src_origin region src_row_pitch src_slice_pitch,
     device_rect dst_buffer dst_origin region dst_row_pitch dst_slice_pitch];

/// Records a copy from a buffer into an image.
cl_int clCommandCopyBufferToImageKHR(@recording, @buffer_to_image, @sync_points) [records, device_region dst_origin region];

/// Records a copy between images.
cl_int clCommandCopyImageKHR(@recording, @copy_image, @sync_points)
    [records, device_region src_origin region, device_region dst_origin region];

/// Records a copy from an image into a buffer.
cl_int clCommandCopyImageToBufferKHR(@recording, @image_to_buffer, @sync_points) [records, device_region src_origin region];

/// Records a fill of part of a buffer.
cl_int clCommandFillBufferKHR(@recording, cl_mem buffer [buffer], @fill_pattern, size_t offset, size_t size, @sync_points) [records];

/// Records a fill of a region of an image.
cl_int clCommandFillImageKHR(@recording, @fill_image, @sync_points) [records, device_region origin region];

/// Records a launch, with the kernel's present arguments.
cl_int clCommandNDRangeKernelKHR(@recording, cl_kernel kernel, @work_sizes, @sync_points) [records];

/// Records a copy within shared memory.
cl_int clCommandSVMMemcpyKHR(
    @recording, void *dst_ptr [shared, out, length size, kept object], const void *src_ptr [shared, length size, kept object],
    size_t size, @sync_points) [records, needs svm];

/// Records a fill of shared memory.
cl_int clCommandSVMMemFillKHR(
    @recording, void *svm_ptr [shared, out, length size, kept object], @fill_pattern, size_t size, @sync_points)
    [records, needs svm];

/// Queries a command buffer.
cl_int clGetCommandBufferInfoKHR(cl_command_buffer_khr command_buffer, cl_command_buffer_info_khr param_name, @info);
