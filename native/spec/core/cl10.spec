/// OpenCL 1.0: platforms, devices, contexts, queues, buffers, images, programs, kernels and events.
class CL10 version 1.0;

constants cl_int {
    CL_VERSION_1_0 = 1;
}

errors {
    CL_SUCCESS = 0;
    CL_DEVICE_NOT_FOUND = -1;
    CL_DEVICE_NOT_AVAILABLE = -2;
    CL_COMPILER_NOT_AVAILABLE = -3;
    CL_MEM_OBJECT_ALLOCATION_FAILURE = -4;
    CL_OUT_OF_RESOURCES = -5;
    CL_OUT_OF_HOST_MEMORY = -6;
    CL_PROFILING_INFO_NOT_AVAILABLE = -7;
    CL_MEM_COPY_OVERLAP = -8;
    CL_IMAGE_FORMAT_MISMATCH = -9;
    CL_IMAGE_FORMAT_NOT_SUPPORTED = -10;
    CL_BUILD_PROGRAM_FAILURE = -11;
    CL_MAP_FAILURE = -12;
    CL_INVALID_VALUE = -30;
    CL_INVALID_DEVICE_TYPE = -31;
    CL_INVALID_PLATFORM = -32;
    CL_INVALID_DEVICE = -33;
    CL_INVALID_CONTEXT = -34;
    CL_INVALID_QUEUE_PROPERTIES = -35;
    CL_INVALID_COMMAND_QUEUE = -36;
    CL_INVALID_HOST_PTR = -37;
    CL_INVALID_MEM_OBJECT = -38;
    CL_INVALID_IMAGE_FORMAT_DESCRIPTOR = -39;
    CL_INVALID_IMAGE_SIZE = -40;
    CL_INVALID_SAMPLER = -41;
    CL_INVALID_BINARY = -42;
    CL_INVALID_BUILD_OPTIONS = -43;
    CL_INVALID_PROGRAM = -44;
    CL_INVALID_PROGRAM_EXECUTABLE = -45;
    CL_INVALID_KERNEL_NAME = -46;
    CL_INVALID_KERNEL_DEFINITION = -47;
    CL_INVALID_KERNEL = -48;
    CL_INVALID_ARG_INDEX = -49;
    CL_INVALID_ARG_VALUE = -50;
    CL_INVALID_ARG_SIZE = -51;
    CL_INVALID_KERNEL_ARGS = -52;
    CL_INVALID_WORK_DIMENSION = -53;
    CL_INVALID_WORK_GROUP_SIZE = -54;
    CL_INVALID_WORK_ITEM_SIZE = -55;
    CL_INVALID_GLOBAL_OFFSET = -56;
    CL_INVALID_EVENT_WAIT_LIST = -57;
    CL_INVALID_EVENT = -58;
    CL_INVALID_OPERATION = -59;
    CL_INVALID_GL_OBJECT = -60;
    CL_INVALID_BUFFER_SIZE = -61;
    CL_INVALID_MIP_LEVEL = -62;
    CL_INVALID_GLOBAL_WORK_SIZE = -63;
}

constants cl_bool {
    CL_FALSE = 0;
    CL_TRUE = 1;
}

constants cl_device_type {
    CL_DEVICE_TYPE_DEFAULT = 1 << 0;
    CL_DEVICE_TYPE_CPU = 1 << 1;
    CL_DEVICE_TYPE_GPU = 1 << 2;
    CL_DEVICE_TYPE_ACCELERATOR = 1 << 3;
    CL_DEVICE_TYPE_ALL = 0xFFFFFFFF;
}

constants cl_device_fp_config {
    CL_FP_DENORM = 1 << 0;
    CL_FP_INF_NAN = 1 << 1;
    CL_FP_ROUND_TO_NEAREST = 1 << 2;
    CL_FP_ROUND_TO_ZERO = 1 << 3;
    CL_FP_ROUND_TO_INF = 1 << 4;
    CL_FP_FMA = 1 << 5;
}

constants cl_device_mem_cache_type {
    CL_NONE = 0x0;
    CL_READ_ONLY_CACHE = 0x1;
    CL_READ_WRITE_CACHE = 0x2;
}

constants cl_device_local_mem_type {
    CL_LOCAL = 0x1;
    CL_GLOBAL = 0x2;
}

