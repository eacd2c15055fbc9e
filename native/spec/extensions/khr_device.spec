/// Half-precision arithmetic in kernels.
class KHRFp16 extension cl_khr_fp16;

queries cl_device_info {
    CL_DEVICE_HALF_FP_CONFIG = 0x1033 -> cl_device_fp_config;
}

/// Double-precision arithmetic in kernels.
class KHRFp64 extension cl_khr_fp64;

queries cl_device_info {
    CL_DEVICE_DOUBLE_FP_CONFIG = 0x1032 -> cl_device_fp_config;
}

/// Identifiers that match a device and its driver across processes and APIs.
class KHRDeviceUUID extension cl_khr_device_uuid;

constants cl_uint {
    CL_UUID_SIZE_KHR = 16;
    CL_LUID_SIZE_KHR = 8;
}

queries cl_device_info {
    CL_DEVICE_UUID_KHR = 0x106A -> cl_uchar[];
    CL_DRIVER_UUID_KHR = 0x106B -> cl_uchar[];
    CL_DEVICE_LUID_VALID_KHR = 0x106C -> cl_bool;
    CL_DEVICE_LUID_KHR = 0x106D -> cl_uchar[];
    CL_DEVICE_NODE_MASK_KHR = 0x106E -> cl_uint;
}

/// The PCI address of a device.
class KHRPCIBusInfo extension cl_khr_pci_bus_info;

queries cl_device_info {
    CL_DEVICE_PCI_BUS_INFO_KHR = 0x410F -> cl_device_pci_bus_info_khr;
}

/// Where a device sits on the PCI bus.
struct cl_device_pci_bus_info_khr as CLDevicePciBusInfoKHR {
    cl_uint pci_domain;
    cl_uint pci_bus;
    cl_uint pci_device;
    cl_uint pci_function;
}

/// Versions as numbers, for platforms, devices, extensions and built-in kernels.
class KHRExtendedVersioning extension cl_khr_extended_versioning;

constants cl_uint {
    CL_VERSION_MAJOR_BITS_KHR = 10;
    CL_VERSION_MINOR_BITS_KHR = 10;
    CL_VERSION_PATCH_BITS_KHR = 12;
    CL_NAME_VERSION_MAX_NAME_SIZE_KHR = 64;
    CL_VERSION_MAJOR_MASK_KHR = 0x3FF;
    CL_VERSION_MINOR_MASK_KHR = 0x3FF;
    CL_VERSION_PATCH_MASK_KHR = 0xFFF;
}

queries cl_platform_info {
    CL_PLATFORM_NUMERIC_VERSION_KHR = 0x0906 -> cl_version_khr;
    CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR = 0x0907 -> cl_name_version_khr[];
}

queries cl_device_info {
    CL_DEVICE_NUMERIC_VERSION_KHR = 0x105E -> cl_version_khr;
    CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR = 0x105F -> cl_version_khr;
    CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR = 0x1060 -> cl_name_version_khr[];
    CL_DEVICE_ILS_WITH_VERSION_KHR = 0x1061 -> cl_name_version_khr[];
    CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR = 0x1062 -> cl_name_version_khr[];
}

/// The name and version of an extension, feature, language or built-in kernel.
struct cl_name_version_khr as CLNameVersionKHR {
    cl_version_khr version;
    char name[64];
}

/// Dot products of 8-bit integer vectors in kernels.
class KHRIntegerDotProduct extension cl_khr_integer_dot_product;

constants cl_device_integer_dot_product_capabilities_khr {
    CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR = 1 << 1;
    CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR = 1 << 0;
}

queries cl_device_info {
    CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR = 0x1073 -> cl_device_integer_dot_product_capabilities_khr;
    CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR = 0x1074 -> cl_device_integer_dot_product_acceleration_properties_khr;
    CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR = 0x1075 -> cl_device_integer_dot_product_acceleration_properties_khr;
}

/// Which kinds of integer dot product the hardware accelerates.
struct cl_device_integer_dot_product_acceleration_properties_khr as CLDeviceIntegerDotProductAccelerationPropertiesKHR {
    cl_bool signed_accelerated;
    cl_bool unsigned_accelerated;
    cl_bool mixed_signedness_accelerated;
    cl_bool accumulating_saturating_signed_accelerated;
    cl_bool accumulating_saturating_unsigned_accelerated;
    cl_bool accumulating_saturating_mixed_signedness_accelerated;
}

/// Clocks that a kernel can read.
class KHRKernelClock extension cl_khr_kernel_clock;

constants cl_device_kernel_clock_capabilities_khr {
    CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR = 1 << 0;
    CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR = 1 << 1;
    CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR = 1 << 2;
}

queries cl_device_info {
    CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR = 0x1076 -> cl_device_kernel_clock_capabilities_khr;
}
