/// OpenCL 3.1: device UUIDs, SPIR-V queries, integer dot products and suggested work-group sizes.
class CL31 version 3.1;

constants cl_int {
    CL_VERSION_3_1 = 1;
}

constants cl_uint {
    CL_UUID_SIZE = 16;
    CL_LUID_SIZE = 8;
}

constants cl_device_integer_dot_product_capabilities {
    CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT = 1 << 1;
    CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED = 1 << 0;
}

queries cl_device_info {
    CL_DEVICE_MAX_WORK_GROUP_SIZES = 0x1005 -> size_t[];
    CL_DEVICE_UUID = 0x106A -> cl_uchar[];
    CL_DRIVER_UUID = 0x106B -> cl_uchar[];
    CL_DEVICE_LUID_VALID = 0x106C -> cl_bool;
    CL_DEVICE_LUID = 0x106D -> cl_uchar[];
    CL_DEVICE_NODE_MASK = 0x106E -> cl_uint;
    CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES = 0x1073 -> cl_device_integer_dot_product_capabilities;
    CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT = 0x1074 -> cl_device_integer_dot_product_acceleration_properties;
    CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED = 0x1075 -> cl_device_integer_dot_product_acceleration_properties;
    CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS = 0x12B9 -> char*[];
    CL_DEVICE_SPIRV_EXTENSIONS = 0x12BA -> char*[];
    CL_DEVICE_SPIRV_CAPABILITIES = 0x12BB -> cl_uint[];
}

/// Which kinds of integer dot product the hardware accelerates.
struct cl_device_integer_dot_product_acceleration_properties as CLDeviceIntegerDotProductAccelerationProperties {
    cl_bool signed_accelerated;
    cl_bool unsigned_accelerated;
    cl_bool mixed_signedness_accelerated;
    cl_bool accumulating_saturating_signed_accelerated;
    cl_bool accumulating_saturating_unsigned_accelerated;
    cl_bool accumulating_saturating_mixed_signedness_accelerated;
}

/// Asks which work-group size the driver would choose for a launch.
cl_int clGetKernelSuggestedLocalWorkSize(@suggested_size) [inspects kernel];