constants cl_device_exec_capabilities {
    CL_EXEC_KERNEL = 1 << 0;
    CL_EXEC_NATIVE_KERNEL = 1 << 1;
}

constants cl_command_queue_properties {
    CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE = 1 << 0;
    CL_QUEUE_PROFILING_ENABLE = 1 << 1;
}

constants cl_context_properties {
    CL_CONTEXT_PLATFORM = 0x1084;
}

constants cl_mem_flags {
    CL_MEM_READ_WRITE = 1 << 0;
    CL_MEM_WRITE_ONLY = 1 << 1;
    CL_MEM_READ_ONLY = 1 << 2;
    CL_MEM_USE_HOST_PTR = 1 << 3;
    CL_MEM_ALLOC_HOST_PTR = 1 << 4;
    CL_MEM_COPY_HOST_PTR = 1 << 5;
}

constants cl_channel_order {
    CL_R = 0x10B0;
    CL_A = 0x10B1;
    CL_RG = 0x10B2;
    CL_RA = 0x10B3;
    CL_RGB = 0x10B4;
    CL_RGBA = 0x10B5;
    CL_BGRA = 0x10B6;
    CL_ARGB = 0x10B7;
    CL_INTENSITY = 0x10B8;
    CL_LUMINANCE = 0x10B9;
}

constants cl_channel_type {
    CL_SNORM_INT8 = 0x10D0;
    CL_SNORM_INT16 = 0x10D1;
    CL_UNORM_INT8 = 0x10D2;
    CL_UNORM_INT16 = 0x10D3;
    CL_UNORM_SHORT_565 = 0x10D4;
    CL_UNORM_SHORT_555 = 0x10D5;
    CL_UNORM_INT_101010 = 0x10D6;
    CL_SIGNED_INT8 = 0x10D7;
    CL_SIGNED_INT16 = 0x10D8;
    CL_SIGNED_INT32 = 0x10D9;
    CL_UNSIGNED_INT8 = 0x10DA;
    CL_UNSIGNED_INT16 = 0x10DB;
    CL_UNSIGNED_INT32 = 0x10DC;
    CL_HALF_FLOAT = 0x10DD;
    CL_FLOAT = 0x10DE;
}

constants cl_mem_object_type {
    CL_MEM_OBJECT_BUFFER = 0x10F0;
    CL_MEM_OBJECT_IMAGE2D = 0x10F1;
    CL_MEM_OBJECT_IMAGE3D = 0x10F2;
}

constants cl_addressing_mode {
    CL_ADDRESS_NONE = 0x1130;
    CL_ADDRESS_CLAMP_TO_EDGE = 0x1131;
    CL_ADDRESS_CLAMP = 0x1132;
    CL_ADDRESS_REPEAT = 0x1133;
}

constants cl_filter_mode {
    CL_FILTER_NEAREST = 0x1140;
    CL_FILTER_LINEAR = 0x1141;
}

constants cl_map_flags {
    CL_MAP_READ = 1 << 0;
    CL_MAP_WRITE = 1 << 1;
}

constants cl_build_status {
    CL_BUILD_SUCCESS = 0;
    CL_BUILD_NONE = -1;
    CL_BUILD_ERROR = -2;
    CL_BUILD_IN_PROGRESS = -3;
}

constants cl_command_type {
    CL_COMMAND_NDRANGE_KERNEL = 0x11F0;
    CL_COMMAND_TASK = 0x11F1;
    CL_COMMAND_NATIVE_KERNEL = 0x11F2;
    CL_COMMAND_READ_BUFFER = 0x11F3;
    CL_COMMAND_WRITE_BUFFER = 0x11F4;
    CL_COMMAND_COPY_BUFFER = 0x11F5;
    CL_COMMAND_READ_IMAGE = 0x11F6;
    CL_COMMAND_WRITE_IMAGE = 0x11F7;
    CL_COMMAND_COPY_IMAGE = 0x11F8;
    CL_COMMAND_COPY_IMAGE_TO_BUFFER = 0x11F9;
    CL_COMMAND_COPY_BUFFER_TO_IMAGE = 0x11FA;
    CL_COMMAND_MAP_BUFFER = 0x11FB;
    CL_COMMAND_MAP_IMAGE = 0x11FC;
    CL_COMMAND_UNMAP_MEM_OBJECT = 0x11FD;
    CL_COMMAND_MARKER = 0x11FE;
    CL_COMMAND_ACQUIRE_GL_OBJECTS = 0x11FF;
    CL_COMMAND_RELEASE_GL_OBJECTS = 0x1200;
}

