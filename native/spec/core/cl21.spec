/// OpenCL 2.1: SPIR-V programs, sub-group queries, kernel cloning and host timers.
class CL21 version 2.1;

constants cl_int {
    CL_VERSION_2_1 = 1;
}

constants cl_channel_type {
    CL_UNORM_INT_101010_2 = 0x10E0;
}

queries cl_platform_info {
    CL_PLATFORM_HOST_TIMER_RESOLUTION = 0x0905 -> cl_ulong;
}

queries cl_device_info {
    CL_DEVICE_IL_VERSION = 0x105B -> char[];
    CL_DEVICE_MAX_NUM_SUB_GROUPS = 0x105C -> cl_uint;
    CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS = 0x105D -> cl_bool;
}

queries cl_command_queue_info {
    CL_QUEUE_DEVICE_DEFAULT = 0x1095 -> cl_command_queue;
}

queries cl_program_info {
    // Binary, though the specification calls it char[].
    CL_PROGRAM_IL = 0x1169 -> uchar[];
}

queries cl_kernel_sub_group_info {
    CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT = 0x11B8 -> size_t[];
    CL_KERNEL_MAX_NUM_SUB_GROUPS = 0x11B9 -> size_t;
    CL_KERNEL_COMPILE_NUM_SUB_GROUPS = 0x11BA -> size_t;
    CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE = 0x2033 -> size_t;
    CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE = 0x2034 -> size_t;
}

/// Replaces a device's default on-device queue.
cl_int clSetDefaultDeviceCommandQueue(cl_context context, cl_device_id device, cl_command_queue command_queue)
    [needs device_queues];

/// Reads the device's and the host's clock at nearly one instant, in nanoseconds.
cl_int clGetDeviceAndHostTimer(cl_device_id device, cl_ulong *device_timestamp [out], cl_ulong *host_timestamp [out])
    [needs host_timer];

/// Reads the host's clock as the device sees it, in nanoseconds.
cl_int clGetHostTimer(cl_device_id device, cl_ulong *host_timestamp [out]) [needs host_timer];

/// Creates a program from SPIR-V or another intermediate language.
cl_program clCreateProgramWithIL(cl_context context, const void *il [data, kept call], size_t length [size il], @errcode)
    [needs il, initialises, guard intermediateLanguage il];

/// Copies a kernel with its arguments.
cl_kernel clCloneKernel(cl_kernel source_kernel, @errcode) [by_hand];

/// Queries how a kernel divides into sub-groups.
cl_int clGetKernelSubGroupInfo(@sub_group_query) [needs sub_groups];

/// Moves ranges of shared memory to the queue's device or to the host. A size of 0, or no sizes, means a whole allocation.
cl_int clEnqueueSVMMigrateMem(
    cl_command_queue command_queue,
    cl_uint num_svm_pointers [count svm_pointers], const void **svm_pointers [shared, kept command, as array],
    const size_t *sizes [length num_svm_pointers, optional], cl_mem_migration_flags flags, @wait_list_and_event)
    [needs svm, by_hand];
