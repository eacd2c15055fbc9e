// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Buffers in device memory that the host can see. Needs {@code cl_amd_device_memory_flags}. */
public final class AMDDeviceMemoryFlags {
    private AMDDeviceMemoryFlags() {}

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_USE_PERSISTENT_MEM_AMD = 1 << 6;
}
