/// Hardware details of Intel devices.
class INTELDeviceAttributeQuery extension cl_intel_device_attribute_query;

constants cl_device_feature_capabilities_intel {
    CL_DEVICE_FEATURE_FLAG_DP4A_INTEL = 1 << 0;
    CL_DEVICE_FEATURE_FLAG_DPAS_INTEL = 1 << 1;
}

queries cl_device_info {
    CL_DEVICE_IP_VERSION_INTEL = 0x4250 -> cl_version;
    CL_DEVICE_ID_INTEL = 0x4251 -> cl_uint;
    CL_DEVICE_NUM_SLICES_INTEL = 0x4252 -> cl_uint;
    CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL = 0x4253 -> cl_uint;
    CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL = 0x4254 -> cl_uint;
    CL_DEVICE_NUM_THREADS_PER_EU_INTEL = 0x4255 -> cl_uint;
    CL_DEVICE_FEATURE_CAPABILITIES_INTEL = 0x4256 -> cl_device_feature_capabilities_intel;
}

/// Sub-devices made from chosen compute units.
class INTELDevicePartitionByNames extension cl_intel_device_partition_by_names;

constants cl_device_partition_property {
    CL_DEVICE_PARTITION_BY_NAMES_INTEL = 0x4052;
    CL_PARTITION_BY_NAMES_LIST_END_INTEL = -1L;
}

/// Sends the driver's performance hints to the context callback.
class INTELDriverDiagnostics extension cl_intel_driver_diagnostics;

constants cl_context_properties {
    CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL = 0x4106;
}

constants cl_diagnostic_verbose_level_intel {
    CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL = 0xFF;
    CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL = 1 << 0;
    CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL = 1 << 1;
    CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL = 1 << 2;
}

/// Kernels compiled for a chosen sub-group size.
class INTELRequiredSubgroupSize extension cl_intel_required_subgroup_size;

queries cl_device_info {
    CL_DEVICE_SUB_GROUP_SIZES_INTEL = 0x4108 -> size_t[];
}

queries cl_kernel_work_group_info {
    CL_KERNEL_SPILL_MEM_SIZE_INTEL = 0x4109 -> cl_ulong;
}

queries cl_kernel_sub_group_info {
    CL_KERNEL_COMPILE_SUB_GROUP_SIZE_INTEL = 0x410A -> size_t;
}
