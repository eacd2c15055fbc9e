// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Sends the driver's performance hints to the context callback. Needs {@code cl_intel_driver_diagnostics}. */
public final class INTELDriverDiagnostics {
    private INTELDriverDiagnostics() {}

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_SHOW_DIAGNOSTICS_INTEL = 0x4106;

    /** A {@code cl_diagnostic_verbose_level_intel}. */
    public static final int CL_CONTEXT_DIAGNOSTICS_LEVEL_ALL_INTEL = 0xFF;

    /** A {@code cl_diagnostic_verbose_level_intel}. */
    public static final int CL_CONTEXT_DIAGNOSTICS_LEVEL_GOOD_INTEL = 1 << 0;

    /** A {@code cl_diagnostic_verbose_level_intel}. */
    public static final int CL_CONTEXT_DIAGNOSTICS_LEVEL_BAD_INTEL = 1 << 1;

    /** A {@code cl_diagnostic_verbose_level_intel}. */
    public static final int CL_CONTEXT_DIAGNOSTICS_LEVEL_NEUTRAL_INTEL = 1 << 2;
}
