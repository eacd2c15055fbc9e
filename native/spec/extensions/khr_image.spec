/// Images that hold one depth channel.
class KHRDepthImages extension cl_khr_depth_images;

constants cl_channel_order {
    CL_DEPTH = 0x10BD;
}

/// 2D images that use a buffer's storage.
class KHRImage2DFromBuffer extension cl_khr_image2d_from_buffer;

queries cl_device_info {
    CL_DEVICE_IMAGE_PITCH_ALIGNMENT_KHR = 0x104A -> cl_uint;
    CL_DEVICE_IMAGE_PITCH_ALIGNMENT = 0x104A -> cl_uint;
    CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT_KHR = 0x104B -> cl_uint;
    CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT = 0x104B -> cl_uint;
}

/// Images with mip levels, and samplers that choose among them.
class KHRMipmapImage extension cl_khr_mipmap_image;

constants cl_sampler_properties {
    CL_SAMPLER_MIP_FILTER_MODE_KHR = 0x1155;
    CL_SAMPLER_LOD_MIN_KHR = 0x1156;
    CL_SAMPLER_LOD_MAX_KHR = 0x1157;
}
