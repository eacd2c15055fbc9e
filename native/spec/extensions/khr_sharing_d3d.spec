/// Memory objects made from Direct3D 10 buffers and textures.
class KHRD3D10Sharing extension cl_khr_d3d10_sharing;

errors {
    CL_INVALID_D3D10_DEVICE_KHR = -1002;
    CL_INVALID_D3D10_RESOURCE_KHR = -1003;
    CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR = -1004;
    CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR = -1005;
}

constants cl_d3d10_device_source_khr {
    CL_D3D10_DEVICE_KHR = 0x4010;
    CL_D3D10_DXGI_ADAPTER_KHR = 0x4011;
}

constants cl_d3d10_device_set_khr {
    CL_PREFERRED_DEVICES_FOR_D3D10_KHR = 0x4012;
    CL_ALL_DEVICES_FOR_D3D10_KHR = 0x4013;
}

constants cl_context_properties {
    CL_CONTEXT_D3D10_DEVICE_KHR = 0x4014;
}

constants cl_command_type {
    CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR = 0x4017;
    CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR = 0x4018;
}

queries cl_context_info {
    CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR = 0x402C -> cl_bool;
}

queries cl_mem_info {
    CL_MEM_D3D10_RESOURCE_KHR = 0x4015 -> void*;
}

queries cl_image_info {
    CL_IMAGE_D3D10_SUBRESOURCE_KHR = 0x4016 -> cl_uint;
}

/// Lists the devices that can share with a Direct3D 10 device or adapter.
cl_int clGetDeviceIDsFromD3D10KHR(
    cl_platform_id platform, cl_d3d10_device_source_khr d3d_device_source, void *d3d_object [address],
    cl_d3d10_device_set_khr d3d_device_set, @devices_out);

/// Creates a buffer over a Direct3D 10 buffer.
cl_mem clCreateFromD3D10BufferKHR(cl_context context, cl_mem_flags flags, ID3D10Buffer *resource [address], @errcode);

/// Creates an image over a subresource of a two-dimensional Direct3D 10 texture.
cl_mem clCreateFromD3D10Texture2DKHR(
    cl_context context, cl_mem_flags flags, ID3D10Texture2D *resource [address], UINT subresource, @errcode);

/// Creates an image over a subresource of a three-dimensional Direct3D 10 texture.
cl_mem clCreateFromD3D10Texture3DKHR(
    cl_context context, cl_mem_flags flags, ID3D10Texture3D *resource [address], UINT subresource, @errcode);

/// Takes shared objects over from Direct3D 10.
cl_int clEnqueueAcquireD3D10ObjectsKHR(@handover);

/// Hands shared objects back to Direct3D 10.
cl_int clEnqueueReleaseD3D10ObjectsKHR(@handover);

/// Memory objects made from Direct3D 11 buffers and textures.
class KHRD3D11Sharing extension cl_khr_d3d11_sharing;

errors {
    CL_INVALID_D3D11_DEVICE_KHR = -1006;
    CL_INVALID_D3D11_RESOURCE_KHR = -1007;
    CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR = -1008;
    CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR = -1009;
}

constants cl_d3d11_device_source_khr {
    CL_D3D11_DEVICE_KHR = 0x4019;
    CL_D3D11_DXGI_ADAPTER_KHR = 0x401A;
}

constants cl_d3d11_device_set_khr {
    CL_PREFERRED_DEVICES_FOR_D3D11_KHR = 0x401B;
    CL_ALL_DEVICES_FOR_D3D11_KHR = 0x401C;
}

constants cl_context_properties {
    CL_CONTEXT_D3D11_DEVICE_KHR = 0x401D;
}

constants cl_command_type {
    CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR = 0x4020;
    CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR = 0x4021;
}

queries cl_context_info {
    CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR = 0x402D -> cl_bool;
}

queries cl_mem_info {
    CL_MEM_D3D11_RESOURCE_KHR = 0x401E -> void*;
}

queries cl_image_info {
    CL_IMAGE_D3D11_SUBRESOURCE_KHR = 0x401F -> cl_uint;
}