constants cl_int {
    CL_COMPLETE = 0x0;
    CL_RUNNING = 0x1;
    CL_SUBMITTED = 0x2;
    CL_QUEUED = 0x3;
}

constants cl_khronos_vendor_id {
    CL_KHRONOS_VENDOR_ID_CODEPLAY = 0x10004;
    CL_KHRONOS_VENDOR_ID_POCL = 0x10006;
}

queries cl_platform_info {
    CL_PLATFORM_PROFILE = 0x0900 -> char[];
    CL_PLATFORM_VERSION = 0x0901 -> char[];
    CL_PLATFORM_NAME = 0x0902 -> char[];
    CL_PLATFORM_VENDOR = 0x0903 -> char[];
    CL_PLATFORM_EXTENSIONS = 0x0904 -> char[];
}

queries cl_device_info {
    CL_DEVICE_TYPE = 0x1000 -> cl_device_type;
    CL_DEVICE_VENDOR_ID = 0x1001 -> cl_uint;
    CL_DEVICE_MAX_COMPUTE_UNITS = 0x1002 -> cl_uint;
    CL_DEVICE_MAX_WORK_ITEM_DIMENSIONS = 0x1003 -> cl_uint;
    CL_DEVICE_MAX_WORK_GROUP_SIZE = 0x1004 -> size_t;
    CL_DEVICE_MAX_WORK_ITEM_SIZES = 0x1005 -> size_t[];
    CL_DEVICE_PREFERRED_VECTOR_WIDTH_CHAR = 0x1006 -> cl_uint;
    CL_DEVICE_PREFERRED_VECTOR_WIDTH_SHORT = 0x1007 -> cl_uint;
    CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT = 0x1008 -> cl_uint;
    // LWJGL 2's spelling of CL_DEVICE_PREFERRED_VECTOR_WIDTH_INT.
    CL_DEVICE_PREFERRED_VECTOR_WIDTH_ = 0x1008 -> cl_uint [unlisted];
    CL_DEVICE_PREFERRED_VECTOR_WIDTH_LONG = 0x1009 -> cl_uint;
    CL_DEVICE_PREFERRED_VECTOR_WIDTH_FLOAT = 0x100A -> cl_uint;
    CL_DEVICE_PREFERRED_VECTOR_WIDTH_DOUBLE = 0x100B -> cl_uint;
    CL_DEVICE_MAX_CLOCK_FREQUENCY = 0x100C -> cl_uint;
    CL_DEVICE_ADDRESS_BITS = 0x100D -> cl_uint;
    CL_DEVICE_MAX_READ_IMAGE_ARGS = 0x100E -> cl_uint;
    CL_DEVICE_MAX_WRITE_IMAGE_ARGS = 0x100F -> cl_uint;
    CL_DEVICE_MAX_MEM_ALLOC_SIZE = 0x1010 -> cl_ulong;
    CL_DEVICE_IMAGE2D_MAX_WIDTH = 0x1011 -> size_t;
    CL_DEVICE_IMAGE2D_MAX_HEIGHT = 0x1012 -> size_t;
    CL_DEVICE_IMAGE3D_MAX_WIDTH = 0x1013 -> size_t;
    CL_DEVICE_IMAGE3D_MAX_HEIGHT = 0x1014 -> size_t;
    CL_DEVICE_IMAGE3D_MAX_DEPTH = 0x1015 -> size_t;
    CL_DEVICE_IMAGE_SUPPORT = 0x1016 -> cl_bool;
    CL_DEVICE_MAX_PARAMETER_SIZE = 0x1017 -> size_t;
    CL_DEVICE_MAX_SAMPLERS = 0x1018 -> cl_uint;
    CL_DEVICE_MEM_BASE_ADDR_ALIGN = 0x1019 -> cl_uint;
    CL_DEVICE_MIN_DATA_TYPE_ALIGN_SIZE = 0x101A -> cl_uint;
    CL_DEVICE_SINGLE_FP_CONFIG = 0x101B -> cl_device_fp_config;
    CL_DEVICE_GLOBAL_MEM_CACHE_TYPE = 0x101C -> cl_device_mem_cache_type;
    CL_DEVICE_GLOBAL_MEM_CACHELINE_SIZE = 0x101D -> cl_uint;
    CL_DEVICE_GLOBAL_MEM_CACHE_SIZE = 0x101E -> cl_ulong;
    CL_DEVICE_GLOBAL_MEM_SIZE = 0x101F -> cl_ulong;
    CL_DEVICE_MAX_CONSTANT_BUFFER_SIZE = 0x1020 -> cl_ulong;
    CL_DEVICE_MAX_CONSTANT_ARGS = 0x1021 -> cl_uint;
    CL_DEVICE_LOCAL_MEM_TYPE = 0x1022 -> cl_device_local_mem_type;
    CL_DEVICE_LOCAL_MEM_SIZE = 0x1023 -> cl_ulong;
    CL_DEVICE_ERROR_CORRECTION_SUPPORT = 0x1024 -> cl_bool;
    CL_DEVICE_PROFILING_TIMER_RESOLUTION = 0x1025 -> size_t;
    CL_DEVICE_ENDIAN_LITTLE = 0x1026 -> cl_bool;
    CL_DEVICE_AVAILABLE = 0x1027 -> cl_bool;
    CL_DEVICE_COMPILER_AVAILABLE = 0x1028 -> cl_bool;
    CL_DEVICE_EXECUTION_CAPABILITIES = 0x1029 -> cl_device_exec_capabilities;
    CL_DEVICE_QUEUE_PROPERTIES = 0x102A -> cl_command_queue_properties;
    CL_DEVICE_NAME = 0x102B -> char[];
    CL_DEVICE_VENDOR = 0x102C -> char[];
    CL_DRIVER_VERSION = 0x102D -> char[];
    CL_DEVICE_PROFILE = 0x102E -> char[];
    CL_DEVICE_VERSION = 0x102F -> char[];
    CL_DEVICE_EXTENSIONS = 0x1030 -> char[];
    CL_DEVICE_PLATFORM = 0x1031 -> cl_platform_id;
}

