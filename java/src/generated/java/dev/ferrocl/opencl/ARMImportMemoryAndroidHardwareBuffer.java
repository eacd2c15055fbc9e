// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Imports an Android hardware buffer. Needs {@code cl_arm_import_memory_android_hardware_buffer}. */
public final class ARMImportMemoryAndroidHardwareBuffer {
    private ARMImportMemoryAndroidHardwareBuffer() {}

    /** A {@code cl_import_properties_arm}. */
    public static final int CL_IMPORT_TYPE_ANDROID_HARDWARE_BUFFER_ARM = 0x41E2;

    /** A {@code cl_import_properties_arm}. */
    public static final int CL_IMPORT_ANDROID_HARDWARE_BUFFER_PLANE_INDEX_ARM = 0x41EF;

    /** A {@code cl_import_properties_arm}. */
    public static final int CL_IMPORT_ANDROID_HARDWARE_BUFFER_LAYER_INDEX_ARM = 0x41F0;

    /** A {@code size_t}. */
    public static final long CL_IMPORT_MEMORY_WHOLE_ALLOCATION_ARM = -1L;
}
