/// Sub-groups, and queries for their size and number, before OpenCL 2.1.
class KHRSubgroups extension cl_khr_subgroups;

queries cl_kernel_sub_group_info {
    CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR = 0x2033 -> size_t;
    CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR = 0x2034 -> size_t;
}

/// Queries how a kernel divides into sub-groups.
cl_int clGetKernelSubGroupInfoKHR(@sub_group_query);

/// Barriers for some of the sub-groups in a work-group.
class KHRSubgroupNamedBarrier extension cl_khr_subgroup_named_barrier;

queries cl_device_info {
    CL_DEVICE_MAX_NAMED_BARRIER_COUNT_KHR = 0x2035 -> cl_uint;
}

/// The work-group size that the driver would choose for a launch.
class KHRSuggestedLocalWorkSize extension cl_khr_suggested_local_work_size;

/// Asks which work-group size the driver would choose for a launch.
cl_int clGetKernelSuggestedLocalWorkSizeKHR(@suggested_size) [inspects kernel];
