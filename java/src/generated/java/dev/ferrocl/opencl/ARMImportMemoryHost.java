// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Imports memory of the host process. Needs {@code cl_arm_import_memory_host}. */
public final class ARMImportMemoryHost {
    private ARMImportMemoryHost() {}

    /** A {@code cl_import_properties_arm}. */
    public static final int CL_IMPORT_TYPE_HOST_ARM = 0x40B3;
}
