// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Tells whether the loader may unload a platform's driver. Needs {@code cl_khr_icd_unloadable}. */
public final class KHRICDUnloadable {
    private KHRICDUnloadable() {}

    /** A {@code cl_platform_info} that gives {@code cl_bool}. */
    public static final int CL_PLATFORM_UNLOADABLE_KHR = 0x0921;
}
