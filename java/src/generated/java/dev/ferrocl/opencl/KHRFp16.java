// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Half-precision arithmetic in kernels. Needs {@code cl_khr_fp16}. */
public final class KHRFp16 {
    private KHRFp16() {}

    /** A {@code cl_device_info} that gives {@code cl_device_fp_config}. */
    public static final int CL_DEVICE_HALF_FP_CONFIG = 0x1033;
}
