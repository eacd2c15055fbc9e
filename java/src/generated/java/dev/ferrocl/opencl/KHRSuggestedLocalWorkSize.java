// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.KernelState;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import org.jspecify.annotations.Nullable;

/** The work-group size that the driver would choose for a launch. Needs {@code cl_khr_suggested_local_work_size}. */
public final class KHRSuggestedLocalWorkSize {
    private KHRSuggestedLocalWorkSize() {}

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
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelSuggestedLocalWorkSizeKHR.html">clGetKernelSuggestedLocalWorkSizeKHR</a>
     */
    public static int clGetKernelSuggestedLocalWorkSizeKHR(
            CLCommandQueue command_queue,
            CLKernel kernel,
            int work_dim,
            @Nullable PointerBuffer global_work_offset,
            PointerBuffer global_work_size,
            PointerBuffer suggested_local_work_size) {
        try (Call call = new Call("clGetKernelSuggestedLocalWorkSizeKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            long function = call.function(Entries.clGetKernelSuggestedLocalWorkSizeKHR);
            call.nonNegative(work_dim, "work_dim");
            long global_work_offset_ = Values.sizes(call, Unwrap.longs(global_work_offset), work_dim, "global_work_offset");
            long global_work_size_ = Values.sizes(call, call.required(Unwrap.longs(global_work_size), "global_work_size"), work_dim, "global_work_size");
            long suggested_local_work_size_ = Values.output(call, call.required(Unwrap.longs(suggested_local_work_size), "suggested_local_work_size"), work_dim, "suggested_local_work_size");
            int status = ((KernelState) kernel_).inspect(call, () -> Native.clGetKernelSuggestedLocalWorkSizeKHR(function, command_queue_.address, kernel_.address, work_dim, global_work_offset_, global_work_size_, suggested_local_work_size_));
            Values.writeBack(call, suggested_local_work_size_, Unwrap.longs(suggested_local_work_size), work_dim);
            return status;
        }
    }
}
