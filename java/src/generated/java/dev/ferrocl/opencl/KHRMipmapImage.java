// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Images with mip levels, and samplers that choose among them. Needs {@code cl_khr_mipmap_image}. */
public final class KHRMipmapImage {
    private KHRMipmapImage() {}

    /** A {@code cl_sampler_properties}. */
    public static final int CL_SAMPLER_MIP_FILTER_MODE_KHR = 0x1155;

    /** A {@code cl_sampler_properties}. */
    public static final int CL_SAMPLER_LOD_MIN_KHR = 0x1156;

    /** A {@code cl_sampler_properties}. */
    public static final int CL_SAMPLER_LOD_MAX_KHR = 0x1157;
}
