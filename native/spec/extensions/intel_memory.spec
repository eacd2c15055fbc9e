/// Buffers made from property lists before OpenCL 3.0.
class INTELCreateBufferWithProperties extension cl_intel_create_buffer_with_properties;

/// Creates a buffer with a list of properties.
cl_mem clCreateBufferWithPropertiesINTEL(
    cl_context context, const cl_mem_properties_intel *properties [pairs, optional], @buffer_contents, @errcode);

/// Properties that set the caching and the device of a memory object.
class INTELCreateMemObjectProperties extension cl_intel_create_mem_object_properties;

constants cl_mem_properties {
    CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL = 0x4218;
    CL_MEM_DEVICE_ID_INTEL = 0x4219;
}

/// Chooses the memory channel of a buffer.
class INTELMemChannelProperty extension cl_intel_mem_channel_property;

constants cl_mem_properties_intel {
    CL_MEM_CHANNEL_INTEL = 0x4213;
}

/// Memory objects that stay in host memory.
class INTELMemForceHostMemory extension cl_intel_mem_force_host_memory;

constants cl_mem_flags {
    CL_MEM_FORCE_HOST_MEMORY_INTEL = 1 << 20;
}

/// Pipes that a program declares and the host reads or writes.
class INTELProgramScopeHostPipe extension cl_intel_program_scope_host_pipe;

constants cl_command_type {
    CL_COMMAND_READ_HOST_PIPE_INTEL = 0x4214;
    CL_COMMAND_WRITE_HOST_PIPE_INTEL = 0x4215;
}

queries cl_program_info {
    CL_PROGRAM_NUM_HOST_PIPES_INTEL = 0x4216 -> size_t;
    CL_PROGRAM_HOST_PIPE_NAMES_INTEL = 0x4217 -> char[];
}

/// Reads a packet from a program's host pipe.
cl_int clEnqueueReadHostPipeINTEL(
    cl_command_queue command_queue, cl_program program, const char *pipe_symbol [text, as string], cl_bool blocking_read [blocking],
    void *ptr [data any, out, kept command], size_t size [size ptr], @wait_list_and_event);

/// Writes a packet to a program's host pipe.
cl_int clEnqueueWriteHostPipeINTEL(
    cl_command_queue command_queue, cl_program program, const char *pipe_symbol [text, as string], cl_bool blocking_write [blocking],
    const void *ptr [data any, kept command], size_t size [size ptr], @wait_list_and_event);

/// Packed YUV images.
class INTELPackedYUV extension cl_intel_packed_yuv;

constants cl_channel_order {
    CL_YUYV_INTEL = 0x4076;
    CL_UYVY_INTEL = 0x4077;
    CL_YVYU_INTEL = 0x4078;
    CL_VYUY_INTEL = 0x4079;
}

/// NV12 images.
class INTELPlanarYUV extension cl_intel_planar_yuv;

constants cl_channel_order {
    CL_NV12_INTEL = 0x410E;
}

constants cl_mem_flags {
    CL_MEM_NO_ACCESS_INTEL = 1 << 24;
    CL_MEM_ACCESS_FLAGS_UNRESTRICTED_INTEL = 1 << 25;
}

queries cl_device_info {
    CL_DEVICE_PLANAR_YUV_MAX_WIDTH_INTEL = 0x417E -> size_t;
    CL_DEVICE_PLANAR_YUV_MAX_HEIGHT_INTEL = 0x417F -> size_t;
}
