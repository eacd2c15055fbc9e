// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Buffers with a fixed device address that kernels can use as a pointer. Needs {@code cl_ext_buffer_device_address}. */
public final class EXTBufferDeviceAddress {
    private EXTBufferDeviceAddress() {}

    /** A {@code cl_mem_properties}. */
    public static final int CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT = 0x5000;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_DEVICE_PTRS_EXT = 0x5002;

    /** A {@code cl_mem_info} that gives {@code cl_mem_device_address_ext[]}. */
    public static final int CL_MEM_DEVICE_ADDRESS_EXT = 0x5001;

    /**
     * Sets a pointer argument to a raw device address, which cannot be checked.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value a {@code cl_mem_device_address_ext}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_ext_buffer_device_address in the Khronos registry</a>
     */
    public static int clSetKernelArgDevicePointerEXT(
            CLKernel kernel,
            int arg_index,
            long arg_value) {
        return ByHand.clSetKernelArgDevicePointerEXT(kernel, arg_index, arg_value);
    }
}
