/// Sends the output of a kernel's printf to a callback.
class ARMPrintf extension cl_arm_printf;

constants cl_context_properties {
    CL_PRINTF_CALLBACK_ARM = 0x40B0;
    CL_PRINTF_BUFFERSIZE_ARM = 0x40B1;
}

/// Tells which compute units exist and which one runs a work-group.
class ARMCoreID extension cl_arm_core_id;

queries cl_device_info {
    CL_DEVICE_COMPUTE_UNITS_BITFIELD_ARM = 0x40BF -> cl_ulong;
}

/// Chooses the hardware job slot of a queue.
class ARMJobSlotSelection extension cl_arm_job_slot_selection;

constants cl_queue_properties {
    CL_QUEUE_JOB_SLOT_ARM = 0x41E1;
}

queries cl_device_info {
    CL_DEVICE_JOB_SLOTS_ARM = 0x41E0 -> cl_uint;
}

/// Tunes how kernels and work-groups are batched and spread over compute units.
class ARMSchedulingControls extension cl_arm_scheduling_controls;

constants cl_device_scheduling_controls_capabilities_arm {
    CL_DEVICE_SCHEDULING_KERNEL_BATCHING_ARM = 1 << 0;
    CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_ARM = 1 << 1;
    CL_DEVICE_SCHEDULING_WORKGROUP_BATCH_SIZE_MODIFIER_ARM = 1 << 2;
    CL_DEVICE_SCHEDULING_DEFERRED_FLUSH_ARM = 1 << 3;
    CL_DEVICE_SCHEDULING_REGISTER_ALLOCATION_ARM = 1 << 4;
    CL_DEVICE_SCHEDULING_WARP_THROTTLING_ARM = 1 << 5;
    CL_DEVICE_SCHEDULING_COMPUTE_UNIT_BATCH_QUEUE_SIZE_ARM = 1 << 6;
    CL_DEVICE_SCHEDULING_COMPUTE_UNIT_LIMIT_ARM = 1 << 7;
}

constants cl_kernel_exec_info {
    CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_ARM = 0x41E5;
    CL_KERNEL_EXEC_INFO_WORKGROUP_BATCH_SIZE_MODIFIER_ARM = 0x41E6;
    CL_KERNEL_EXEC_INFO_WARP_COUNT_LIMIT_ARM = 0x41E8;
    CL_KERNEL_EXEC_INFO_COMPUTE_UNIT_MAX_QUEUED_BATCHES_ARM = 0x41F1;
}

constants cl_queue_properties {
    CL_QUEUE_KERNEL_BATCHING_ARM = 0x41E7;
    CL_QUEUE_DEFERRED_FLUSH_ARM = 0x41EC;
    CL_QUEUE_COMPUTE_UNIT_LIMIT_ARM = 0x41F3;
}

queries cl_device_info {
    CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_ARM = 0x41E4 -> cl_device_scheduling_controls_capabilities_arm;
    CL_DEVICE_MAX_WARP_COUNT_ARM = 0x41EA -> cl_uint;
    CL_DEVICE_SUPPORTED_REGISTER_ALLOCATIONS_ARM = 0x41EB -> cl_int[];
}

queries cl_kernel_info {
    CL_KERNEL_MAX_WARP_COUNT_ARM = 0x41E9 -> cl_uint;
}

/// Lets a kernel end itself early, and tells why a command ended.
class ARMControlledKernelTermination extension cl_arm_controlled_kernel_termination;

errors {
    CL_COMMAND_TERMINATED_ITSELF_WITH_FAILURE_ARM = -1108;
}

constants cl_device_controlled_termination_capabilities_arm {
    CL_DEVICE_CONTROLLED_TERMINATION_SUCCESS_ARM = 1 << 0;
    CL_DEVICE_CONTROLLED_TERMINATION_FAILURE_ARM = 1 << 1;
    CL_DEVICE_CONTROLLED_TERMINATION_QUERY_ARM = 1 << 2;
}

constants cl_command_termination_reason_arm {
    CL_COMMAND_TERMINATION_COMPLETION_ARM = 0;
    CL_COMMAND_TERMINATION_CONTROLLED_SUCCESS_ARM = 1;
    CL_COMMAND_TERMINATION_CONTROLLED_FAILURE_ARM = 2;
    CL_COMMAND_TERMINATION_ERROR_ARM = 3;
}

queries cl_device_info {
    CL_DEVICE_CONTROLLED_TERMINATION_CAPABILITIES_ARM = 0x41EE -> cl_device_controlled_termination_capabilities_arm;
}

queries cl_event_info {
    CL_EVENT_COMMAND_TERMINATION_REASON_ARM = 0x41ED -> cl_command_termination_reason_arm;
}
