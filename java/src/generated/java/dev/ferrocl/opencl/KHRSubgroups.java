// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Sub-groups, and queries for their size and number, before OpenCL 2.1. Needs {@code cl_khr_subgroups}. */
public final class KHRSubgroups {
    private KHRSubgroups() {}

    /** A {@code cl_kernel_sub_group_info} that gives {@code size_t}. */
    public static final int CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE_KHR = 0x2033;

    /** A {@code cl_kernel_sub_group_info} that gives {@code size_t}. */
    public static final int CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE_KHR = 0x2034;

    /**
     * Queries how a kernel divides into sub-groups.
     *
     * @param kernel an open {@code cl_kernel}
     * @param device an open {@code cl_device_id}, or null
     * @param param_name a {@code cl_kernel_sub_group_info}
     * @param input_value the data read from position to limit, or null
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelSubGroupInfoKHR.html">clGetKernelSubGroupInfoKHR</a>
     */
    public static int clGetKernelSubGroupInfoKHR(
            CLKernel kernel,
            @Nullable CLDevice device,
            int param_name,
            @Nullable ByteBuffer input_value,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetKernelSubGroupInfoKHR")) {
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            long device_ = call.pinOptional(Unwrap.state(device), "device");
            long function = call.function(Entries.clGetKernelSubGroupInfoKHR);
            long input_value_size_ = HostMemory.sizeBytes(input_value);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long input_value_bytes = input_value == null ? 0 : input_value_size_;
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long input_value_ = HostMemory.forCall(call, input_value, input_value_bytes, false, "input_value");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetKernelSubGroupInfoKHR(function, kernel_.address, device_, param_name, input_value_size_, input_value_, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }
}
