/// OpenCL 2.0: shared virtual memory, pipes, and queues and samplers made from property lists.
class CL20 version 2.0;

constants cl_int {
    CL_VERSION_2_0 = 1;
}

errors {
    CL_INVALID_PIPE_SIZE = -69;
    CL_INVALID_DEVICE_QUEUE = -70;
}

constants cl_command_queue_properties {
    CL_QUEUE_ON_DEVICE = 1 << 2;
    CL_QUEUE_ON_DEVICE_DEFAULT = 1 << 3;
}

constants cl_device_svm_capabilities {
    CL_DEVICE_SVM_COARSE_GRAIN_BUFFER = 1 << 0;
    CL_DEVICE_SVM_FINE_GRAIN_BUFFER = 1 << 1;
    CL_DEVICE_SVM_FINE_GRAIN_SYSTEM = 1 << 2;
    CL_DEVICE_SVM_ATOMICS = 1 << 3;
}

constants cl_mem_flags {
    CL_MEM_SVM_FINE_GRAIN_BUFFER = 1 << 10;
    CL_MEM_SVM_ATOMICS = 1 << 11;
    CL_MEM_KERNEL_READ_AND_WRITE = 1 << 12;
}

constants cl_channel_order {
    CL_DEPTH = 0x10BD;
    CL_sRGB = 0x10BF;
    CL_sRGBx = 0x10C0;
    CL_sRGBA = 0x10C1;
    CL_sBGRA = 0x10C2;
    CL_ABGR = 0x10C3;
}

constants cl_mem_object_type {
    CL_MEM_OBJECT_PIPE = 0x10F7;
}

constants cl_kernel_arg_type_qualifier {
    CL_KERNEL_ARG_TYPE_PIPE = 1 << 3;
}

constants cl_kernel_exec_info {
    CL_KERNEL_EXEC_INFO_SVM_PTRS = 0x11B6;
    CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM = 0x11B7;
}

constants cl_command_type {
    CL_COMMAND_SVM_FREE = 0x1209;
    CL_COMMAND_SVM_MEMCPY = 0x120A;
    CL_COMMAND_SVM_MEMFILL = 0x120B;
    CL_COMMAND_SVM_MAP = 0x120C;
    CL_COMMAND_SVM_UNMAP = 0x120D;
}

queries cl_device_info {
    CL_DEVICE_QUEUE_ON_HOST_PROPERTIES = 0x102A -> cl_command_queue_properties;
    CL_DEVICE_IMAGE_PITCH_ALIGNMENT = 0x104A -> cl_uint;
    CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT = 0x104B -> cl_uint;
    CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS = 0x104C -> cl_uint;
    CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE = 0x104D -> size_t;
    CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES = 0x104E -> cl_command_queue_properties;
    CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE = 0x104F -> cl_uint;
    CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE = 0x1050 -> cl_uint;
    CL_DEVICE_MAX_ON_DEVICE_QUEUES = 0x1051 -> cl_uint;
    CL_DEVICE_MAX_ON_DEVICE_EVENTS = 0x1052 -> cl_uint;
    CL_DEVICE_SVM_CAPABILITIES = 0x1053 -> cl_device_svm_capabilities;
    CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE = 0x1054 -> size_t;
    CL_DEVICE_MAX_PIPE_ARGS = 0x1055 -> cl_uint;
    CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS = 0x1056 -> cl_uint;
    CL_DEVICE_PIPE_MAX_PACKET_SIZE = 0x1057 -> cl_uint;
    CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT = 0x1058 -> cl_uint;
    CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT = 0x1059 -> cl_uint;
    CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT = 0x105A -> cl_uint;
}

queries cl_command_queue_info {
    CL_QUEUE_SIZE = 0x1094 -> cl_uint;
}

queries cl_mem_info {
    CL_MEM_USES_SVM_POINTER = 0x1109 -> cl_bool;
}

queries cl_pipe_info {
    CL_PIPE_PACKET_SIZE = 0x1120 -> cl_uint;
    CL_PIPE_MAX_PACKETS = 0x1121 -> cl_uint;
}

queries cl_sampler_info {
    CL_SAMPLER_MIP_FILTER_MODE = 0x1155 -> cl_filter_mode;
    CL_SAMPLER_LOD_MIN = 0x1156 -> cl_float;
    CL_SAMPLER_LOD_MAX = 0x1157 -> cl_float;
}

queries cl_program_build_info {
    CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE = 0x1185 -> size_t;
}

queries cl_profiling_info {
    CL_PROFILING_COMMAND_COMPLETE = 0x1284 -> cl_ulong;
}

/// Creates a queue on the host or on a device.
cl_command_queue clCreateCommandQueueWithProperties(
    cl_context context, cl_device_id device, const cl_queue_properties *properties [pairs, optional], @errcode)
    [guard queueProperties properties];

/// Creates a pipe, through which kernels pass packets.
cl_mem clCreatePipe(
    cl_context context, cl_mem_flags flags, cl_uint pipe_packet_size, cl_uint pipe_max_packets,
    const cl_pipe_properties *properties [pairs, optional], @errcode) [needs pipes];

/// Queries what only a pipe has.
cl_int clGetPipeInfo(cl_mem pipe, cl_pipe_info param_name, @info) [needs pipes, guard pipe pipe];

/// Creates a sampler from a list of properties.
cl_sampler clCreateSamplerWithProperties(
    cl_context context, const cl_sampler_properties *sampler_properties [pairs, optional], @errcode) [needs images];

/// Allocates memory that the host and the devices address alike.
void *clSVMAlloc(cl_context context, cl_svm_mem_flags flags, size_t size, cl_uint alignment) [allocates size clSVMFree, needs svm];

/// Frees shared memory, as soon as the commands enqueued so far have ended.
void clSVMFree(cl_context context, void *svm_pointer [shared, kept call, optional]) [by_hand, needs svm];

/// Frees shared memory after earlier commands. With a callback, it is the callback that frees.
cl_int clEnqueueSVMFree(@shared_free) [by_hand, needs svm];

/// Copies between shared and host memory.
cl_int clEnqueueSVMMemcpy(cl_command_queue command_queue, cl_bool blocking_copy [blocking], @shared_copy, @wait_list_and_event)
    [needs svm];

/// Fills shared memory with a pattern.
cl_int clEnqueueSVMMemFill(cl_command_queue command_queue, @shared_fill, @wait_list_and_event) [needs svm];

/// Lets the host use a range of coarse-grained shared memory.
cl_int clEnqueueSVMMap(
    cl_command_queue command_queue, cl_bool blocking_map [blocking], cl_map_flags flags,
    void *svm_ptr [shared, length size, kept command], size_t size, @wait_list_and_event) [needs svm];

/// Hands a mapped range back to the devices.
cl_int clEnqueueSVMUnmap(cl_command_queue command_queue, void *svm_ptr [shared, kept command], @wait_list_and_event) [needs svm];

/// Sets a pointer argument to a place in shared memory.
cl_int clSetKernelArgSVMPointer(cl_kernel kernel, cl_uint arg_index, const void *arg_value [shared, kept call, optional])
    [by_hand, needs svm];

/// Tells the driver what else a kernel needs, such as shared memory that it reaches through pointers.
cl_int clSetKernelExecInfo(cl_kernel kernel, cl_kernel_exec_info param_name, @exec_info) [inspects kernel];
