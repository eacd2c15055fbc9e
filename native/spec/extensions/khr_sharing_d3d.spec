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
