// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Clocks that a kernel can read. Needs {@code cl_khr_kernel_clock}. */
public final class KHRKernelClock {
    private KHRKernelClock() {}

    /** A {@code cl_device_kernel_clock_capabilities_khr}. */
    public static final int CL_DEVICE_KERNEL_CLOCK_SCOPE_DEVICE_KHR = 1 << 0;

    /** A {@code cl_device_kernel_clock_capabilities_khr}. */
    public static final int CL_DEVICE_KERNEL_CLOCK_SCOPE_WORK_GROUP_KHR = 1 << 1;

    /** A {@code cl_device_kernel_clock_capabilities_khr}. */
    public static final int CL_DEVICE_KERNEL_CLOCK_SCOPE_SUB_GROUP_KHR = 1 << 2;

    /** A {@code cl_device_info} that gives {@code cl_device_kernel_clock_capabilities_khr}. */
    public static final int CL_DEVICE_KERNEL_CLOCK_CAPABILITIES_KHR = 0x1076;
}
