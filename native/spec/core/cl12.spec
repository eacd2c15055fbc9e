/// OpenCL 1.2: sub-devices, separate compiling and linking, fills, migration and more image types.
class CL12 version 1.2;

constants cl_int {
    CL_VERSION_1_2 = 1;
}

errors {
    CL_COMPILE_PROGRAM_FAILURE = -15;
    CL_LINKER_NOT_AVAILABLE = -16;
    CL_LINK_PROGRAM_FAILURE = -17;
    CL_DEVICE_PARTITION_FAILED = -18;
    CL_KERNEL_ARG_INFO_NOT_AVAILABLE = -19;
    CL_INVALID_IMAGE_DESCRIPTOR = -65;
    CL_INVALID_COMPILER_OPTIONS = -66;
    CL_INVALID_LINKER_OPTIONS = -67;
    CL_INVALID_DEVICE_PARTITION_COUNT = -68;
}

constants cl_command_type {
    CL_COMMAND_BARRIER = 0x1205;
    CL_COMMAND_MIGRATE_MEM_OBJECTS = 0x1206;
    CL_COMMAND_FILL_BUFFER = 0x1207;
    CL_COMMAND_FILL_IMAGE = 0x1208;
}

constants cl_bool {
    CL_BLOCKING = 1;
    CL_NON_BLOCKING = 0;
}

constants cl_device_type {
    CL_DEVICE_TYPE_CUSTOM = 1 << 4;
}

constants cl_device_fp_config {
    CL_FP_CORRECTLY_ROUNDED_DIVIDE_SQRT = 1 << 7;
}

constants cl_context_properties {
    CL_CONTEXT_INTEROP_USER_SYNC = 0x1085;
}

constants cl_device_partition_property {
    CL_DEVICE_PARTITION_EQUALLY = 0x1086;
    CL_DEVICE_PARTITION_BY_COUNTS = 0x1087;
    CL_DEVICE_PARTITION_BY_COUNTS_LIST_END = 0x0;
    CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN = 0x1088;
}

constants cl_device_affinity_domain {
    CL_DEVICE_AFFINITY_DOMAIN_NUMA = 1 << 0;
    CL_DEVICE_AFFINITY_DOMAIN_L4_CACHE = 1 << 1;
    CL_DEVICE_AFFINITY_DOMAIN_L3_CACHE = 1 << 2;
    CL_DEVICE_AFFINITY_DOMAIN_L2_CACHE = 1 << 3;
    CL_DEVICE_AFFINITY_DOMAIN_L1_CACHE = 1 << 4;
    CL_DEVICE_AFFINITY_DOMAIN_NEXT_PARTITIONABLE = 1 << 5;
}

constants cl_mem_flags {
    CL_MEM_HOST_WRITE_ONLY = 1 << 7;
    CL_MEM_HOST_READ_ONLY = 1 << 8;
    CL_MEM_HOST_NO_ACCESS = 1 << 9;
}

constants cl_mem_migration_flags {
    CL_MIGRATE_MEM_OBJECT_HOST = 1 << 0;
    CL_MIGRATE_MEM_OBJECT_CONTENT_UNDEFINED = 1 << 1;
}

constants cl_mem_object_type {
    CL_MEM_OBJECT_IMAGE2D_ARRAY = 0x10F3;
    CL_MEM_OBJECT_IMAGE1D = 0x10F4;
    CL_MEM_OBJECT_IMAGE1D_ARRAY = 0x10F5;
    CL_MEM_OBJECT_IMAGE1D_BUFFER = 0x10F6;
}

constants cl_map_flags {
    CL_MAP_WRITE_INVALIDATE_REGION = 1 << 2;
}

constants cl_program_binary_type {
    CL_PROGRAM_BINARY_TYPE_NONE = 0x0;
    CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT = 0x1;
    CL_PROGRAM_BINARY_TYPE_LIBRARY = 0x2;
    CL_PROGRAM_BINARY_TYPE_EXECUTABLE = 0x4;
}

