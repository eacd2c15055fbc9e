// Handles, callbacks, and the runs of parameters that recur.

handle cl_platform_id as CLPlatform kind PLATFORM;
handle cl_device_id as CLDevice kind DEVICE;
handle cl_context as CLContext kind CONTEXT;
handle cl_command_queue as CLCommandQueue kind QUEUE;
handle cl_mem as CLMem kind MEM;
handle cl_sampler as CLSampler kind SAMPLER;
handle cl_program as CLProgram kind PROGRAM;
handle cl_kernel as CLKernel kind KERNEL;
handle cl_event as CLEvent kind EVENT;
handle cl_semaphore_khr as CLSemaphoreKHR kind SEMAPHORE;
handle cl_command_buffer_khr as CLCommandBufferKHR kind COMMAND_BUFFER;
handle cl_accelerator_intel as CLAcceleratorINTEL kind ACCELERATOR;

opaque cl_mutable_command_khr;
opaque ID3D10Buffer;
opaque ID3D10Texture2D;
opaque ID3D10Texture3D;
opaque ID3D11Buffer;
opaque ID3D11Texture2D;
opaque ID3D11Texture3D;
opaque IDirect3DSurface9;

// The interface picks the registration, which knows how often it fires. `class` is LWJGL 2's form of it.
callback context_message(const char*, const void*, size_t, void*) as CLContextHandler [class CLContextCallback];
callback context_destructor(cl_context, void*) as CLDestructorHandler;
callback mem_destructor(cl_mem, void*) as CLDestructorHandler [class CLMemObjectDestructorCallback];
callback event_reached(cl_event, cl_int, void*) as CLEventHandler [class CLEventCallback];
callback program_built(cl_program, void*) as CLProgramHandler [class CLBuildProgramCallback];
callback program_compiled(cl_program, void*) as CLProgramHandler [class CLCompileProgramCallback];
callback program_linked(cl_program, void*) as CLProgramHandler [class CLLinkProgramCallback];
callback program_destructor(cl_program, void*) as CLDestructorHandler;
callback native_kernel(void*) as CLNativeKernelHandler [class CLNativeKernel];
callback svm_free(cl_command_queue, cl_uint, void**, void*) as CLSVMFreeHandler;

pattern errcode(cl_int *errcode_ret [errcode]);

pattern wait_list_and_event(
    cl_uint num_events_in_wait_list [count event_wait_list],
    const cl_event *event_wait_list [waits, optional],
    cl_event *event [event, optional]);

pattern info(
    size_t param_value_size [size param_value],
    void *param_value [info param_name],
    size_t *param_value_size_ret [out, optional]);

pattern devices_out(
    cl_uint num_entries [count devices],
    cl_device_id *devices [out, listed, filled num_devices, optional],
    cl_uint *num_devices [out, optional]);

// Acquiring or releasing objects that another API shares.
pattern handover(
    cl_command_queue command_queue,
    cl_uint num_objects [count mem_objects],
    const cl_mem *mem_objects [list, as usual one],
    @wait_list_and_event);

pattern image_format(const cl_image_format *image_format [struct, as usual typed]);

pattern work_sizes(
    cl_uint work_dim,
    const size_t *global_work_offset [length work_dim, optional],
    const size_t *global_work_size [length work_dim],
    const size_t *local_work_size [length work_dim, optional]);

pattern copy_rect(
    cl_mem src_buffer [buffer], cl_mem dst_buffer [buffer],
    const size_t *src_origin [length 3], const size_t *dst_origin [length 3], const size_t *region [length 3],
    size_t src_row_pitch, size_t src_slice_pitch, size_t dst_row_pitch, size_t dst_slice_pitch);

pattern host_rect(
    const size_t *buffer_offset [length 3], const size_t *host_offset [length 3], const size_t *region [length 3],
    size_t buffer_row_pitch, size_t buffer_slice_pitch, size_t host_row_pitch, size_t host_slice_pitch);

pattern copy_buffer(cl_mem src_buffer [buffer], cl_mem dst_buffer [buffer], size_t src_offset, size_t dst_offset, size_t size);

pattern copy_image(
    cl_mem src_image [image], cl_mem dst_image [image],
    const size_t *src_origin [length 3], const size_t *dst_origin [length 3], const size_t *region [length 3]);

pattern image_to_buffer(
    cl_mem src_image [image], cl_mem dst_buffer [buffer],
    const size_t *src_origin [length 3], const size_t *region [length 3], size_t dst_offset);

pattern buffer_to_image(
    cl_mem src_buffer [buffer], cl_mem dst_image [image],
    size_t src_offset, const size_t *dst_origin [length 3], const size_t *region [length 3]);

pattern fill_pattern(const void *pattern [data, kept call], size_t pattern_size [size pattern]);

pattern fill_image(
    cl_mem image [image], const void *fill_color [color image],
    const size_t *origin [length 3], const size_t *region [length 3]);

pattern buffer_contents(
    cl_mem_flags flags, size_t size [size host_ptr],
    void *host_ptr [data any, kept object flags, as absent usual]);

pattern image_contents(
    cl_mem_flags flags, @image_format, const cl_image_desc *image_desc [struct, as usual typed],
    void *host_ptr [data byte short int float, described_image image_format image_desc, kept object flags, optional]);

pattern shared_copy(
    void *dst_ptr [shared, out, length size, kept command],
    const void *src_ptr [shared, length size, kept command],
    size_t size);

pattern shared_fill(void *svm_ptr [shared, out, length size, kept command], @fill_pattern, size_t size);

pattern shared_free(
    cl_command_queue command_queue,
    cl_uint num_svm_pointers [count svm_pointers], void **svm_pointers [shared, kept command, as array],
    svm_free pfn_free_func [optional], void *user_data [ticket pfn_free_func],
    @wait_list_and_event);

pattern exec_info(size_t param_value_size [size param_value], const void *param_value [data, kept call]);

pattern sub_group_query(
    cl_kernel kernel, cl_device_id device [optional], cl_kernel_sub_group_info param_name,
    size_t input_value_size [size input_value], const void *input_value [data, kept call, optional],
    @info);

pattern suggested_size(
    cl_command_queue command_queue, cl_kernel kernel, cl_uint work_dim,
    const size_t *global_work_offset [length work_dim, optional], const size_t *global_work_size [length work_dim],
    size_t *suggested_local_work_size [out, length work_dim]);

struct cl_image_format as CLImageFormat {
    cl_channel_order image_channel_order;
    cl_channel_type image_channel_data_type;
} [by_hand];

struct cl_buffer_region as CLBufferRegion {
    size_t origin;
    size_t size;
} [by_hand];

/// The type and dimensions of an image, and the memory object that it is made from, if any.
struct cl_image_desc as CLImageDesc {
    cl_mem_object_type image_type;
    size_t image_width;
    size_t image_height;
    size_t image_depth;
    size_t image_array_size;
    size_t image_row_pitch;
    size_t image_slice_pitch;
    cl_uint num_mip_levels;
    cl_uint num_samples;
    cl_mem mem_object;
}
