// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Sends the output of a kernel's printf to a callback. Needs {@code cl_arm_printf}. */
public final class ARMPrintf {
    private ARMPrintf() {}

    /** A {@code cl_context_properties}. */
    public static final int CL_PRINTF_CALLBACK_ARM = 0x40B0;

    /** A {@code cl_context_properties}. */
    public static final int CL_PRINTF_BUFFERSIZE_ARM = 0x40B1;
}
