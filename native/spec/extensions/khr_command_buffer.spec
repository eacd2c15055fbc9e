/// Commands recorded once and enqueued many times.
class KHRCommandBuffer extension cl_khr_command_buffer;

errors {
    CL_INVALID_COMMAND_BUFFER_KHR = -1138;
    CL_INVALID_SYNC_POINT_WAIT_LIST_KHR = -1139;
    CL_INCOMPATIBLE_COMMAND_QUEUE_KHR = -1140;
}

constants cl_device_command_buffer_capabilities_khr {
    CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR = 1 << 0;
    CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR = 1 << 1;
}

constants cl_command_buffer_properties_khr {
    CL_COMMAND_BUFFER_FLAGS_KHR = 0x1293;
}

constants cl_command_buffer_state_khr {
    CL_COMMAND_BUFFER_STATE_RECORDING_KHR = 0;
    CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR = 1;
}

constants cl_command_type {
    CL_COMMAND_COMMAND_BUFFER_KHR = 0x12A8;
}

queries cl_device_info {
    CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR = 0x129A -> cl_command_queue_properties;
    CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR = 0x12A9 -> cl_device_command_buffer_capabilities_khr;
    CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR = 0x12AA -> cl_command_queue_properties;
}

queries cl_command_buffer_info_khr {
    CL_COMMAND_BUFFER_QUEUES_KHR = 0x1294 -> cl_command_queue[];
    CL_COMMAND_BUFFER_NUM_QUEUES_KHR = 0x1295 -> cl_uint;
    CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR = 0x1296 -> cl_uint;
    CL_COMMAND_BUFFER_STATE_KHR = 0x1297 -> cl_command_buffer_state_khr;
    CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR = 0x1298 -> cl_command_buffer_properties_khr[];
    CL_COMMAND_BUFFER_CONTEXT_KHR = 0x1299 -> cl_context;
}
