// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Chooses whether the host caches a memory object. Needs {@code cl_img_cached_allocations}. */
public final class IMGCachedAllocations {
    private IMGCachedAllocations() {}

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_USE_UNCACHED_CPU_MEMORY_IMG = 1 << 26;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_USE_CACHED_CPU_MEMORY_IMG = 1 << 27;
}
