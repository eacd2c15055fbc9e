// Generated from native/spec. Do not edit.
package dev.ferrocl.internal;

/** One unchecked native method for each function. The first argument is the function's address. */
public final class Native {
    private Native() {}

    public static native int clGetPlatformIDs(long function, int num_entries, long platforms, long num_platforms);

    public static native int clGetPlatformInfo(long function, long platform, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clGetDeviceIDs(long function, long platform, long device_type, int num_entries, long devices, long num_devices);

    public static native int clGetDeviceInfo(long function, long device, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native long clCreateContext(long function, long properties, int num_devices, long devices, long pfn_notify, long user_data, long errcode_ret);

    public static native long clCreateContextFromType(long function, long properties, long device_type, long pfn_notify, long user_data, long errcode_ret);

    public static native int clGetContextInfo(long function, long context, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native long clCreateCommandQueue(long function, long context, long device, long properties, long errcode_ret);

    public static native int clGetCommandQueueInfo(long function, long command_queue, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clSetCommandQueueProperty(long function, long command_queue, long properties, int enable, long old_properties);

    public static native long clCreateBuffer(long function, long context, long flags, long size, long host_ptr, long errcode_ret);

    public static native long clCreateImage2D(long function, long context, long flags, long image_format, long image_width, long image_height, long image_row_pitch, long host_ptr, long errcode_ret);

    public static native long clCreateImage3D(long function, long context, long flags, long image_format, long image_width, long image_height, long image_depth, long image_row_pitch, long image_slice_pitch, long host_ptr, long errcode_ret);

    public static native int clGetSupportedImageFormats(long function, long context, long flags, int image_type, int num_entries, long image_formats, long num_image_formats);

    public static native int clGetMemObjectInfo(long function, long memobj, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clGetImageInfo(long function, long image, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native long clCreateSampler(long function, long context, int normalized_coords, int addressing_mode, int filter_mode, long errcode_ret);

    public static native int clGetSamplerInfo(long function, long sampler, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native long clCreateProgramWithSource(long function, long context, int count, long strings, long lengths, long errcode_ret);

    public static native long clCreateProgramWithBinary(long function, long context, int num_devices, long device_list, long lengths, long binaries, long binary_status, long errcode_ret);

    public static native long clBuildProgram(long function, long program, int num_devices, long device_list, long options, long pfn_notify, long user_data);

    public static native int clUnloadCompiler(long function);

    public static native int clGetProgramInfo(long function, long program, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clGetProgramBuildInfo(long function, long program, long device, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native long clCreateKernel(long function, long program, long kernel_name, long errcode_ret);

    public static native int clCreateKernelsInProgram(long function, long program, int num_kernels, long kernels, long num_kernels_ret);

    public static native int clSetKernelArg(long function, long kernel, int arg_index, long arg_size, long arg_value);

    public static native int clGetKernelInfo(long function, long kernel, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clGetKernelWorkGroupInfo(long function, long kernel, long device, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clWaitForEvents(long function, int num_events, long event_list);

    public static native int clGetEventInfo(long function, long event, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clGetEventProfilingInfo(long function, long event, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clFlush(long function, long command_queue);

    public static native int clFinish(long function, long command_queue);

    public static native int clEnqueueReadBuffer(long function, long command_queue, long buffer, int blocking_read, long offset, long size, long ptr, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueWriteBuffer(long function, long command_queue, long buffer, int blocking_write, long offset, long size, long ptr, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueCopyBuffer(long function, long command_queue, long src_buffer, long dst_buffer, long src_offset, long dst_offset, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReadImage(long function, long command_queue, long image, int blocking_read, long origin, long region, long row_pitch, long slice_pitch, long ptr, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueWriteImage(long function, long command_queue, long image, int blocking_write, long origin, long region, long input_row_pitch, long input_slice_pitch, long ptr, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueCopyImage(long function, long command_queue, long src_image, long dst_image, long src_origin, long dst_origin, long region, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueCopyImageToBuffer(long function, long command_queue, long src_image, long dst_buffer, long src_origin, long region, long dst_offset, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueCopyBufferToImage(long function, long command_queue, long src_buffer, long dst_image, long src_offset, long dst_origin, long region, int num_events_in_wait_list, long event_wait_list, long event);

    public static native long clEnqueueMapBuffer(long function, long command_queue, long buffer, int blocking_map, long map_flags, long offset, long size, int num_events_in_wait_list, long event_wait_list, long event, long errcode_ret);

    public static native long clEnqueueMapImage(long function, long command_queue, long image, int blocking_map, long map_flags, long origin, long region, long image_row_pitch, long image_slice_pitch, int num_events_in_wait_list, long event_wait_list, long event, long errcode_ret);

    public static native int clEnqueueUnmapMemObject(long function, long command_queue, long memobj, long mapped_ptr, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueNDRangeKernel(long function, long command_queue, long kernel, int work_dim, long global_work_offset, long global_work_size, long local_work_size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueTask(long function, long command_queue, long kernel, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueNativeKernel(long function, long command_queue, long user_func, long args, long cb_args, int num_mem_objects, long mem_list, long args_mem_loc, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueMarker(long function, long command_queue, long event);

    public static native int clEnqueueWaitForEvents(long function, long command_queue, int num_events, long event_list);

    public static native int clEnqueueBarrier(long function, long command_queue);

    public static native long clGetExtensionFunctionAddress(long function, long func_name);

    public static native long clCreateSubBuffer(long function, long buffer, long flags, int buffer_create_type, long buffer_create_info, long errcode_ret);

    public static native int clSetMemObjectDestructorCallback(long function, long memobj, long pfn_notify, long user_data);

    public static native int clEnqueueReadBufferRect(long function, long command_queue, long buffer, int blocking_read, long buffer_offset, long host_offset, long region, long buffer_row_pitch, long buffer_slice_pitch, long host_row_pitch, long host_slice_pitch, long ptr, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueWriteBufferRect(long function, long command_queue, long buffer, int blocking_write, long buffer_offset, long host_offset, long region, long buffer_row_pitch, long buffer_slice_pitch, long host_row_pitch, long host_slice_pitch, long ptr, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueCopyBufferRect(long function, long command_queue, long src_buffer, long dst_buffer, long src_origin, long dst_origin, long region, long src_row_pitch, long src_slice_pitch, long dst_row_pitch, long dst_slice_pitch, int num_events_in_wait_list, long event_wait_list, long event);

    public static native long clCreateUserEvent(long function, long context, long errcode_ret);

    public static native long clSetUserEventStatus(long function, long event, int execution_status);

    public static native long clSetEventCallback(long function, long event, int command_exec_callback_type, long pfn_notify, long user_data);

    public static native int clCreateSubDevices(long function, long in_device, long properties, int num_devices, long out_devices, long num_devices_ret);

    public static native long clCreateImage(long function, long context, long flags, long image_format, long image_desc, long host_ptr, long errcode_ret);

    public static native long clCreateProgramWithBuiltInKernels(long function, long context, int num_devices, long device_list, long kernel_names, long errcode_ret);

    public static native long clCompileProgram(long function, long program, int num_devices, long device_list, long options, int num_input_headers, long input_headers, long header_include_names, long pfn_notify, long user_data);

    public static native long clLinkProgram(long function, long context, int num_devices, long device_list, long options, int num_input_programs, long input_programs, long pfn_notify, long user_data, long errcode_ret);

    public static native int clUnloadPlatformCompiler(long function, long platform);

    public static native int clGetKernelArgInfo(long function, long kernel, int arg_index, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clEnqueueFillBuffer(long function, long command_queue, long buffer, long pattern, long pattern_size, long offset, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueFillImage(long function, long command_queue, long image, long fill_color, long origin, long region, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueMigrateMemObjects(long function, long command_queue, int num_mem_objects, long mem_objects, long flags, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueMarkerWithWaitList(long function, long command_queue, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueBarrierWithWaitList(long function, long command_queue, int num_events_in_wait_list, long event_wait_list, long event);

    public static native long clGetExtensionFunctionAddressForPlatform(long function, long platform, long func_name);

    public static native long clCreateCommandQueueWithProperties(long function, long context, long device, long properties, long errcode_ret);

    public static native long clCreatePipe(long function, long context, long flags, int pipe_packet_size, int pipe_max_packets, long properties, long errcode_ret);

    public static native int clGetPipeInfo(long function, long pipe, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native long clCreateSamplerWithProperties(long function, long context, long sampler_properties, long errcode_ret);

    public static native long clSVMAlloc(long function, long context, long flags, long size, int alignment);

    public static native void clSVMFree(long function, long context, long svm_pointer);

    public static native int clEnqueueSVMFree(long function, long command_queue, int num_svm_pointers, long svm_pointers, long pfn_free_func, long user_data, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueSVMMemcpy(long function, long command_queue, int blocking_copy, long dst_ptr, long src_ptr, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueSVMMemFill(long function, long command_queue, long svm_ptr, long pattern, long pattern_size, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueSVMMap(long function, long command_queue, int blocking_map, long flags, long svm_ptr, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueSVMUnmap(long function, long command_queue, long svm_ptr, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clSetKernelArgSVMPointer(long function, long kernel, int arg_index, long arg_value);

    public static native int clSetKernelExecInfo(long function, long kernel, int param_name, long param_value_size, long param_value);

    public static native int clSetDefaultDeviceCommandQueue(long function, long context, long device, long command_queue);

    public static native int clGetDeviceAndHostTimer(long function, long device, long device_timestamp, long host_timestamp);

    public static native int clGetHostTimer(long function, long device, long host_timestamp);

    public static native long clCreateProgramWithIL(long function, long context, long il, long length, long errcode_ret);

    public static native long clCloneKernel(long function, long source_kernel, long errcode_ret);

    public static native int clGetKernelSubGroupInfo(long function, long kernel, long device, int param_name, long input_value_size, long input_value, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clEnqueueSVMMigrateMem(long function, long command_queue, int num_svm_pointers, long svm_pointers, long sizes, long flags, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clSetProgramReleaseCallback(long function, long program, long pfn_notify, long user_data);

    public static native int clSetProgramSpecializationConstant(long function, long program, int spec_id, long spec_size, long spec_value);

    public static native long clCreateBufferWithProperties(long function, long context, long properties, long flags, long size, long host_ptr, long errcode_ret);

    public static native long clCreateImageWithProperties(long function, long context, long properties, long flags, long image_format, long image_desc, long host_ptr, long errcode_ret);

    public static native int clSetContextDestructorCallback(long function, long context, long pfn_notify, long user_data);

    public static native int clGetKernelSuggestedLocalWorkSize(long function, long command_queue, long kernel, int work_dim, long global_work_offset, long global_work_size, long suggested_local_work_size);

    public static native long clCreateFromGLBuffer(long function, long context, long flags, int bufobj, long errcode_ret);

    public static native long clCreateFromGLTexture2D(long function, long context, long flags, int target, int miplevel, int texture, long errcode_ret);

    public static native long clCreateFromGLTexture3D(long function, long context, long flags, int target, int miplevel, int texture, long errcode_ret);

    public static native long clCreateFromGLRenderbuffer(long function, long context, long flags, int renderbuffer, long errcode_ret);

    public static native int clGetGLObjectInfo(long function, long memobj, long gl_object_type, long gl_object_name);

    public static native int clGetGLTextureInfo(long function, long memobj, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clEnqueueAcquireGLObjects(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReleaseGLObjects(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native long clCreateFromGLTexture(long function, long context, long flags, int target, int miplevel, int texture, long errcode_ret);

    public static native int clGetGLContextInfoAPPLE(long function, long context, long platform_gl_ctx, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clSetMemObjectDestructorAPPLE(long function, long memobj, long pfn_notify, long user_data);

    public static native void clLogMessagesToSystemLogAPPLE(long function, long errstr, long private_info, long cb, long user_data);

    public static native void clLogMessagesToStdoutAPPLE(long function, long errstr, long private_info, long cb, long user_data);

    public static native void clLogMessagesToStderrAPPLE(long function, long errstr, long private_info, long cb, long user_data);

    public static native long clImportMemoryARM(long function, long context, long flags, long properties, long memory, long size, long errcode_ret);

    public static native long clSVMAllocARM(long function, long context, long flags, long size, int alignment);

    public static native void clSVMFreeARM(long function, long context, long svm_pointer);

    public static native int clEnqueueSVMFreeARM(long function, long command_queue, int num_svm_pointers, long svm_pointers, long pfn_free_func, long user_data, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueSVMMemcpyARM(long function, long command_queue, int blocking_copy, long dst_ptr, long src_ptr, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueSVMMemFillARM(long function, long command_queue, long svm_ptr, long pattern, long pattern_size, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueSVMMapARM(long function, long command_queue, int blocking_map, long flags, long svm_ptr, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueSVMUnmapARM(long function, long command_queue, long svm_ptr, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clSetKernelArgSVMPointerARM(long function, long kernel, int arg_index, long arg_value);

    public static native int clSetKernelExecInfoARM(long function, long kernel, int param_name, long param_value_size, long param_value);

    public static native int clCreateSubDevicesEXT(long function, long in_device, long properties, int num_entries, long out_devices, long num_devices);

    public static native int clGetImageRequirementsInfoEXT(long function, long context, long properties, long flags, long image_format, long image_desc, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clEnqueueMigrateMemObjectEXT(long function, long command_queue, int num_mem_objects, long mem_objects, long flags, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clSetKernelArgDevicePointerEXT(long function, long kernel, int arg_index, long arg_value);

    public static native int clEnqueueAcquireGrallocObjectsIMG(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReleaseGrallocObjectsIMG(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueGenerateMipmapIMG(long function, long command_queue, long src_image, long dst_image, int mipmap_filter_mode, long array_region, long mip_region, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clCancelCommandsIMG(long function, long event_list, long num_events_in_list);

    public static native long clCreateBufferWithPropertiesINTEL(long function, long context, long properties, long flags, long size, long host_ptr, long errcode_ret);

    public static native int clEnqueueReadHostPipeINTEL(long function, long command_queue, long program, long pipe_symbol, int blocking_read, long ptr, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueWriteHostPipeINTEL(long function, long command_queue, long program, long pipe_symbol, int blocking_write, long ptr, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native long clCreateAcceleratorINTEL(long function, long context, int accelerator_type, long descriptor_size, long descriptor, long errcode_ret);

    public static native int clGetAcceleratorInfoINTEL(long function, long accelerator, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clGetDeviceIDsFromDX9INTEL(long function, long platform, int dx9_device_source, long dx9_object, int dx9_device_set, int num_entries, long devices, long num_devices);

    public static native long clCreateFromDX9MediaSurfaceINTEL(long function, long context, long flags, long resource, long shared_handle, int plane, long errcode_ret);

    public static native int clEnqueueAcquireDX9ObjectsINTEL(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReleaseDX9ObjectsINTEL(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clGetDeviceIDsFromVA_APIMediaAdapterINTEL(long function, long platform, int media_adapter_type, long media_adapter, int media_adapter_set, int num_entries, long devices, long num_devices);

    public static native long clCreateFromVA_APIMediaSurfaceINTEL(long function, long context, long flags, long surface, int plane, long errcode_ret);

    public static native int clEnqueueAcquireVA_APIMediaSurfacesINTEL(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReleaseVA_APIMediaSurfacesINTEL(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clGetSupportedGLTextureFormatsINTEL(long function, long context, long flags, int image_type, int num_entries, long gl_formats, long num_texture_formats);

    public static native int clGetSupportedDX9MediaSurfaceFormatsINTEL(long function, long context, long flags, int image_type, int plane, int num_entries, long dx9_formats, long num_surface_formats);

    public static native int clGetSupportedD3D10TextureFormatsINTEL(long function, long context, long flags, int image_type, int num_entries, long d3d10_formats, long num_texture_formats);

    public static native int clGetSupportedD3D11TextureFormatsINTEL(long function, long context, long flags, int image_type, int plane, int num_entries, long d3d11_formats, long num_texture_formats);

    public static native int clGetSupportedVA_APIMediaSurfaceFormatsINTEL(long function, long context, long flags, int image_type, int plane, int num_entries, long va_api_formats, long num_surface_formats);

    public static native long clHostMemAllocINTEL(long function, long context, long properties, long size, int alignment, long errcode_ret);

    public static native long clDeviceMemAllocINTEL(long function, long context, long device, long properties, long size, int alignment, long errcode_ret);

    public static native long clSharedMemAllocINTEL(long function, long context, long device, long properties, long size, int alignment, long errcode_ret);

    public static native int clMemFreeINTEL(long function, long context, long ptr);

    public static native int clMemBlockingFreeINTEL(long function, long context, long ptr);

    public static native int clGetMemAllocInfoINTEL(long function, long context, long ptr, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clSetKernelArgMemPointerINTEL(long function, long kernel, int arg_index, long arg_value);

    public static native int clEnqueueMemsetINTEL(long function, long command_queue, long dst_ptr, int value, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueMemFillINTEL(long function, long command_queue, long svm_ptr, long pattern, long pattern_size, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueMemcpyINTEL(long function, long command_queue, int blocking, long dst_ptr, long src_ptr, long size, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueMigrateMemINTEL(long function, long command_queue, long ptr, long size, long flags, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueMemAdviseINTEL(long function, long command_queue, long ptr, long size, int advice, int num_events_in_wait_list, long event_wait_list, long event);

    public static native long clCreateCommandBufferKHR(long function, int num_queues, long queues, long properties, long errcode_ret);

    public static native int clFinalizeCommandBufferKHR(long function, long command_buffer);

    public static native int clEnqueueCommandBufferKHR(long function, int num_queues, long queues, long command_buffer, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clCommandBarrierWithWaitListKHR(long function, long command_buffer, long command_queue, long properties, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clCommandCopyBufferKHR(long function, long command_buffer, long command_queue, long properties, long src_buffer, long dst_buffer, long src_offset, long dst_offset, long size, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clCommandCopyBufferRectKHR(long function, long command_buffer, long command_queue, long properties, long src_buffer, long dst_buffer, long src_origin, long dst_origin, long region, long src_row_pitch, long src_slice_pitch, long dst_row_pitch, long dst_slice_pitch, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clCommandCopyBufferToImageKHR(long function, long command_buffer, long command_queue, long properties, long src_buffer, long dst_image, long src_offset, long dst_origin, long region, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clCommandCopyImageKHR(long function, long command_buffer, long command_queue, long properties, long src_image, long dst_image, long src_origin, long dst_origin, long region, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clCommandCopyImageToBufferKHR(long function, long command_buffer, long command_queue, long properties, long src_image, long dst_buffer, long src_origin, long region, long dst_offset, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clCommandFillBufferKHR(long function, long command_buffer, long command_queue, long properties, long buffer, long pattern, long pattern_size, long offset, long size, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clCommandFillImageKHR(long function, long command_buffer, long command_queue, long properties, long image, long fill_color, long origin, long region, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clCommandNDRangeKernelKHR(long function, long command_buffer, long command_queue, long properties, long kernel, int work_dim, long global_work_offset, long global_work_size, long local_work_size, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clCommandSVMMemcpyKHR(long function, long command_buffer, long command_queue, long properties, long dst_ptr, long src_ptr, long size, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clCommandSVMMemFillKHR(long function, long command_buffer, long command_queue, long properties, long svm_ptr, long pattern, long pattern_size, long size, int num_sync_points_in_wait_list, long sync_point_wait_list, long sync_point, long mutable_handle);

    public static native int clGetCommandBufferInfoKHR(long function, long command_buffer, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clTerminateContextKHR(long function, long context);

    public static native int clEnqueueAcquireExternalMemObjectsKHR(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReleaseExternalMemObjectsKHR(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clIcdGetPlatformIDsKHR(long function, int num_entries, long platforms, long num_platforms);

    public static native int clGetICDLoaderInfoOCLICD(long function, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clGetKernelSubGroupInfoKHR(long function, long kernel, long device, int param_name, long input_value_size, long input_value, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clGetKernelSuggestedLocalWorkSizeKHR(long function, long command_queue, long kernel, int work_dim, long global_work_offset, long global_work_size, long suggested_local_work_size);

    public static native long clCreateProgramWithILKHR(long function, long context, long il, long length, long errcode_ret);

    public static native long clCreateCommandQueueWithPropertiesKHR(long function, long context, long device, long properties, long errcode_ret);

    public static native long clCreateSemaphoreWithPropertiesKHR(long function, long context, long sema_props, long errcode_ret);

    public static native int clEnqueueWaitSemaphoresKHR(long function, long command_queue, int num_sema_objects, long sema_objects, long sema_payload_list, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueSignalSemaphoresKHR(long function, long command_queue, int num_sema_objects, long sema_objects, long sema_payload_list, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clGetSemaphoreInfoKHR(long function, long sema_object, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clGetSemaphoreHandleForTypeKHR(long function, long sema_object, long device, int handle_type, long handle_size, long handle_ptr, long handle_size_ret);

    public static native int clReImportSemaphoreSyncFdKHR(long function, long sema_object, long reimport_props, int fd);

    public static native int clGetDeviceIDsFromD3D10KHR(long function, long platform, int d3d_device_source, long d3d_object, int d3d_device_set, int num_entries, long devices, long num_devices);

    public static native long clCreateFromD3D10BufferKHR(long function, long context, long flags, long resource, long errcode_ret);

    public static native long clCreateFromD3D10Texture2DKHR(long function, long context, long flags, long resource, int subresource, long errcode_ret);

    public static native long clCreateFromD3D10Texture3DKHR(long function, long context, long flags, long resource, int subresource, long errcode_ret);

    public static native int clEnqueueAcquireD3D10ObjectsKHR(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReleaseD3D10ObjectsKHR(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clGetDeviceIDsFromD3D11KHR(long function, long platform, int d3d_device_source, long d3d_object, int d3d_device_set, int num_entries, long devices, long num_devices);

    public static native long clCreateFromD3D11BufferKHR(long function, long context, long flags, long resource, long errcode_ret);

    public static native long clCreateFromD3D11Texture2DKHR(long function, long context, long flags, long resource, int subresource, long errcode_ret);

    public static native long clCreateFromD3D11Texture3DKHR(long function, long context, long flags, long resource, int subresource, long errcode_ret);

    public static native int clEnqueueAcquireD3D11ObjectsKHR(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReleaseD3D11ObjectsKHR(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clGetDeviceIDsFromDX9MediaAdapterKHR(long function, long platform, int num_media_adapters, long media_adapter_type, long media_adapters, int media_adapter_set, int num_entries, long devices, long num_devices);

    public static native long clCreateFromDX9MediaSurfaceKHR(long function, long context, long flags, int adapter_type, long surface_info, int plane, long errcode_ret);

    public static native int clEnqueueAcquireDX9MediaSurfacesKHR(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReleaseDX9MediaSurfacesKHR(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native long clCreateFromEGLImageKHR(long function, long context, long egldisplay, long eglimage, long flags, long properties, long errcode_ret);

    public static native int clEnqueueAcquireEGLObjectsKHR(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReleaseEGLObjectsKHR(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native long clCreateEventFromEGLSyncKHR(long function, long context, long sync, long display, long errcode_ret);

    public static native int clGetGLContextInfoKHR(long function, long properties, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native long clCreateEventFromGLsyncKHR(long function, long context, long sync, long errcode_ret);

    public static native int clGetDeviceIDsFromD3D11NV(long function, long platform, int d3d_device_source, long d3d_object, int d3d_device_set, int num_entries, long devices, long num_devices);

    public static native long clCreateFromD3D11BufferNV(long function, long context, long flags, long resource, long errcode_ret);

    public static native long clCreateFromD3D11Texture2DNV(long function, long context, long flags, long resource, int subresource, long errcode_ret);

    public static native long clCreateFromD3D11Texture3DNV(long function, long context, long flags, long resource, int subresource, long errcode_ret);

    public static native int clEnqueueAcquireD3D11ObjectsNV(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clEnqueueReleaseD3D11ObjectsNV(long function, long command_queue, int num_objects, long mem_objects, int num_events_in_wait_list, long event_wait_list, long event);

    public static native int clSetContentSizeBufferPoCL(long function, long buffer, long content_size_buffer);

    public static native int clGetDeviceImageInfoQCOM(long function, long device, long image_width, long image_height, long image_format, int param_name, long param_value_size, long param_value, long param_value_size_ret);

    public static native int clSetPerfHintQCOM(long function, long context, int perf_hint);
}
