// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Buffers that other devices on the bus reach directly. Needs {@code cl_amd_bus_addressable_memory}. */
public final class AMDBusAddressableMemory {
    private AMDBusAddressableMemory() {}

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_BUS_ADDRESSABLE_AMD = 1 << 30;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_EXTERNAL_PHYSICAL_AMD = 1 << 31;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_WAIT_SIGNAL_AMD = 0x4080;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_WRITE_SIGNAL_AMD = 0x4081;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_MAKE_BUFFERS_RESIDENT_AMD = 0x4082;
}
