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
