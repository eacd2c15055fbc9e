// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Programs made from SPIR, the forerunner of SPIR-V. Needs {@code cl_khr_spir}. */
public final class KHRSPIR {
    private KHRSPIR() {}

    /** A {@code cl_program_binary_type}. */
    public static final int CL_PROGRAM_BINARY_TYPE_INTERMEDIATE = 0x40E1;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_SPIR_VERSIONS = 0x40E0;
}
