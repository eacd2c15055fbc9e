// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Semaphores shared as opaque file descriptors. Needs {@code cl_khr_external_semaphore_opaque_fd}. */
public final class KHRExternalSemaphoreOpaqueFD {
    private KHRExternalSemaphoreOpaqueFD() {}

    /** A {@code cl_external_semaphore_handle_type_khr}. */
    public static final int CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR = 0x2055;
}
