// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Memory imported as an opaque file descriptor. Needs {@code cl_khr_external_memory_opaque_fd}. */
public final class KHRExternalMemoryOpaqueFD {
    private KHRExternalMemoryOpaqueFD() {}

    /** A {@code cl_external_memory_handle_type_khr}. */
    public static final int CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_FD_KHR = 0x2060;
}