queries cl_context_info {
    CL_CONTEXT_REFERENCE_COUNT = 0x1080 -> cl_uint;
    CL_CONTEXT_DEVICES = 0x1081 -> cl_device_id[];
    CL_CONTEXT_PROPERTIES = 0x1082 -> cl_context_properties[];
}

queries cl_command_queue_info {
    CL_QUEUE_CONTEXT = 0x1090 -> cl_context;
    CL_QUEUE_DEVICE = 0x1091 -> cl_device_id;
    CL_QUEUE_REFERENCE_COUNT = 0x1092 -> cl_uint;
    CL_QUEUE_PROPERTIES = 0x1093 -> cl_command_queue_properties;
}

queries cl_profiling_info {
    CL_PROFILING_COMMAND_QUEUED = 0x1280 -> cl_ulong;
    CL_PROFILING_COMMAND_SUBMIT = 0x1281 -> cl_ulong;
    CL_PROFILING_COMMAND_START = 0x1282 -> cl_ulong;
    CL_PROFILING_COMMAND_END = 0x1283 -> cl_ulong;
}

queries cl_mem_info {
    CL_MEM_TYPE = 0x1100 -> cl_mem_object_type;
    CL_MEM_FLAGS = 0x1101 -> cl_mem_flags;
    CL_MEM_SIZE = 0x1102 -> size_t;
    CL_MEM_HOST_PTR = 0x1103 -> void*;
    CL_MEM_MAP_COUNT = 0x1104 -> cl_uint;
    CL_MEM_REFERENCE_COUNT = 0x1105 -> cl_uint;
    CL_MEM_CONTEXT = 0x1106 -> cl_context;
}

queries cl_image_info {
    CL_IMAGE_FORMAT = 0x1110 -> cl_image_format;
    CL_IMAGE_ELEMENT_SIZE = 0x1111 -> size_t;
    CL_IMAGE_ROW_PITCH = 0x1112 -> size_t;
    CL_IMAGE_SLICE_PITCH = 0x1113 -> size_t;
    CL_IMAGE_WIDTH = 0x1114 -> size_t;
    CL_IMAGE_HEIGHT = 0x1115 -> size_t;
    CL_IMAGE_DEPTH = 0x1116 -> size_t;
}

