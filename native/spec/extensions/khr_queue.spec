/// Queues made from property lists before OpenCL 2.0.
class KHRCreateCommandQueue extension cl_khr_create_command_queue;

/// Creates a queue from a list of properties.
cl_command_queue clCreateCommandQueueWithPropertiesKHR(
    cl_context context, cl_device_id device, const cl_queue_properties_khr *properties [pairs, optional], @errcode);

/// Asks for a queue to be scheduled ahead of others, or behind them.
class KHRPriorityHints extension cl_khr_priority_hints;

constants cl_queue_properties {
    CL_QUEUE_PRIORITY_KHR = 0x1096;
}

constants cl_queue_priority_khr {
    CL_QUEUE_PRIORITY_HIGH_KHR = 1 << 0;
    CL_QUEUE_PRIORITY_MED_KHR = 1 << 1;
    CL_QUEUE_PRIORITY_LOW_KHR = 1 << 2;
}

/// Asks for a queue to favour speed or low power.
class KHRThrottleHints extension cl_khr_throttle_hints;

constants cl_queue_properties {
    CL_QUEUE_THROTTLE_KHR = 0x1097;
}

constants cl_queue_throttle_khr {
    CL_QUEUE_THROTTLE_HIGH_KHR = 1 << 0;
    CL_QUEUE_THROTTLE_MED_KHR = 1 << 1;
    CL_QUEUE_THROTTLE_LOW_KHR = 1 << 2;
}
