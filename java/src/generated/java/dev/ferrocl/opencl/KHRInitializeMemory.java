// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Contexts that initialize local or private memory before a kernel runs. Needs {@code cl_khr_initialize_memory}. */
public final class KHRInitializeMemory {
    private KHRInitializeMemory() {}

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_MEMORY_INITIALIZE_KHR = 0x2030;

    /** A {@code cl_context_memory_initialize_khr}. */
    public static final int CL_CONTEXT_MEMORY_INITIALIZE_LOCAL_KHR = 1 << 0;

    /** A {@code cl_context_memory_initialize_khr}. */
    public static final int CL_CONTEXT_MEMORY_INITIALIZE_PRIVATE_KHR = 1 << 1;
}