queries cl_sampler_info {
    CL_SAMPLER_REFERENCE_COUNT = 0x1150 -> cl_uint;
    CL_SAMPLER_CONTEXT = 0x1151 -> cl_context;
    CL_SAMPLER_NORMALIZED_COORDS = 0x1152 -> cl_bool;
    CL_SAMPLER_ADDRESSING_MODE = 0x1153 -> cl_addressing_mode;
    CL_SAMPLER_FILTER_MODE = 0x1154 -> cl_filter_mode;
}

queries cl_program_info {
    CL_PROGRAM_REFERENCE_COUNT = 0x1160 -> cl_uint;
    CL_PROGRAM_CONTEXT = 0x1161 -> cl_context;
    CL_PROGRAM_NUM_DEVICES = 0x1162 -> cl_uint;
    CL_PROGRAM_DEVICES = 0x1163 -> cl_device_id[];
    CL_PROGRAM_SOURCE = 0x1164 -> char[];
    CL_PROGRAM_BINARY_SIZES = 0x1165 -> size_t[];
    CL_PROGRAM_BINARIES = 0x1166 -> uchar*[];
}

queries cl_program_build_info {
    CL_PROGRAM_BUILD_STATUS = 0x1181 -> cl_build_status;
    CL_PROGRAM_BUILD_OPTIONS = 0x1182 -> char[];
    CL_PROGRAM_BUILD_LOG = 0x1183 -> char[];
}

queries cl_kernel_info {
    CL_KERNEL_FUNCTION_NAME = 0x1190 -> char[];
    CL_KERNEL_NUM_ARGS = 0x1191 -> cl_uint;
    CL_KERNEL_REFERENCE_COUNT = 0x1192 -> cl_uint;
    CL_KERNEL_CONTEXT = 0x1193 -> cl_context;
    CL_KERNEL_PROGRAM = 0x1194 -> cl_program;
}

queries cl_kernel_work_group_info {
    CL_KERNEL_WORK_GROUP_SIZE = 0x11B0 -> size_t;
    CL_KERNEL_COMPILE_WORK_GROUP_SIZE = 0x11B1 -> size_t[];
    CL_KERNEL_LOCAL_MEM_SIZE = 0x11B2 -> cl_ulong;
}

queries cl_event_info {
    CL_EVENT_COMMAND_QUEUE = 0x11D0 -> cl_command_queue;
    CL_EVENT_COMMAND_TYPE = 0x11D1 -> cl_command_type;
    CL_EVENT_REFERENCE_COUNT = 0x11D2 -> cl_uint;
    CL_EVENT_COMMAND_EXECUTION_STATUS = 0x11D3 -> cl_int;
}

/// Lists the installed platforms.
cl_int clGetPlatformIDs(
    cl_uint num_entries [count platforms],
    cl_platform_id *platforms [out, listed, filled num_platforms, optional],
    cl_uint *num_platforms [out, optional]) [initialises];

/// Queries a platform.
cl_int clGetPlatformInfo(cl_platform_id platform, cl_platform_info param_name, @info);

/// Lists a platform's devices of some types.
cl_int clGetDeviceIDs(cl_platform_id platform, cl_device_type device_type, @devices_out) [initialises];

/// Queries a device.
cl_int clGetDeviceInfo(cl_device_id device, cl_device_info param_name, @info);

/// Creates a context on the given devices.
cl_context clCreateContext(
    const cl_context_properties *properties [pairs, optional],
    cl_uint num_devices [count devices], const cl_device_id *devices [list, as usual one],
    context_message pfn_notify [optional], void *user_data [ticket pfn_notify], @errcode) [initialises];

/// Creates a context on all of a platform's devices of some types.
cl_context clCreateContextFromType(
    const cl_context_properties *properties [pairs, optional], cl_device_type device_type,
    context_message pfn_notify [optional], void *user_data [ticket pfn_notify], @errcode) [initialises];

/// Adds a reference to a context.
cl_int clRetainContext(cl_context context) [retains];

