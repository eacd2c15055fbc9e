// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Memory objects whose contents never change after creation. Needs {@code cl_ext_immutable_memory_objects}. */
public final class EXTImmutableMemoryObjects {
    private EXTImmutableMemoryObjects() {}

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_IMMUTABLE_EXT = 1 << 6;
}
