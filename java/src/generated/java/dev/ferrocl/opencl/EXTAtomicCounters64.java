// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** 64-bit atomic counters in kernels. Needs {@code cl_ext_atomic_counters_64}. */
public final class EXTAtomicCounters64 {
    private EXTAtomicCounters64() {}

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_ATOMIC_COUNTERS_EXT = 0x4032;
}
