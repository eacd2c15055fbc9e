// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Chooses where a buffer is placed and how it is cached. Needs {@code cl_img_mem_properties}. */
public final class IMGMemProperties {
    private IMGMemProperties() {}

    /** A {@code cl_mem_properties}. */
    public static final int CL_MEM_ALLOC_FLAGS_IMG = 0x40D7;

    /** A {@code cl_mem_alloc_flags_img}. */
    public static final int CL_MEM_ALLOC_RELAX_REQUIREMENTS_IMG = 1 << 0;

    /** A {@code cl_mem_alloc_flags_img}. */
    public static final int CL_MEM_ALLOC_GPU_WRITE_COMBINE_IMG = 1 << 1;

    /** A {@code cl_mem_alloc_flags_img}. */
    public static final int CL_MEM_ALLOC_GPU_CACHED_IMG = 1 << 2;

    /** A {@code cl_mem_alloc_flags_img}. */
    public static final int CL_MEM_ALLOC_CPU_LOCAL_IMG = 1 << 3;

    /** A {@code cl_mem_alloc_flags_img}. */
    public static final int CL_MEM_ALLOC_GPU_LOCAL_IMG = 1 << 4;

    /** A {@code cl_mem_alloc_flags_img}. */
    public static final int CL_MEM_ALLOC_GPU_PRIVATE_IMG = 1 << 5;

    /** A {@code cl_device_info} that gives {@code cl_mem_alloc_flags_img}. */
    public static final int CL_DEVICE_MEMORY_CAPABILITIES_IMG = 0x40D8;
}
