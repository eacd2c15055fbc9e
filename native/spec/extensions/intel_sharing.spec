/// Images made from DirectX 9 media surfaces on Intel drivers.
class INTELDX9MediaSharing extension cl_intel_dx9_media_sharing;

errors {
    CL_INVALID_DX9_DEVICE_INTEL = -1010;
    CL_INVALID_DX9_RESOURCE_INTEL = -1011;
    CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL = -1012;
    CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL = -1013;
}

constants cl_dx9_device_source_intel {
    CL_D3D9_DEVICE_INTEL = 0x4022;
    CL_D3D9EX_DEVICE_INTEL = 0x4070;
    CL_DXVA_DEVICE_INTEL = 0x4071;
}

constants cl_dx9_device_set_intel {
    CL_PREFERRED_DEVICES_FOR_DX9_INTEL = 0x4024;
    CL_ALL_DEVICES_FOR_DX9_INTEL = 0x4025;
}

constants cl_context_properties {
    CL_CONTEXT_D3D9_DEVICE_INTEL = 0x4026;
    CL_CONTEXT_D3D9EX_DEVICE_INTEL = 0x4072;
    CL_CONTEXT_DXVA_DEVICE_INTEL = 0x4073;
}

constants cl_command_type {
    CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL = 0x402A;
    CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL = 0x402B;
}

queries cl_mem_info {
    CL_MEM_DX9_RESOURCE_INTEL = 0x4027 -> void*;
    CL_MEM_DX9_SHARED_HANDLE_INTEL = 0x4074 -> HANDLE;
}

queries cl_image_info {
    CL_IMAGE_DX9_PLANE_INTEL = 0x4075 -> cl_uint;
}

/// Images made from VA-API media surfaces.
class INTELVAAPIMediaSharing extension cl_intel_va_api_media_sharing;

errors {
    CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL = -1098;
    CL_INVALID_VA_API_MEDIA_SURFACE_INTEL = -1099;
    CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL = -1100;
    CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL = -1101;
}

constants cl_va_api_device_source_intel {
    CL_VA_API_DISPLAY_INTEL = 0x4094;
}

constants cl_va_api_device_set_intel {
    CL_PREFERRED_DEVICES_FOR_VA_API_INTEL = 0x4095;
    CL_ALL_DEVICES_FOR_VA_API_INTEL = 0x4096;
}

constants cl_context_properties {
    CL_CONTEXT_VA_API_DISPLAY_INTEL = 0x4097;
}

constants cl_command_type {
    CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL = 0x409A;
    CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL = 0x409B;
}

queries cl_mem_info {
    CL_MEM_VA_API_MEDIA_SURFACE_INTEL = 0x4098 -> void*;
}

queries cl_image_info {
    CL_IMAGE_VA_API_PLANE_INTEL = 0x4099 -> cl_uint;
}

/// Images made from one plane of a YUV EGL image.
class INTELEGLImageYUV extension cl_intel_egl_image_yuv;

queries cl_image_info {
    // Also a cl_egl_image_properties_khr key.
    CL_EGL_YUV_PLANE_INTEL = 0x4107 -> cl_int;
}

/// Tells which graphics APIs one context can share with at once.
class INTELSimultaneousSharing extension cl_intel_simultaneous_sharing;

queries cl_device_info {
    CL_DEVICE_SIMULTANEOUS_INTEROPS_INTEL = 0x4104 -> cl_uint[];
    CL_DEVICE_NUM_SIMULTANEOUS_INTEROPS_INTEL = 0x4105 -> cl_uint;
}

/// Lists the OpenGL, Direct3D and VA-API formats that a context can share.
class INTELSharingFormatQuery extension cl_intel_sharing_format_query;

/// A VA-API image format, laid out as in libva 2.
struct VAImageFormat as VAImageFormat {
    cl_uint fourcc;
    cl_uint byte_order;
    cl_uint bits_per_pixel;
    cl_uint depth;
    cl_uint red_mask;
    cl_uint green_mask;
    cl_uint blue_mask;
    cl_uint alpha_mask;
    cl_uint va_reserved[4];
}
