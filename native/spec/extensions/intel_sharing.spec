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

/// Lists the devices that can share with a Direct3D 9 or DXVA device.
cl_int clGetDeviceIDsFromDX9INTEL(
    cl_platform_id platform, cl_dx9_device_source_intel dx9_device_source, void *dx9_object [address],
    cl_dx9_device_set_intel dx9_device_set, @devices_out);

/// Creates an image over a plane of a Direct3D 9 surface.
cl_mem clCreateFromDX9MediaSurfaceINTEL(
    cl_context context, cl_mem_flags flags, IDirect3DSurface9 *resource [address], HANDLE shared_handle, UINT plane, @errcode);

/// Takes shared objects over from Direct3D 9.
cl_int clEnqueueAcquireDX9ObjectsINTEL(@handover);

/// Hands shared objects back to Direct3D 9.
cl_int clEnqueueReleaseDX9ObjectsINTEL(
    cl_command_queue command_queue, cl_uint num_objects [count mem_objects], cl_mem *mem_objects [list, as usual one],
    @wait_list_and_event);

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

/// Lists the devices that can share with a VA-API display.
cl_int clGetDeviceIDsFromVA_APIMediaAdapterINTEL(
    cl_platform_id platform, cl_va_api_device_source_intel media_adapter_type, void *media_adapter [address],
    cl_va_api_device_set_intel media_adapter_set, @devices_out);

/// Creates an image over a plane of a VA-API surface.
cl_mem clCreateFromVA_APIMediaSurfaceINTEL(
    cl_context context, cl_mem_flags flags, VASurfaceID *surface [length 1], cl_uint plane, @errcode);

/// Takes shared objects over from VA-API.
cl_int clEnqueueAcquireVA_APIMediaSurfacesINTEL(@handover);

/// Hands shared objects back to VA-API.
cl_int clEnqueueReleaseVA_APIMediaSurfacesINTEL(@handover);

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

/// Lists the OpenGL texture formats that can be shared.
cl_int clGetSupportedGLTextureFormatsINTEL(
    cl_context context, cl_mem_flags flags, cl_mem_object_type image_type, cl_uint num_entries [count gl_formats],
    cl_GLenum *gl_formats [out, length num_entries, optional], cl_uint *num_texture_formats [out, optional]);

/// Lists the Direct3D 9 surface formats that can be shared.
cl_int clGetSupportedDX9MediaSurfaceFormatsINTEL(
    cl_context context, cl_mem_flags flags, cl_mem_object_type image_type, cl_uint plane, cl_uint num_entries [count dx9_formats],
    D3DFORMAT *dx9_formats [out, length num_entries, optional], cl_uint *num_surface_formats [out, optional]);

/// Lists the Direct3D 10 texture formats that can be shared.
cl_int clGetSupportedD3D10TextureFormatsINTEL(
    cl_context context, cl_mem_flags flags, cl_mem_object_type image_type, cl_uint num_entries [count d3d10_formats],
    DXGI_FORMAT *d3d10_formats [out, length num_entries, optional], cl_uint *num_texture_formats [out, optional]);

/// Lists the Direct3D 11 texture formats that can be shared.
cl_int clGetSupportedD3D11TextureFormatsINTEL(
    cl_context context, cl_mem_flags flags, cl_mem_object_type image_type, cl_uint plane, cl_uint num_entries [count d3d11_formats],
    DXGI_FORMAT *d3d11_formats [out, length num_entries, optional], cl_uint *num_texture_formats [out, optional]);

/// Lists the VA-API surface formats that can be shared.
cl_int clGetSupportedVA_APIMediaSurfaceFormatsINTEL(
    cl_context context, cl_mem_flags flags, cl_mem_object_type image_type, cl_uint plane, cl_uint num_entries [count va_api_formats],
    VAImageFormat *va_api_formats [out, length num_entries, optional], cl_uint *num_surface_formats [out, optional]);