/// Lists the devices that can share with a Direct3D 11 device or adapter.
cl_int clGetDeviceIDsFromD3D11KHR(
    cl_platform_id platform, cl_d3d11_device_source_khr d3d_device_source, void *d3d_object [address],
    cl_d3d11_device_set_khr d3d_device_set, @devices_out);

/// Creates a buffer over a Direct3D 11 buffer.
cl_mem clCreateFromD3D11BufferKHR(cl_context context, cl_mem_flags flags, ID3D11Buffer *resource [address], @errcode);

/// Creates an image over a subresource of a two-dimensional Direct3D 11 texture.
cl_mem clCreateFromD3D11Texture2DKHR(
    cl_context context, cl_mem_flags flags, ID3D11Texture2D *resource [address], UINT subresource, @errcode);

/// Creates an image over a subresource of a three-dimensional Direct3D 11 texture.
cl_mem clCreateFromD3D11Texture3DKHR(
    cl_context context, cl_mem_flags flags, ID3D11Texture3D *resource [address], UINT subresource, @errcode);

/// Takes shared objects over from Direct3D 11.
cl_int clEnqueueAcquireD3D11ObjectsKHR(@handover);

/// Hands shared objects back to Direct3D 11.
cl_int clEnqueueReleaseD3D11ObjectsKHR(@handover);

/// Images made from the planes of DirectX 9 media surfaces.
class KHRDX9MediaSharing extension cl_khr_dx9_media_sharing;

errors {
    CL_INVALID_DX9_MEDIA_ADAPTER_KHR = -1010;
    CL_INVALID_DX9_MEDIA_SURFACE_KHR = -1011;
    CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR = -1012;
    CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR = -1013;
}

constants cl_dx9_media_adapter_type_khr {
    CL_ADAPTER_D3D9_KHR = 0x2020;
    CL_ADAPTER_D3D9EX_KHR = 0x2021;
    CL_ADAPTER_DXVA_KHR = 0x2022;
}

constants cl_dx9_media_adapter_set_khr {
    CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR = 0x2023;
    CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR = 0x2024;
}

constants cl_context_properties {
    CL_CONTEXT_ADAPTER_D3D9_KHR = 0x2025;
    CL_CONTEXT_ADAPTER_D3D9EX_KHR = 0x2026;
    CL_CONTEXT_ADAPTER_DXVA_KHR = 0x2027;
}

constants cl_command_type {
    CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR = 0x202B;
    CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR = 0x202C;
}

queries cl_mem_info {
    CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR = 0x2028 -> cl_dx9_media_adapter_type_khr;
    CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR = 0x2029 -> cl_dx9_surface_info_khr;
}

queries cl_image_info {
    CL_IMAGE_DX9_MEDIA_PLANE_KHR = 0x202A -> cl_uint;
}

/// An IDirect3DSurface9 and its shared handle, if it has one.
struct cl_dx9_surface_info_khr as CLDX9SurfaceInfoKHR {
    void* resource;
    HANDLE shared_handle;
}

/// Lists the devices that can share with some media adapters, given by type and by address.
cl_int clGetDeviceIDsFromDX9MediaAdapterKHR(
    cl_platform_id platform, cl_uint num_media_adapters [count media_adapter_type],
    cl_dx9_media_adapter_type_khr *media_adapter_type [length num_media_adapters],
    void *media_adapters [elements intptr_t, length num_media_adapters],
    cl_dx9_media_adapter_set_khr media_adapter_set, @devices_out);

/// Creates an image over a plane of a media surface.
cl_mem clCreateFromDX9MediaSurfaceKHR(
    cl_context context, cl_mem_flags flags, cl_dx9_media_adapter_type_khr adapter_type,
    void *surface_info [struct, elements cl_dx9_surface_info_khr, as usual typed], cl_uint plane, @errcode);

/// Takes shared objects over from the media API.
cl_int clEnqueueAcquireDX9MediaSurfacesKHR(@handover);

/// Hands shared objects back to the media API.
cl_int clEnqueueReleaseDX9MediaSurfacesKHR(@handover);
