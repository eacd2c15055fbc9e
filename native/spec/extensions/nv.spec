/// Hardware details of NVIDIA devices.
class NVDeviceAttributeQuery extension cl_nv_device_attribute_query;

queries cl_device_info {
    CL_DEVICE_COMPUTE_CAPABILITY_MAJOR_NV = 0x4000 -> cl_uint;
    CL_DEVICE_COMPUTE_CAPABILITY_MINOR_NV = 0x4001 -> cl_uint;
    CL_DEVICE_REGISTERS_PER_BLOCK_NV = 0x4002 -> cl_uint;
    CL_DEVICE_WARP_SIZE_NV = 0x4003 -> cl_uint;
    CL_DEVICE_GPU_OVERLAP_NV = 0x4004 -> cl_bool;
    CL_DEVICE_KERNEL_EXEC_TIMEOUT_NV = 0x4005 -> cl_bool;
    CL_DEVICE_INTEGRATED_MEMORY_NV = 0x4006 -> cl_bool;
}

/// Memory objects made from Direct3D 11 buffers and textures on NVIDIA drivers.
class NVD3D11Sharing extension cl_nv_d3d11_sharing;

errors {
    CL_INVALID_D3D11_DEVICE_NV = -1006 [unlisted];
    CL_INVALID_D3D11_RESOURCE_NV = -1007 [unlisted];
    CL_D3D11_RESOURCE_ALREADY_ACQUIRED_NV = -1008 [unlisted];
    CL_D3D11_RESOURCE_NOT_ACQUIRED_NV = -1009 [unlisted];
}

constants cl_d3d11_device_source_nv {
    CL_D3D11_DEVICE_NV = 0x4019 [unlisted];
    CL_D3D11_DXGI_ADAPTER_NV = 0x401A [unlisted];
}

constants cl_d3d11_device_set_nv {
    CL_PREFERRED_DEVICES_FOR_D3D11_NV = 0x401B [unlisted];
    CL_ALL_DEVICES_FOR_D3D11_NV = 0x401C [unlisted];
}

constants cl_context_properties {
    CL_CONTEXT_D3D11_DEVICE_NV = 0x401D [unlisted];
}

constants cl_command_type {
    CL_COMMAND_ACQUIRE_D3D11_OBJECTS_NV = 0x4020 [unlisted];
    CL_COMMAND_RELEASE_D3D11_OBJECTS_NV = 0x4021 [unlisted];
}

queries cl_mem_info {
    CL_MEM_D3D11_RESOURCE_NV = 0x401E -> void* [unlisted];
}

queries cl_image_info {
    CL_IMAGE_D3D11_SUBRESOURCE_NV = 0x401F -> cl_uint [unlisted];
}

/// Lists the devices that can share with a Direct3D 11 device or adapter.
cl_int clGetDeviceIDsFromD3D11NV(
    cl_platform_id platform, cl_d3d11_device_source_nv d3d_device_source, void *d3d_object [address],
    cl_d3d11_device_set_nv d3d_device_set, @devices_out);

/// Creates a buffer over a Direct3D 11 buffer.
cl_mem clCreateFromD3D11BufferNV(cl_context context, cl_mem_flags flags, ID3D11Buffer *resource [address], @errcode);

/// Creates an image over a subresource of a two-dimensional Direct3D 11 texture.
cl_mem clCreateFromD3D11Texture2DNV(
    cl_context context, cl_mem_flags flags, ID3D11Texture2D *resource [address], UINT subresource, @errcode);

/// Creates an image over a subresource of a three-dimensional Direct3D 11 texture.
cl_mem clCreateFromD3D11Texture3DNV(
    cl_context context, cl_mem_flags flags, ID3D11Texture3D *resource [address], UINT subresource, @errcode);

/// Takes shared objects over from Direct3D 11.
cl_int clEnqueueAcquireD3D11ObjectsNV(@handover);

/// Hands shared objects back to Direct3D 11.
cl_int clEnqueueReleaseD3D11ObjectsNV(@handover);
