// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Versions as numbers, for platforms, devices, extensions and built-in kernels. Needs {@code cl_khr_extended_versioning}. */
public final class KHRExtendedVersioning {
    private KHRExtendedVersioning() {}

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_MAJOR_BITS_KHR = 10;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_MINOR_BITS_KHR = 10;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_PATCH_BITS_KHR = 12;

    /** A {@code cl_uint}. */
    public static final int CL_NAME_VERSION_MAX_NAME_SIZE_KHR = 64;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_MAJOR_MASK_KHR = 0x3FF;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_MINOR_MASK_KHR = 0x3FF;

    /** A {@code cl_uint}. */
    public static final int CL_VERSION_PATCH_MASK_KHR = 0xFFF;

    /** A {@code cl_platform_info} that gives {@code cl_version_khr}. */
    public static final int CL_PLATFORM_NUMERIC_VERSION_KHR = 0x0906;

    /** A {@code cl_platform_info} that gives {@code cl_name_version_khr[]}. */
    public static final int CL_PLATFORM_EXTENSIONS_WITH_VERSION_KHR = 0x0907;

    /** A {@code cl_device_info} that gives {@code cl_version_khr}. */
    public static final int CL_DEVICE_NUMERIC_VERSION_KHR = 0x105E;

    /** A {@code cl_device_info} that gives {@code cl_version_khr}. */
    public static final int CL_DEVICE_OPENCL_C_NUMERIC_VERSION_KHR = 0x105F;

    /** A {@code cl_device_info} that gives {@code cl_name_version_khr[]}. */
    public static final int CL_DEVICE_EXTENSIONS_WITH_VERSION_KHR = 0x1060;

    /** A {@code cl_device_info} that gives {@code cl_name_version_khr[]}. */
    public static final int CL_DEVICE_ILS_WITH_VERSION_KHR = 0x1061;

    /** A {@code cl_device_info} that gives {@code cl_name_version_khr[]}. */
    public static final int CL_DEVICE_BUILT_IN_KERNELS_WITH_VERSION_KHR = 0x1062;
}
