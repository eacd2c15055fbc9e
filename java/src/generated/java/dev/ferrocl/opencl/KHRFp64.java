// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Double-precision arithmetic in kernels. Needs {@code cl_khr_fp64}. */
public final class KHRFp64 {
    private KHRFp64() {}

    /** A {@code cl_device_info} that gives {@code cl_device_fp_config}. */
    public static final int CL_DEVICE_DOUBLE_FP_CONFIG = 0x1032;
}
