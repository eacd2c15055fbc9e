// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Buffers allocated in protected memory. Needs {@code cl_arm_protected_memory_allocation}. */
public final class ARMProtectedMemoryAllocation {
    private ARMProtectedMemoryAllocation() {}

    /** A {@code cl_mem_flags}. */
    public static final long CL_MEM_PROTECTED_ALLOC_ARM = 1L << 36;
}
