// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Properties that set the caching and the device of a memory object. Needs {@code cl_intel_create_mem_object_properties}. */
public final class INTELCreateMemObjectProperties {
    private INTELCreateMemObjectProperties() {}

    /** A {@code cl_mem_properties}. */
    public static final int CL_MEM_LOCALLY_UNCACHED_RESOURCE_INTEL = 0x4218;

    /** A {@code cl_mem_properties}. */
    public static final int CL_MEM_DEVICE_ID_INTEL = 0x4219;
}
