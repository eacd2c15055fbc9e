/// Moves memory objects to a device or the host before OpenCL 1.2.
class EXTMigrateMemobject extension cl_ext_migrate_memobject;

constants cl_mem_migration_flags_ext {
    CL_MIGRATE_MEM_OBJECT_HOST_EXT = 1 << 0;
}

constants cl_command_type {
    CL_COMMAND_MIGRATE_MEM_OBJECT_EXT = 0x4040;
}

/// Moves memory objects to the queue's device or to the host.
cl_int clEnqueueMigrateMemObjectEXT(
    cl_command_queue command_queue, cl_uint num_mem_objects [count mem_objects], const cl_mem *mem_objects [list, as usual one],
    cl_mem_migration_flags_ext flags, @wait_list_and_event);

/// Buffers with a fixed device address that kernels can use as a pointer.
class EXTBufferDeviceAddress extension cl_ext_buffer_device_address;

constants cl_mem_properties {
    CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT = 0x5000;
}

constants cl_kernel_exec_info {
    CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT = 0x5002;
}

queries cl_mem_info {
    CL_MEM_DEVICE_ADDRESS_EXT = 0x5001 -> cl_mem_device_address_ext[];
}

/// Sets a pointer argument to a raw device address, which cannot be checked.
cl_int clSetKernelArgDevicePointerEXT(cl_kernel kernel, cl_uint arg_index, cl_mem_device_address_ext arg_value) [by_hand];

/// Memory objects whose contents never change after creation.
class EXTImmutableMemoryObjects extension cl_ext_immutable_memory_objects;

constants cl_mem_flags {
    CL_MEM_IMMUTABLE_EXT = 1 << 6;
}