constants cl_kernel_arg_address_qualifier {
    // The values that drivers return; LWJGL 2 has each one too low by 1.
    CL_KERNEL_ARG_ADDRESS_GLOBAL = 0x119B;
    CL_KERNEL_ARG_ADDRESS_LOCAL = 0x119C;
    CL_KERNEL_ARG_ADDRESS_CONSTANT = 0x119D;
    CL_KERNEL_ARG_ADDRESS_PRIVATE = 0x119E;
}

constants cl_kernel_arg_access_qualifier {
    CL_KERNEL_ARG_ACCESS_READ_ONLY = 0x11A0;
    CL_KERNEL_ARG_ACCESS_WRITE_ONLY = 0x11A1;
    CL_KERNEL_ARG_ACCESS_READ_WRITE = 0x11A2;
    CL_KERNEL_ARG_ACCESS_NONE = 0x11A3;
}

constants cl_kernel_arg_type_qualifier {
    CL_KERNEL_ARG_TYPE_NONE = 0;
    CL_KERNEL_ARG_TYPE_CONST = 1 << 0;
    CL_KERNEL_ARG_TYPE_RESTRICT = 1 << 1;
    CL_KERNEL_ARG_TYPE_VOLATILE = 1 << 2;
}

queries cl_device_info {
    CL_DEVICE_DOUBLE_FP_CONFIG = 0x1032 -> cl_device_fp_config;
    CL_DEVICE_LINKER_AVAILABLE = 0x103E -> cl_bool;
    CL_DEVICE_BUILT_IN_KERNELS = 0x103F -> char[];
    CL_DEVICE_IMAGE_MAX_BUFFER_SIZE = 0x1040 -> size_t;
    CL_DEVICE_IMAGE_MAX_ARRAY_SIZE = 0x1041 -> size_t;
    CL_DEVICE_PARENT_DEVICE = 0x1042 -> cl_device_id;
    CL_DEVICE_PARTITION_MAX_SUB_DEVICES = 0x1043 -> cl_uint;
    CL_DEVICE_PARTITION_PROPERTIES = 0x1044 -> cl_device_partition_property[];
    CL_DEVICE_PARTITION_AFFINITY_DOMAIN = 0x1045 -> cl_device_affinity_domain;
    CL_DEVICE_PARTITION_TYPE = 0x1046 -> cl_device_partition_property[];
    CL_DEVICE_REFERENCE_COUNT = 0x1047 -> cl_uint;
    CL_DEVICE_PREFERRED_INTEROP_USER_SYNC = 0x1048 -> cl_bool;
    CL_DEVICE_PRINTF_BUFFER_SIZE = 0x1049 -> size_t;
}

queries cl_image_info {
    CL_IMAGE_ARRAY_SIZE = 0x1117 -> size_t;
    CL_IMAGE_BUFFER = 0x1118 -> cl_mem;
    CL_IMAGE_NUM_MIP_LEVELS = 0x1119 -> cl_uint;
    CL_IMAGE_NUM_SAMPLES = 0x111A -> cl_uint;
}

queries cl_program_info {
    CL_PROGRAM_NUM_KERNELS = 0x1167 -> size_t;
    CL_PROGRAM_KERNEL_NAMES = 0x1168 -> char[];
}

queries cl_program_build_info {
    CL_PROGRAM_BINARY_TYPE = 0x1184 -> cl_program_binary_type;
}

queries cl_kernel_info {
    CL_KERNEL_ATTRIBUTES = 0x1195 -> char[];
}

queries cl_kernel_arg_info {
    CL_KERNEL_ARG_ADDRESS_QUALIFIER = 0x1196 -> cl_kernel_arg_address_qualifier;
    CL_KERNEL_ARG_ACCESS_QUALIFIER = 0x1197 -> cl_kernel_arg_access_qualifier;
    CL_KERNEL_ARG_TYPE_NAME = 0x1198 -> char[];
    CL_KERNEL_ARG_TYPE_QUALIFIER = 0x1199 -> cl_kernel_arg_type_qualifier;
    CL_KERNEL_ARG_NAME = 0x119A -> char[];
}

