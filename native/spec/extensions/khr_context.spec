/// Contexts that initialize local or private memory before a kernel runs.
class KHRInitializeMemory extension cl_khr_initialize_memory;

constants cl_context_properties {
    // The registry's value; LWJGL 2 has 0x200E.
    CL_CONTEXT_MEMORY_INITIALIZE_KHR = 0x2030;
}

constants cl_context_memory_initialize_khr {
    CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR = 1 << 0;
    CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR = 1 << 1;
}

/// Abandons all the work of a context.
class KHRTerminateContext extension cl_khr_terminate_context;

errors {
    CL_CONTEXT_TERMINATED_KHR = -1121;
}

constants cl_context_properties {
    // The registry's value; LWJGL 2 has 0x2010.
    CL_CONTEXT_TERMINATE_KHR = 0x2032;
}

constants cl_device_terminate_capability_khr {
    CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR = 1 << 0;
}

queries cl_device_info {
    // The registry's value; LWJGL 2 has 0x200F.
    CL_DEVICE_TERMINATE_CAPABILITY_KHR = 0x2031 -> cl_device_terminate_capability_khr;
}

/// Abandons a context's pending work. Only queries and releases work afterwards.
cl_int clTerminateContextKHR(cl_context context);
