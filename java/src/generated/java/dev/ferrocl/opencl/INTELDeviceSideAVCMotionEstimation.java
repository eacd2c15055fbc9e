// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** AVC motion estimation called from kernels. Needs {@code cl_intel_device_side_avc_motion_estimation}. */
public final class INTELDeviceSideAVCMotionEstimation {
    private INTELDeviceSideAVCMotionEstimation() {}

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_VERSION_0_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_VERSION_1_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MAJOR_16x16_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MAJOR_16x8_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MAJOR_8x16_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MAJOR_8x8_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MINOR_8x8_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MINOR_8x4_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MINOR_4x8_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MINOR_4x4_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MAJOR_FORWARD_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MAJOR_BACKWARD_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_MAJOR_BIDIRECTIONAL_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_PARTITION_MASK_ALL_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_PARTITION_MASK_16x16_INTEL = 0x7E;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_PARTITION_MASK_16x8_INTEL = 0x7D;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_PARTITION_MASK_8x16_INTEL = 0x7B;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_PARTITION_MASK_8x8_INTEL = 0x77;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_PARTITION_MASK_8x4_INTEL = 0x6F;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_PARTITION_MASK_4x8_INTEL = 0x5F;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_PARTITION_MASK_4x4_INTEL = 0x3F;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_EXHAUSTIVE_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_SMALL_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_TINY_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_EXTRA_TINY_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_DIAMOND_INTEL = 0x4;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_LARGE_DIAMOND_INTEL = 0x5;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_RESERVED0_INTEL = 0x6;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_RESERVED1_INTEL = 0x7;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_CUSTOM_INTEL = 0x8;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_16x12_RADIUS_INTEL = 0x9;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_4x4_RADIUS_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SEARCH_WINDOW_2x2_RADIUS_INTEL = 0xA;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SAD_ADJUST_MODE_NONE_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SAD_ADJUST_MODE_HAAR_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SUBPIXEL_MODE_INTEGER_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SUBPIXEL_MODE_HPEL_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SUBPIXEL_MODE_QPEL_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_COST_PRECISION_QPEL_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_COST_PRECISION_HPEL_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_COST_PRECISION_PEL_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_COST_PRECISION_DPEL_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BIDIR_WEIGHT_QUARTER_INTEL = 0x10;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BIDIR_WEIGHT_THIRD_INTEL = 0x15;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BIDIR_WEIGHT_HALF_INTEL = 0x20;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL = 0x2B;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL = 0x30;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BORDER_REACHED_LEFT_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BORDER_REACHED_RIGHT_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BORDER_REACHED_TOP_INTEL = 0x4;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BORDER_REACHED_BOTTOM_INTEL = 0x8;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_PARTITION_16x16_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_PARTITION_8x8_INTEL = 0x4000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_16x16_FORWARD_ENABLE_INTEL = 0x01000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_16x16_BACKWARD_ENABLE_INTEL = 0x02000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_16x16_DUAL_ENABLE_INTEL = 0x03000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_FORWARD_ENABLE_INTEL = 0x55000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_BACKWARD_ENABLE_INTEL = 0xAA000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_DUAL_ENABLE_INTEL = 0xFF000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_0_FORWARD_ENABLE_INTEL = 0x01000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_0_BACKWARD_ENABLE_INTEL = 0x02000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_1_FORWARD_ENABLE_INTEL = 0x04000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_1_BACKWARD_ENABLE_INTEL = 0x08000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_2_FORWARD_ENABLE_INTEL = 0x10000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_2_BACKWARD_ENABLE_INTEL = 0x20000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_3_FORWARD_ENABLE_INTEL = 0x40000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SKIP_BLOCK_8x8_3_BACKWARD_ENABLE_INTEL = 0x80000000;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BLOCK_BASED_SKIP_4x4_INTEL = 0x00;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_BLOCK_BASED_SKIP_8x8_INTEL = 0x80;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTRA_16x16_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTRA_8x8_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTRA_4x4_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_16x16_INTEL = 0x6;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_8x8_INTEL = 0x5;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTRA_LUMA_PARTITION_MASK_4x4_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTRA_NEIGHBOR_LEFT_MASK_ENABLE_INTEL = 0x60;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTRA_NEIGHBOR_UPPER_MASK_ENABLE_INTEL = 0x10;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTRA_NEIGHBOR_UPPER_RIGHT_MASK_ENABLE_INTEL = 0x8;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTRA_NEIGHBOR_UPPER_LEFT_MASK_ENABLE_INTEL = 0x4;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_LUMA_PREDICTOR_MODE_DC_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL = 0x4;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL = 0x4;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL = 0x5;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL = 0x6;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL = 0x7;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL = 0x8;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_CHROMA_PREDICTOR_MODE_DC_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_FRAME_FORWARD_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_FRAME_BACKWARD_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_FRAME_DUAL_INTEL = 0x3;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SLICE_TYPE_PRED_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SLICE_TYPE_BPRED_INTEL = 0x1;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_SLICE_TYPE_INTRA_INTEL = 0x2;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTERLACED_SCAN_TOP_FIELD_INTEL = 0x0;

    /** A {@code cl_uint}. */
    public static final int CL_AVC_ME_INTERLACED_SCAN_BOTTOM_FIELD_INTEL = 0x1;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_AVC_ME_VERSION_INTEL = 0x410B;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_AVC_ME_SUPPORTS_TEXTURE_SAMPLER_USE_INTEL = 0x410C;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_AVC_ME_SUPPORTS_PREEMPTION_INTEL = 0x410D;
}
