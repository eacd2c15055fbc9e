// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Memory imported by Windows handle or name. Needs {@code cl_khr_external_memory_win32}. */
public final class KHRExternalMemoryWin32 {
    private KHRExternalMemoryWin32() {}

    /** A {@code cl_external_memory_handle_type_khr}. */
    public static final int CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KHR = 0x2061;

    /** A {@code cl_external_memory_handle_type_khr}. */
    public static final int CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_KMT_KHR = 0x2062;

    /** A {@code cl_external_memory_handle_type_khr}. */
    public static final int CL_EXTERNAL_MEMORY_HANDLE_OPAQUE_WIN32_NAME_KHR = 0x2069;
}