/// Drops a reference to a context. The last one also closes whatever is still open in it.
cl_int clReleaseContext(cl_context context) [releases];

/// Queries a context.
cl_int clGetContextInfo(cl_context context, cl_context_info param_name, @info);

/// Creates a queue on one of a context's devices.
cl_command_queue clCreateCommandQueue(cl_context context, cl_device_id device, cl_command_queue_properties properties, @errcode);

/// Adds a reference to a queue.
cl_int clRetainCommandQueue(cl_command_queue command_queue) [retains];

/// Drops a reference to a queue. Its commands still run.
cl_int clReleaseCommandQueue(cl_command_queue command_queue) [releases];

/// Queries a queue.
cl_int clGetCommandQueueInfo(cl_command_queue command_queue, cl_command_queue_info param_name, @info);

/// Switches properties of a queue on or off. Only OpenCL 1.0 has it.
cl_int clSetCommandQueueProperty(
    cl_command_queue command_queue, cl_command_queue_properties properties, cl_bool enable,
    cl_command_queue_properties *old_properties [out, optional]) [until 1.0];

/// Creates a buffer of a given size, or from host memory.
cl_mem clCreateBuffer(cl_context context, @buffer_contents, @errcode);

/// Creates a two-dimensional image.
cl_mem clCreateImage2D(
    cl_context context, cl_mem_flags flags, @image_format, size_t image_width, size_t image_height, size_t image_row_pitch,
    void *host_ptr [data byte short int float, new_image image_format image_width image_height image_row_pitch,
                    kept object flags, optional],
    @errcode) [needs images];

/// Creates a three-dimensional image.
cl_mem clCreateImage3D(
    cl_context context, cl_mem_flags flags, @image_format, size_t image_width, size_t image_height, size_t image_depth,
    size_t image_row_pitch, size_t image_slice_pitch,
    void *host_ptr [data byte short int float, new_image image_format image_width image_height image_row_pitch,
                    deep image_depth image_slice_pitch, kept object flags, optional],
    @errcode) [needs images];

/// Adds a reference to a memory object.
cl_int clRetainMemObject(cl_mem memobj) [retains];

/// Drops a reference to a memory object. Commands that use it still run.
cl_int clReleaseMemObject(cl_mem memobj) [releases];

/// Lists the image formats that a context supports.
cl_int clGetSupportedImageFormats(
    cl_context context, cl_mem_flags flags, cl_mem_object_type image_type,
    cl_uint num_entries [count image_formats], cl_image_format *image_formats [out, length num_entries, optional],
    cl_uint *num_image_formats [out, optional]);

/// Queries a buffer, an image or a pipe.
cl_int clGetMemObjectInfo(cl_mem memobj, cl_mem_info param_name, @info);

/// Queries what only an image has.
cl_int clGetImageInfo(cl_mem image [image], cl_image_info param_name, @info);

/// Creates a sampler.
cl_sampler clCreateSampler(
    cl_context context, cl_bool normalized_coords, cl_addressing_mode addressing_mode, cl_filter_mode filter_mode,
    @errcode) [needs images];

/// Adds a reference to a sampler.
cl_int clRetainSampler(cl_sampler sampler) [retains];

/// Drops a reference to a sampler.
cl_int clReleaseSampler(cl_sampler sampler) [releases];

/// Queries a sampler.
cl_int clGetSamplerInfo(cl_sampler sampler, cl_sampler_info param_name, @info);

/// Creates a program from OpenCL C, in one piece or several.
cl_program clCreateProgramWithSource(
    cl_context context, cl_uint count [count strings],
    const char **strings [sources, as usual packed array string strings], const size_t *lengths [lengths strings],
    @errcode);

/// Creates a program from one binary for each device.
cl_program clCreateProgramWithBinary(
    cl_context context,
    cl_uint num_devices [count device_list], const cl_device_id *device_list [list, as one usual usual],
    const size_t *lengths [lengths binaries], const uchar **binaries [binaries, length num_devices, as usual packed array],
    cl_int *binary_status [out, length num_devices, optional], @errcode) [initialises];

/// Adds a reference to a program.
cl_int clRetainProgram(cl_program program) [retains];

/// Drops a reference to a program. Its kernels stay usable.
cl_int clReleaseProgram(cl_program program) [releases];

