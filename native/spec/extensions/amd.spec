/// Hardware details of AMD devices.
class AMDDeviceAttributeQuery extension cl_amd_device_attribute_query;

queries cl_device_info {
    CL_DEVICE_PREFERRED_WORK_GROUP_SIZE_AMD = 0x4030 -> size_t;
    CL_DEVICE_MAX_WORK_GROUP_SIZE_AMD = 0x4031 -> size_t;
    CL_DEVICE_PREFERRED_CONSTANT_BUFFER_SIZE_AMD = 0x4033 -> size_t;
    CL_DEVICE_PCIE_ID_AMD = 0x4034 -> cl_uint;
    CL_DEVICE_PROFILING_TIMER_OFFSET_AMD = 0x4036 -> cl_ulong;
    CL_DEVICE_TOPOLOGY_AMD = 0x4037 -> cl_device_topology_amd;
    CL_DEVICE_BOARD_NAME_AMD = 0x4038 -> char[];
    CL_DEVICE_GLOBAL_FREE_MEMORY_AMD = 0x4039 -> size_t[];
    CL_DEVICE_SIMD_PER_COMPUTE_UNIT_AMD = 0x4040 -> cl_uint;
    CL_DEVICE_SIMD_WIDTH_AMD = 0x4041 -> cl_uint;
    CL_DEVICE_SIMD_INSTRUCTION_WIDTH_AMD = 0x4042 -> cl_uint;
    CL_DEVICE_WAVEFRONT_WIDTH_AMD = 0x4043 -> cl_uint;
    CL_DEVICE_GLOBAL_MEM_CHANNELS_AMD = 0x4044 -> cl_uint;
    CL_DEVICE_GLOBAL_MEM_CHANNEL_BANKS_AMD = 0x4045 -> cl_uint;
    CL_DEVICE_GLOBAL_MEM_CHANNEL_BANK_WIDTH_AMD = 0x4046 -> cl_uint;
    CL_DEVICE_LOCAL_MEM_SIZE_PER_COMPUTE_UNIT_AMD = 0x4047 -> cl_uint;
    CL_DEVICE_LOCAL_MEM_BANKS_AMD = 0x4048 -> cl_uint;
    CL_DEVICE_THREAD_TRACE_SUPPORTED_AMD = 0x4049 -> cl_bool;
    CL_DEVICE_GFXIP_MAJOR_AMD = 0x404A -> cl_uint;
    CL_DEVICE_GFXIP_MINOR_AMD = 0x404B -> cl_uint;
    CL_DEVICE_AVAILABLE_ASYNC_QUEUES_AMD = 0x404C -> cl_uint;
}

/// Where an AMD device sits on the PCIe bus; valid when type is 1.
struct cl_device_topology_amd as CLDeviceTopologyAMD {
    cl_uint type;
    cl_char unused[17];
    cl_uchar bus;
    cl_uchar device;
    cl_uchar function;
}

/// Buffers in device memory that the host can see.
class AMDDeviceMemoryFlags extension cl_amd_device_memory_flags;

constants cl_mem_flags {
    CL_MEM_USE_PERSISTENT_MEM_AMD = 1 << 6 [unlisted];
}

/// Buffers that other devices on the bus reach directly.
class AMDBusAddressableMemory extension cl_amd_bus_addressable_memory;

constants cl_mem_flags {
    CL_MEM_BUS_ADDRESSABLE_AMD = 1 << 30 [unlisted];
    CL_MEM_EXTERNAL_PHYSICAL_AMD = 1 << 31 [unlisted];
}

constants cl_command_type {
    CL_COMMAND_WAIT_SIGNAL_AMD = 0x4080 [unlisted];
    CL_COMMAND_WRITE_SIGNAL_AMD = 0x4081 [unlisted];
    CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD = 0x4082 [unlisted];
}

/// Contexts that compile for AMD devices that are not installed.
class AMDOfflineDevices extension cl_amd_offline_devices;

constants cl_context_properties {
    CL_CONTEXT_OFFLINE_DEVICES_AMD = 0x403F [unlisted];
}
