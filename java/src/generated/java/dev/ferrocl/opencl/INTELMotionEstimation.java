// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** An accelerator that finds motion vectors between two frames. Needs {@code cl_intel_motion_estimation}. */
public final class INTELMotionEstimation {
    private INTELMotionEstimation() {}

    /** A {@code cl_accelerator_type_intel}. */
    public static final int CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_MB_TYPE_16x16_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_MB_TYPE_8x8_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_MB_TYPE_4x4_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_ME_SUBPIXEL_MODE_INTEGER_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_SUBPIXEL_MODE_HPEL_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_SUBPIXEL_MODE_QPEL_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_ME_SAD_ADJUST_MODE_NONE_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_SAD_ADJUST_MODE_HAAR_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL = 0x5;
}
