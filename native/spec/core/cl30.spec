/// OpenCL 3.0: queries for optional features, numeric versions, memory properties and context destructor callbacks.
class CL30 version 3.0;

constants cl_int {
    CL_VERSION_3_0 = 1;
}

constants cl_device_atomic_capabilities {
    CL_DEVICE_ATOMIC_ORDER_RELAXED = 1 << 0;
    CL_DEVICE_ATOMIC_ORDER_ACQ_REL = 1 << 1;
    CL_DEVICE_ATOMIC_ORDER_SEQ_CST = 1 << 2;
    CL_DEVICE_ATOMIC_SCOPE_WORK_ITEM = 1 << 3;
    CL_DEVICE_ATOMIC_SCOPE_WORK_GROUP = 1 << 4;
    CL_DEVICE_ATOMIC_SCOPE_DEVICE = 1 << 5;
    CL_DEVICE_ATOMIC_SCOPE_ALL_DEVICES = 1 << 6;
}

constants cl_device_device_enqueue_capabilities {
    CL_DEVICE_QUEUE_SUPPORTED = 1 << 0;
    CL_DEVICE_QUEUE_REPLACEABLE_DEFAULT = 1 << 1;
}

constants cl_command_type {
    CL_COMMAND_SVM_MIGRATE_MEM = 0x120E;
}

constants cl_uint {
    CL_VERSION_MAJOR_BITS = 10;
    CL_VERSION_MINOR_BITS = 10;
    CL_VERSION_PATCH_BITS = 12;
    CL_NAME_VERSION_MAX_NAME_SIZE = 64;
    CL_VERSION_MAJOR_MASK = 0x3FF;
    CL_VERSION_MINOR_MASK = 0x3FF;
    CL_VERSION_PATCH_MASK = 0xFFF;
}

queries cl_platform_info {
    CL_PLATFORM_NUMERIC_VERSION = 0x0906 -> cl_version;
    CL_PLATFORM_EXTENSIONS_WITH_VERSION = 0x0907 -> cl_name_version[];
}

queries cl_device_info {
    CL_DEVICE_NUMERIC_VERSION = 0x105E -> cl_version;
    CL_DEVICE_EXTENSIONS_WITH_VERSION = 0x1060 -> cl_name_version[];
    CL_DEVICE_ILS_WITH_VERSION = 0x1061 -> cl_name_version[];
    CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION = 0x1062 -> cl_name_version[];
    CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES = 0x1063 -> cl_device_atomic_capabilities;
    CL_DEVICE_ATOMIC_FENCE_CAPABILITIES = 0x1064 -> cl_device_atomic_capabilities;
    CL_DEVICE_NON_UNIFORM_WORK_GROUP_SUPPORT = 0x1065 -> cl_bool;
    CL_DEVICE_OPENCL_C_ALL_VERSIONS = 0x1066 -> cl_name_version[];
    CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 0x1067 -> size_t;
    CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT = 0x1068 -> cl_bool;
    CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT = 0x1069 -> cl_bool;
    CL_DEVICE_OPENCL_C_FEATURES = 0x106F -> cl_name_version[];
    CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES = 0x1070 -> cl_device_device_enqueue_capabilities;
    CL_DEVICE_PIPE_SUPPORT = 0x1071 -> cl_bool;
    CL_DEVICE_LATEST_CONFORMANCE_VERSION_PASSED = 0x1072 -> char[];
}

queries cl_pipe_info {
    CL_PIPE_PROPERTIES = 0x1122 -> cl_pipe_properties[];
}

queries cl_sampler_info {
    CL_SAMPLER_PROPERTIES = 0x1158 -> cl_sampler_properties[];
}

queries cl_command_queue_info {
    CL_QUEUE_PROPERTIES_ARRAY = 0x1098 -> cl_queue_properties[];
}

queries cl_mem_info {
    CL_MEM_PROPERTIES = 0x110A -> cl_mem_properties[];
}

/// The name and version of an extension, feature, language or built-in kernel.
struct cl_name_version as CLNameVersion {
    cl_version version;
    char name[64];
}

/// Creates a buffer with a list of properties.
cl_mem clCreateBufferWithProperties(
    cl_context context, const cl_mem_properties *properties [pairs, optional], @buffer_contents, @errcode);

/// Creates an image with a list of properties.
cl_mem clCreateImageWithProperties(
    cl_context context, const cl_mem_properties *properties [pairs, optional], @image_contents, @errcode)
    [needs images, guard imageDescription image_format image_desc];

/// Registers a callback that fires once, when the driver destroys the context.
cl_int clSetContextDestructorCallback(cl_context context, context_destructor pfn_notify [given context], void *user_data [ticket pfn_notify]);