queries cl_kernel_work_group_info {
    CL_KERNEL_GLOBAL_WORK_SIZE = 0x11B5 -> size_t[];
}

/// Partitions a device.
cl_int clCreateSubDevices(
    cl_device_id in_device, const cl_device_partition_property *properties [terminated, as longs],
    cl_uint num_devices [count out_devices], cl_device_id *out_devices [out, created, filled num_devices_ret, optional],
    cl_uint *num_devices_ret [out, optional]) [initialises];

/// Adds a reference to a sub-device.
cl_int clRetainDevice(cl_device_id device) [retains];

/// Drops a reference to a sub-device. A whole device is not affected.
cl_int clReleaseDevice(cl_device_id device) [releases];

/// Creates an image of any type.
cl_mem clCreateImage(cl_context context, @image_contents, @errcode) [needs images, guard imageDescription image_format image_desc];

/// Creates a program from a semicolon-separated list of the devices' built-in kernels.
cl_program clCreateProgramWithBuiltInKernels(
    cl_context context, cl_uint num_devices [count device_list], const cl_device_id *device_list [list],
    const char *kernel_names [text, as usual string], @errcode) [guard builtInKernels device_list kernel_names];

/// Compiles a program without linking it. Each header is a program, included under its name.
cl_int clCompileProgram(
    cl_program program, cl_uint num_devices [count device_list], const cl_device_id *device_list [list, optional],
    const char *options [build_options, optional, as usual usual usual string string],
    cl_uint num_input_headers [count input_headers], const cl_program *input_headers [list, optional],
    const char **header_include_names [names, length num_input_headers, optional, as usual packed array string strings],
    program_compiled pfn_notify [given program, optional], void *user_data [ticket pfn_notify])
    [initialises, calls_back, alias clCompileProgramMulti 2];

/// Links compiled programs and libraries. A failed link may still give a program, which has the log.
cl_program clLinkProgram(
    cl_context context, cl_uint num_devices [count device_list], const cl_device_id *device_list [list, optional],
    const char *options [text, optional, as usual string],
    cl_uint num_input_programs [count input_programs], const cl_program *input_programs [list],
    program_linked pfn_notify [optional], void *user_data [ticket pfn_notify], @errcode) [initialises, guard linkInputs input_programs];

/// Hints that a platform's compiler resources may be freed.
cl_int clUnloadPlatformCompiler(cl_platform_id platform) [initialises];

/// Queries a kernel's parameter.
cl_int clGetKernelArgInfo(cl_kernel kernel, cl_uint arg_index, cl_kernel_arg_info param_name, @info);

/// Fills part of a buffer with a pattern.
cl_int clEnqueueFillBuffer(
    cl_command_queue command_queue, cl_mem buffer [buffer], @fill_pattern, size_t offset, size_t size, @wait_list_and_event);

/// Fills a region of an image with a colour.
cl_int clEnqueueFillImage(cl_command_queue command_queue, @fill_image, @wait_list_and_event) [device_region origin region];

/// Moves memory objects to the queue's device or to the host.
cl_int clEnqueueMigrateMemObjects(
    cl_command_queue command_queue, cl_uint num_mem_objects [count mem_objects], const cl_mem *mem_objects [list],
    cl_mem_migration_flags flags, @wait_list_and_event);

/// Gives an event that ends with the listed events or, without a list, with all earlier commands.
cl_int clEnqueueMarkerWithWaitList(cl_command_queue command_queue, @wait_list_and_event);

/// Makes later commands wait for the listed events or, without a list, for all earlier commands.
cl_int clEnqueueBarrierWithWaitList(cl_command_queue command_queue, @wait_list_and_event);

/// Looks up an extension's function on one platform.
void *clGetExtensionFunctionAddressForPlatform(cl_platform_id platform, const char *func_name [text, as usual string]) [address];
