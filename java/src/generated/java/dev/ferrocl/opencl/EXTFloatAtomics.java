// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Atomic operations on floating-point values in kernels. Needs {@code cl_ext_float_atomics}. */
public final class EXTFloatAtomics {
    private EXTFloatAtomics() {}

    /** A {@code cl_device_fp_atomic_capabilities_ext}. */
    public static final int CL_DEVICE_GLOBAL_FP_ATOMIC_LOAD_STORE_EXT = 1 << 0;

    /** A {@code cl_device_fp_atomic_capabilities_ext}. */
    public static final int CL_DEVICE_GLOBAL_FP_ATOMIC_ADD_EXT = 1 << 1;

    /** A {@code cl_device_fp_atomic_capabilities_ext}. */
    public static final int CL_DEVICE_GLOBAL_FP_ATOMIC_MIN_MAX_EXT = 1 << 2;

    /** A {@code cl_device_fp_atomic_capabilities_ext}. */
    public static final int CL_DEVICE_LOCAL_FP_ATOMIC_LOAD_STORE_EXT = 1 << 16;

    /** A {@code cl_device_fp_atomic_capabilities_ext}. */
    public static final int CL_DEVICE_LOCAL_FP_ATOMIC_ADD_EXT = 1 << 17;

    /** A {@code cl_device_fp_atomic_capabilities_ext}. */
    public static final int CL_DEVICE_LOCAL_FP_ATOMIC_MIN_MAX_EXT = 1 << 18;

    /** A {@code cl_device_info} that gives {@code cl_device_fp_atomic_capabilities_ext}. */
    public static final int CL_DEVICE_SINGLE_FP_ATOMIC_CAPABILITIES_EXT = 0x4231;

    /** A {@code cl_device_info} that gives {@code cl_device_fp_atomic_capabilities_ext}. */
    public static final int CL_DEVICE_DOUBLE_FP_ATOMIC_CAPABILITIES_EXT = 0x4232;

    /** A {@code cl_device_info} that gives {@code cl_device_fp_atomic_capabilities_ext}. */
    public static final int CL_DEVICE_HALF_FP_ATOMIC_CAPABILITIES_EXT = 0x4233;
}
