// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Memory objects that stay in host memory. Needs {@code cl_intel_mem_force_host_memory}. */
public final class INTELMemForceHostMemory {
    private INTELMemForceHostMemory() {}

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_FORCE_HOST_MEMORY_INTEL = 1 << 20;
}
