/// Sub-devices before OpenCL 1.2.
class EXTDeviceFission extension cl_ext_device_fission;

errors {
    CL_DEVICE_PARTITION_FAILED_EXT = -1057;
    CL_INVALID_PARTITION_COUNT_EXT = -1058;
    CL_INVALID_PARTITION_NAME_EXT = -1059;
}

constants cl_device_partition_property_ext {
    CL_DEVICE_PARTITION_EQUALLY_EXT = 0x4050;
    CL_DEVICE_PARTITION_BY_COUNTS_EXT = 0x4051;
    CL_DEVICE_PARTITION_BY_NAMES_EXT = 0x4052;
    CL_DEVICE_PARTITION_BY_AFFINITY_DOMAIN_EXT = 0x4053;
    CL_AFFINITY_DOMAIN_L1_CACHE_EXT = 0x1;
    CL_AFFINITY_DOMAIN_L2_CACHE_EXT = 0x2;
    CL_AFFINITY_DOMAIN_L3_CACHE_EXT = 0x3;
    CL_AFFINITY_DOMAIN_L4_CACHE_EXT = 0x4;
    CL_AFFINITY_DOMAIN_NUMA_EXT = 0x10;
    CL_AFFINITY_DOMAIN_NEXT_FISSIONABLE_EXT = 0x100;
    CL_PROPERTIES_LIST_END_EXT = 0;
    CL_PARTITION_BY_COUNTS_LIST_END_EXT = 0;
    CL_PARTITION_BY_NAMES_LIST_END_EXT = -1;
}

queries cl_device_info {
    CL_DEVICE_PARENT_DEVICE_EXT = 0x4054 -> cl_device_id;
    CL_DEVICE_PARTITION_TYPES_EXT = 0x4055 -> cl_device_partition_property_ext[];
    // LWJGL 2's spelling of CL_DEVICE_PARTITION_TYPES_EXT.
    CL_DEVICE_PARITION_TYPES_EXT = 0x4055 -> cl_device_partition_property_ext[] [unlisted];
    CL_DEVICE_AFFINITY_DOMAINS_EXT = 0x4056 -> cl_device_partition_property_ext[];
    CL_DEVICE_REFERENCE_COUNT_EXT = 0x4057 -> cl_uint;
    CL_DEVICE_PARTITION_STYLE_EXT = 0x4058 -> cl_device_partition_property_ext[];
}

/// Partitions a device.
cl_int clCreateSubDevicesEXT(
    cl_device_id in_device, const cl_device_partition_property_ext *properties [terminated],
    cl_uint num_entries [count out_devices], cl_device_id *out_devices [out, created, filled num_devices, optional],
    cl_uint *num_devices [out, optional]) [initialises];

/// Adds a reference to a sub-device.
cl_int clRetainDeviceEXT(cl_device_id device) [retains];

/// Drops a reference to a sub-device. A whole device is not affected.
cl_int clReleaseDeviceEXT(cl_device_id device) [releases];

/// 32-bit atomic counters in kernels.
class EXTAtomicCounters32 extension cl_ext_atomic_counters_32;

queries cl_device_info {
    CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT = 0x4032 -> cl_uint [unlisted];
}

/// 64-bit atomic counters in kernels.
class EXTAtomicCounters64 extension cl_ext_atomic_counters_64;

queries cl_device_info {
    CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT = 0x4032 -> cl_uint [unlisted];
}

/// Atomic operations on floating-point values in kernels.
class EXTFloatAtomics extension cl_ext_float_atomics;

constants cl_device_fp_atomic_capabilities_ext {
    CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT = 1 << 0;
    CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT = 1 << 1;
    CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT = 1 << 2;
    CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT = 1 << 16;
    CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT = 1 << 17;
    CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT = 1 << 18;
}

queries cl_device_info {
    CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT = 0x4231 -> cl_device_fp_atomic_capabilities_ext;
    CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT = 0x4232 -> cl_device_fp_atomic_capabilities_ext;
    CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT = 0x4233 -> cl_device_fp_atomic_capabilities_ext;
}

/// Programs written in C++ for OpenCL.
class EXTCXXForOpenCL extension cl_ext_cxx_for_opencl;

queries cl_device_info {
    CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT = 0x4230 -> cl_version;
}
