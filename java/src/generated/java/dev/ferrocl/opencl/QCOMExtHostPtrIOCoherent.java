// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Outside allocations that stay coherent with the host's caches. Needs {@code cl_qcom_ext_host_ptr_iocoherent}. */
public final class QCOMExtHostPtrIOCoherent {
    private QCOMExtHostPtrIOCoherent() {}

    /** A {@code cl_uint}. */
    public static final int CL_MEM_HOST_IOCOHERENT_QCOM = 0x40A9;
}
