// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.KernelState;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import org.jspecify.annotations.Nullable;

/** OpenCL 3.1: device UUIDs, SPIR-V queries, integer dot products and suggested work-group sizes. */
public final class CL31 {
    private CL31() {}

    /** A {@code cl_int}. */
    public static final int CL_VERSION_3_1 = 1;

    /** A {@code cl_uint}. */
    public static final int CL_UUID_SIZE = 16;

    /** A {@code cl_uint}. */
    public static final int CL_LUID_SIZE = 8;

    /** A {@code cl_device_integer_dot_product_capabilities}. */
    public static final int CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT = 1 << 1;

    /** A {@code cl_device_integer_dot_product_capabilities}. */
    public static final int CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED = 1 << 0;

    /** A {@code cl_device_info} that gives {@code size_t[]}. */
    public static final int CL_DEVICE_MAX_WORK_GROUP_SIZES = 0x1005;

    /** A {@code cl_device_info} that gives {@code cl_uchar[]}. */
    public static final int CL_DEVICE_UUID = 0x106A;

    /** A {@code cl_device_info} that gives {@code cl_uchar[]}. */
    public static final int CL_DRIVER_UUID = 0x106B;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_LUID_VALID = 0x106C;

    /** A {@code cl_device_info} that gives {@code cl_uchar[]}. */
    public static final int CL_DEVICE_LUID = 0x106D;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NODE_MASK = 0x106E;

    /** A {@code cl_device_info} that gives {@code cl_device_integer_dot_product_capabilities}. */
    public static final int CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES = 0x1073;

    /** A {@code cl_device_info} that gives {@code cl_device_integer_dot_product_acceleration_properties}. */
    public static final int CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT = 0x1074;

    /** A {@code cl_device_info} that gives {@code cl_device_integer_dot_product_acceleration_properties}. */
    public static final int CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED = 0x1075;

    /** A {@code cl_device_info} that gives {@code char*[]}. */
    public static final int CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS = 0x12B9;

    /** A {@code cl_device_info} that gives {@code char*[]}. */
    public static final int CL_DEVICE_SPIRV_EXTENSIONS = 0x12BA;

    /** A {@code cl_device_info} that gives {@code cl_uint[]}. */
    public static final int CL_DEVICE_SPIRV_CAPABILITIES = 0x12BB;

    /**
     * Asks which work-group size the driver would choose for a launch.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param kernel an open {@code cl_kernel}
     * @param work_dim a {@code cl_uint}
     * @param global_work_offset {@code work_dim} of {@code size_t}, or null
     * @param global_work_size {@code work_dim} of {@code size_t}
     * @param suggested_local_work_size receives {@code work_dim} of {@code size_t}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelSuggestedLocalWorkSize.html">clGetKernelSuggestedLocalWorkSize</a>
     */
    public static int clGetKernelSuggestedLocalWorkSize(
            CLCommandQueue command_queue,
            CLKernel kernel,
            int work_dim,
            @Nullable PointerBuffer global_work_offset,
            PointerBuffer global_work_size,
            PointerBuffer suggested_local_work_size) {
        try (Call call = new Call("clGetKernelSuggestedLocalWorkSize")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            long function = call.function(Entries.clGetKernelSuggestedLocalWorkSize);
            call.nonNegative(work_dim, "work_dim");
            long global_work_offset_ = Values.sizes(call, Unwrap.longs(global_work_offset), work_dim, "global_work_offset");
            long global_work_size_ = Values.sizes(call, call.required(Unwrap.longs(global_work_size), "global_work_size"), work_dim, "global_work_size");
            long suggested_local_work_size_ = Values.output(call, call.required(Unwrap.longs(suggested_local_work_size), "suggested_local_work_size"), work_dim, "suggested_local_work_size");
            int status = ((KernelState) kernel_).inspect(call, () -> Native.clGetKernelSuggestedLocalWorkSize(function, command_queue_.address, kernel_.address, work_dim, global_work_offset_, global_work_size_, suggested_local_work_size_));
            Values.writeBack(call, suggested_local_work_size_, Unwrap.longs(suggested_local_work_size), work_dim);
            return status;
        }
    }
}
