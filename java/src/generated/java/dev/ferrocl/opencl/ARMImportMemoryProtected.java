// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Imports protected memory. Needs {@code cl_arm_import_memory_protected}. */
public final class ARMImportMemoryProtected {
    private ARMImportMemoryProtected() {}

    /** A {@code cl_import_properties_arm}. */
    public static final int CL_IMPORT_TYPE_PROTECTED_ARM = 0x40B5;
}