/// Compiles and links a program. With a callback it may return before that is done.
cl_int clBuildProgram(
    cl_program program,
    cl_uint num_devices [count device_list], const cl_device_id *device_list [list, optional, as usual usual one],
    const char *options [build_options, optional, as usual string string],
    program_built pfn_notify [given program, optional], void *user_data [ticket pfn_notify]) [initialises, calls_back];

/// Hints that the compiler's resources may be freed.
cl_int clUnloadCompiler() [initialises];

/// Queries a program.
cl_int clGetProgramInfo(cl_program program, cl_program_info param_name, @info);

/// Fetches a program's binaries into one buffer, each into as many bytes as `sizes` gives it.
cl_int clGetProgramInfo(
    cl_program program, cl_program_info param_name [derived], size_t param_value_size [derived],
    const size_t *sizes [extra, length 1], void *param_value [data, out, kept call],
    size_t *param_value_size_ret [out, optional]) [by_hand];

/// Fetches a program's binaries, one buffer for each device.
cl_int clGetProgramInfo(
    cl_program program, cl_program_info param_name [derived], size_t param_value_size [derived],
    void *param_value [data, out, kept call, as array], size_t *param_value_size_ret [out, optional]) [by_hand];

/// Queries the last build of a program for a device.
cl_int clGetProgramBuildInfo(cl_program program, cl_device_id device, cl_program_build_info param_name, @info);

/// Creates a kernel from a built program.
cl_kernel clCreateKernel(cl_program program, const char *kernel_name [text, as usual string], @errcode);

/// Creates every kernel of a built program.
cl_int clCreateKernelsInProgram(
    cl_program program,
    cl_uint num_kernels [count kernels], cl_kernel *kernels [out, created, filled num_kernels_ret, optional],
    cl_uint *num_kernels_ret [out, optional]);

/// Adds a reference to a kernel.
cl_int clRetainKernel(cl_kernel kernel) [retains];

/// Drops a reference to a kernel.
cl_int clReleaseKernel(cl_kernel kernel) [releases];

/// Sets an argument: a size of local memory, a value, or an object. It is checked against the kernel's parameter.
cl_int clSetKernelArg(
    cl_kernel kernel, cl_uint arg_index, size_t arg_size [size arg_value],
    const void *arg_value [data any, kept call, as absent usual object]) [by_hand];

/// Queries a kernel.
cl_int clGetKernelInfo(cl_kernel kernel, cl_kernel_info param_name, @info);

/// Queries how a kernel runs on a device.
cl_int clGetKernelWorkGroupInfo(cl_kernel kernel, cl_device_id device [optional], cl_kernel_work_group_info param_name, @info);

/// Waits until the events have ended.
cl_int clWaitForEvents(
    cl_uint num_events [count event_list], const cl_event *event_list [list, as usual one]) [awaits event_list];

/// Queries an event.
cl_int clGetEventInfo(cl_event event, cl_event_info param_name, @info);

/// Adds a reference to an event.
cl_int clRetainEvent(cl_event event) [retains];

/// Drops a reference to an event. A user event that is still unset fails the commands that wait for it.
cl_int clReleaseEvent(cl_event event) [releases];

/// Queries when a command was queued, started or ended.
cl_int clGetEventProfilingInfo(cl_event event, cl_profiling_info param_name, @info);

/// Submits a queue's commands to the device.
cl_int clFlush(cl_command_queue command_queue);

/// Waits until a queue's commands have ended.
cl_int clFinish(cl_command_queue command_queue) [finishes];

/// Reads part of a buffer into host memory.
cl_int clEnqueueReadBuffer(
    cl_command_queue command_queue, cl_mem buffer [buffer], cl_bool blocking_read [blocking], size_t offset,
    size_t size [size ptr], void *ptr [data any, out, kept command], @wait_list_and_event);

/// Writes host memory into part of a buffer.
cl_int clEnqueueWriteBuffer(
    cl_command_queue command_queue, cl_mem buffer [buffer], cl_bool blocking_write [blocking], size_t offset,
    size_t size [size ptr], const void *ptr [data any, kept command], @wait_list_and_event);

/// Copies between buffers.
cl_int clEnqueueCopyBuffer(cl_command_queue command_queue, @copy_buffer, @wait_list_and_event);

