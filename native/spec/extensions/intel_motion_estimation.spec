/// Fixed-function hardware that built-in kernels take as an argument.
class INTELAccelerator extension cl_intel_accelerator;

errors {
    CL_INVALID_ACCELERATOR_INTEL = -1094;
    CL_INVALID_ACCELERATOR_TYPE_INTEL = -1095;
    CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL = -1096;
    CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL = -1097;
}

queries cl_accelerator_info_intel {
    CL_ACCELERATOR_DESCRIPTOR_INTEL = 0x4090 -> uchar[];
    CL_ACCELERATOR_REFERENCE_COUNT_INTEL = 0x4091 -> cl_uint;
    CL_ACCELERATOR_CONTEXT_INTEL = 0x4092 -> cl_context;
    CL_ACCELERATOR_TYPE_INTEL = 0x4093 -> cl_accelerator_type_intel;
}

/// Creates an accelerator from its descriptor, such as a `CLMotionEstimationDescINTEL`.
cl_accelerator_intel clCreateAcceleratorINTEL(
    cl_context context, cl_accelerator_type_intel accelerator_type,
    size_t descriptor_size [size descriptor], const void *descriptor [data, kept call], @errcode);

/// Queries an accelerator.
cl_int clGetAcceleratorInfoINTEL(cl_accelerator_intel accelerator, cl_accelerator_info_intel param_name, @info);

/// Adds a reference to an accelerator.
cl_int clRetainAcceleratorINTEL(cl_accelerator_intel accelerator) [retains];

/// Drops a reference to an accelerator.
cl_int clReleaseAcceleratorINTEL(cl_accelerator_intel accelerator) [releases];

/// An accelerator that finds motion vectors between two frames.
class INTELMotionEstimation extension cl_intel_motion_estimation;

constants cl_accelerator_type_intel {
    CL_ACCELERATOR_TYPE_MOTION_ESTIMATION_INTEL = 0x0;
}

constants cl_uint {
    CL_ME_MB_TYPE_16x16_INTEL = 0x0;
    CL_ME_MB_TYPE_8x8_INTEL = 0x1;
    CL_ME_MB_TYPE_4x4_INTEL = 0x2;
}

constants cl_uint {
    CL_ME_SUBPIXEL_MODE_INTEGER_INTEL = 0x0;
    CL_ME_SUBPIXEL_MODE_HPEL_INTEL = 0x1;
    CL_ME_SUBPIXEL_MODE_QPEL_INTEL = 0x2;
}

constants cl_uint {
    CL_ME_SAD_ADJUST_MODE_NONE_INTEL = 0x0;
    CL_ME_SAD_ADJUST_MODE_HAAR_INTEL = 0x1;
}

constants cl_uint {
    CL_ME_SEARCH_PATH_RADIUS_2_2_INTEL = 0x0;
    CL_ME_SEARCH_PATH_RADIUS_4_4_INTEL = 0x1;
    CL_ME_SEARCH_PATH_RADIUS_16_12_INTEL = 0x5;
}

/// The block size, precision and search range of a motion estimation accelerator.
struct cl_motion_estimation_desc_intel as CLMotionEstimationDescINTEL {
    cl_uint mb_block_type;
    cl_uint subpixel_mode;
    cl_uint sad_adjust_mode;
    cl_uint search_path_type;
}

/// Motion estimation with costs, skip checks and intra prediction.
class INTELAdvancedMotionEstimation extension cl_intel_advanced_motion_estimation;

constants cl_uint {
    CL_ME_VERSION_LEGACY_INTEL = 0x0;
    CL_ME_VERSION_ADVANCED_VER_1_INTEL = 0x1;
    CL_ME_VERSION_ADVANCED_VER_2_INTEL = 0x2;
}

constants cl_uint {
    CL_ME_CHROMA_INTRA_PREDICT_ENABLED_INTEL = 0x1;
    CL_ME_LUMA_INTRA_PREDICT_ENABLED_INTEL = 0x2;
}

constants cl_uint {
    CL_ME_SKIP_BLOCK_TYPE_16x16_INTEL = 0x0;
    CL_ME_SKIP_BLOCK_TYPE_8x8_INTEL = 0x4;
}

constants cl_uint {
    CL_ME_COST_PENALTY_NONE_INTEL = 0x0;
    CL_ME_COST_PENALTY_LOW_INTEL = 0x1;
    CL_ME_COST_PENALTY_NORMAL_INTEL = 0x2;
    CL_ME_COST_PENALTY_HIGH_INTEL = 0x3;
}

constants cl_uint {
    CL_ME_COST_PRECISION_QPEL_INTEL = 0x0;
    CL_ME_COST_PRECISION_HPEL_INTEL = 0x1;
    CL_ME_COST_PRECISION_PEL_INTEL = 0x2;
    CL_ME_COST_PRECISION_DPEL_INTEL = 0x3;
}

constants cl_uint {
    CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_INTEL = 0x0;
    CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_INTEL = 0x1;
    CL_ME_LUMA_PREDICTOR_MODE_DC_INTEL = 0x2;
    CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_LEFT_INTEL = 0x3;
    CL_ME_LUMA_PREDICTOR_MODE_DIAGONAL_DOWN_RIGHT_INTEL = 0x4;
    CL_ME_LUMA_PREDICTOR_MODE_PLANE_INTEL = 0x4;
    CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_RIGHT_INTEL = 0x5;
    CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_DOWN_INTEL = 0x6;
    CL_ME_LUMA_PREDICTOR_MODE_VERTICAL_LEFT_INTEL = 0x7;
    CL_ME_LUMA_PREDICTOR_MODE_HORIZONTAL_UP_INTEL = 0x8;
}

constants cl_uint {
    CL_ME_CHROMA_PREDICTOR_MODE_DC_INTEL = 0x0;
    CL_ME_CHROMA_PREDICTOR_MODE_HORIZONTAL_INTEL = 0x1;
    CL_ME_CHROMA_PREDICTOR_MODE_VERTICAL_INTEL = 0x2;
    CL_ME_CHROMA_PREDICTOR_MODE_PLANE_INTEL = 0x3;
}

constants cl_uint {
    CL_ME_FORWARD_INPUT_MODE_INTEL = 0x1;
    CL_ME_BACKWARD_INPUT_MODE_INTEL = 0x2;
    CL_ME_BIDIRECTION_INPUT_MODE_INTEL = 0x3;
}

constants cl_uint {
    CL_ME_BIDIR_WEIGHT_QUARTER_INTEL = 16;
    CL_ME_BIDIR_WEIGHT_THIRD_INTEL = 21;
    CL_ME_BIDIR_WEIGHT_HALF_INTEL = 32;
    CL_ME_BIDIR_WEIGHT_TWO_THIRD_INTEL = 43;
    CL_ME_BIDIR_WEIGHT_THREE_QUARTER_INTEL = 48;
}

queries cl_device_info {
    CL_DEVICE_ME_VERSION_INTEL = 0x407E -> cl_uint;
}
