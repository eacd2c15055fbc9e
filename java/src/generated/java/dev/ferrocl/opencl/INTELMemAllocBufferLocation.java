// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Chooses which of a device's global memories holds an allocation. Needs {@code cl_intel_mem_alloc_buffer_location}. */
public final class INTELMemAllocBufferLocation {
    private INTELMemAllocBufferLocation() {}

    /** A {@code cl_mem_info_intel} that gives {@code cl_uint}. */
    public static final int CL_MEM_ALLOC_BUFFER_LOCATION_INTEL = 0x419E;
}