/// Reads a region of an image into host memory.
cl_int clEnqueueReadImage(
    cl_command_queue command_queue, cl_mem image [image], cl_bool blocking_read [blocking],
    const size_t *origin [length 3], const size_t *region [length 3], size_t row_pitch, size_t slice_pitch,
    void *ptr [data byte short int float, out, image_region image region row_pitch slice_pitch, kept command],
    @wait_list_and_event) [device_region origin region];

/// Writes host memory into a region of an image.
cl_int clEnqueueWriteImage(
    cl_command_queue command_queue, cl_mem image [image], cl_bool blocking_write [blocking],
    const size_t *origin [length 3], const size_t *region [length 3], size_t input_row_pitch, size_t input_slice_pitch,
    const void *ptr [data byte short int float, image_region image region input_row_pitch input_slice_pitch, kept command],
    @wait_list_and_event) [device_region origin region];

/// Copies a region between images of one format.
cl_int clEnqueueCopyImage(cl_command_queue command_queue, @copy_image, @wait_list_and_event)
    [device_region src_origin region, device_region dst_origin region];

/// Copies a region of an image into a buffer.
cl_int clEnqueueCopyImageToBuffer(cl_command_queue command_queue, @image_to_buffer, @wait_list_and_event)
    [device_region src_origin region];

/// Copies from a buffer into a region of an image.
cl_int clEnqueueCopyBufferToImage(cl_command_queue command_queue, @buffer_to_image, @wait_list_and_event)
    [device_region dst_origin region];

/// Maps part of a buffer into host memory.
void *clEnqueueMapBuffer(
    cl_command_queue command_queue, cl_mem buffer [buffer], cl_bool blocking_map [blocking], cl_map_flags map_flags,
    size_t offset, size_t size, @wait_list_and_event, @errcode) [maps buffer size];

/// Maps a region of an image into host memory.
void *clEnqueueMapImage(
    cl_command_queue command_queue, cl_mem image [image], cl_bool blocking_map [blocking], cl_map_flags map_flags,
    const size_t *origin [length 3], const size_t *region [length 3],
    size_t *image_row_pitch [out], size_t *image_slice_pitch [out, optional], @wait_list_and_event, @errcode)
    [maps_image image region image_row_pitch image_slice_pitch, device_region origin region];

/// Ends a mapping.
cl_int clEnqueueUnmapMemObject(
    cl_command_queue command_queue, cl_mem memobj, void *mapped_ptr [mapping memobj], @wait_list_and_event);

/// Launches a kernel over a range of work-items.
cl_int clEnqueueNDRangeKernel(cl_command_queue command_queue, cl_kernel kernel, @work_sizes, @wait_list_and_event)
    [launches kernel, guard localSize work_dim local_work_size];

/// Launches a kernel as a single work-item.
cl_int clEnqueueTask(cl_command_queue command_queue, cl_kernel kernel, @wait_list_and_event) [launches kernel];

/// Runs Java code as a command, on views of the first `sizes` bytes of some buffers.
cl_int clEnqueueNativeKernel(
    cl_command_queue command_queue, native_kernel user_func, void *args [derived], size_t cb_args [derived],
    cl_uint num_mem_objects [count mem_list], const cl_mem *mem_list [list, optional, as array],
    const size_t *sizes [extra, length num_mem_objects, optional, as array], const void **args_mem_loc [derived],
    @wait_list_and_event) [needs native_kernels, by_hand];

/// Gives an event that ends with all earlier commands.
cl_int clEnqueueMarker(cl_command_queue command_queue, cl_event *event [event]);

// PoCL ends the process in this function, so it goes to its successor.
/// Makes later commands wait for the events.
cl_int clEnqueueWaitForEvents(
    cl_command_queue command_queue, cl_uint num_events [count event_list], const cl_event *event_list [waits, as usual one])
    [enqueues, successor clEnqueueBarrierWithWaitList];

/// Makes later commands wait for all earlier ones.
cl_int clEnqueueBarrier(cl_command_queue command_queue) [enqueues, successor clEnqueueBarrierWithWaitList];

/// Looks up an extension's function by name.
void *clGetExtensionFunctionAddress(const char *func_name [text, as usual string]) [address];
