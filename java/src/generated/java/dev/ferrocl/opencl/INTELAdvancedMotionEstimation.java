// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Motion estimation with costs, skip checks and intra prediction. Needs {@code cl_intel_advanced_motion_estimation}. */
public final class INTELAdvancedMotionEstimation {
    private INTELAdvancedMotionEstimation() {}

    /** A {@code cl_uint}. */
    public static final int CL_ME_VERSION_LEGACY_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_VERSION_ADVANCED_VER_1_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_VERSION_ADVANCED_VER_2_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL = 0x4;

    /** A {@code cl_uint}. */
    public static final int CL_ME_COST_PENALTY_NONE_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_COST_PENALTY_LOW_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_COST_PENALTY_NORMAL_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_ME_COST_PENALTY_HIGH_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_ME_COST_PRECISION_QPEL_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_COST_PRECISION_HPEL_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_COST_PRECISION_PEL_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_ME_COST_PRECISION_DPEL_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL = 0x4;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL = 0x4;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL = 0x5;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL = 0x6;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL = 0x7;

    /** A {@code cl_uint}. */
    public static final int CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL = 0x8;

    /** A {@code cl_uint}. */
    public static final int CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_ME_FORWARD_INPUT_MODE_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_ME_BACKWARD_INPUT_MODE_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_ME_BIDIRECTION_INPUT_MODE_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_ME_BIDIR_WEIGHT_QUARTER_INTEL = 16;

    /** A {@code cl_uint}. */
    public static final int CL_ME_BIDIR_WEIGHT_THIRD_INTEL = 21;

    /** A {@code cl_uint}. */
    public static final int CL_ME_BIDIR_WEIGHT_HALF_INTEL = 32;

    /** A {@code cl_uint}. */
    public static final int CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL = 43;

    /** A {@code cl_uint}. */
    public static final int CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL = 48;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_ME_VERSION_INTEL = 0x407E;
}
