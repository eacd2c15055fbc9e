/// The size and alignment that an image would need, before it is made.
class EXTImageRequirementsInfo extension cl_ext_image_requirements_info;

queries cl_image_requirements_info_ext {
    CL_IMAGE_REQUIREMENTS_ROW_PITCH_ALIGNMENT_EXT = 0x1290 -> size_t;
    CL_IMAGE_REQUIREMENTS_BASE_ADDRESS_ALIGNMENT_EXT = 0x1292 -> size_t;
    CL_IMAGE_REQUIREMENTS_SIZE_EXT = 0x12B2 -> size_t;
    CL_IMAGE_REQUIREMENTS_MAX_WIDTH_EXT = 0x12B3 -> cl_uint;
    CL_IMAGE_REQUIREMENTS_MAX_HEIGHT_EXT = 0x12B4 -> cl_uint;
    CL_IMAGE_REQUIREMENTS_MAX_DEPTH_EXT = 0x12B5 -> cl_uint;
    CL_IMAGE_REQUIREMENTS_MAX_ARRAY_SIZE_EXT = 0x12B6 -> cl_uint;
}

/// Queries the size, alignment and limits that an image would have.
cl_int clGetImageRequirementsInfoEXT(
    cl_context context, const cl_mem_properties *properties [pairs, optional], cl_mem_flags flags,
    const cl_image_format *image_format [struct, optional, as typed], const cl_image_desc *image_desc [struct, optional, as typed],
    cl_image_requirements_info_ext param_name, @info);

/// Images of any type that use a buffer's storage.
class EXTImageFromBuffer extension cl_ext_image_from_buffer;

queries cl_image_requirements_info_ext {
    CL_IMAGE_REQUIREMENTS_SLICE_PITCH_ALIGNMENT_EXT = 0x1291 -> size_t;
}

/// Packed 10-bit and 12-bit camera image formats.
class EXTImageRaw10Raw12 extension cl_ext_image_raw10_raw12;

constants cl_channel_type {
    CL_UNSIGNED_INT_RAW10_EXT = 0x10E3;
    CL_UNSIGNED_INT_RAW12_EXT = 0x10E4;
}

/// An image format with one 2-bit channel and three 10-bit channels.
class EXTImageUnormInt2_101010 extension cl_ext_image_unorm_int_2_101010;

constants cl_channel_type {
    CL_UNORM_INT_2_101010_EXT = 0x10E5;
}

/// Image formats with 10, 12 or 14 bits padded to 16 in each channel.
class EXTImageUnsigned10x6_12x4_14x2 extension cl_ext_image_unsigned_10x6_12x4_14x2;

constants cl_channel_type {
    CL_UNSIGNED_INT10X6_EXT = 0x10E6;
    CL_UNSIGNED_INT12X4_EXT = 0x10E7;
    CL_UNSIGNED_INT14X2_EXT = 0x10E8;
    CL_UNORM_INT10X6_EXT = 0x10E1;
    CL_UNORM_INT12X4_EXT = 0x10E9;
    CL_UNORM_INT14X2_EXT = 0x10EA;
}
