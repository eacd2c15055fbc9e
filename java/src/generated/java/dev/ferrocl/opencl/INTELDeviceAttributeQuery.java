// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Hardware details of Intel devices. Needs {@code cl_intel_device_attribute_query}. */
public final class INTELDeviceAttributeQuery {
    private INTELDeviceAttributeQuery() {}

    /** A {@code cl_device_feature_capabilities_intel}. */
    public static final int CL_DEVICE_FEATURE_FLAG_DP4A_INTEL = 1 << 0;

    /** A {@code cl_device_feature_capabilities_intel}. */
    public static final int CL_DEVICE_FEATURE_FLAG_DPAS_INTEL = 1 << 1;

    /** A {@code cl_device_info} that gives {@code cl_version}. */
    public static final int CL_DEVICE_IP_VERSION_INTEL = 0x4250;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_ID_INTEL = 0x4251;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NUM_SLICES_INTEL = 0x4252;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NUM_SUB_SLICES_PER_SLICE_INTEL = 0x4253;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NUM_EUS_PER_SUB_SLICE_INTEL = 0x4254;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NUM_THREADS_PER_EU_INTEL = 0x4255;

    /** A {@code cl_device_info} that gives {@code cl_device_feature_capabilities_intel}. */
    public static final int CL_DEVICE_FEATURE_CAPABILITIES_INTEL = 0x4256;
}
