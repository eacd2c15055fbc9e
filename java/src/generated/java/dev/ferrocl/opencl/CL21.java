// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Guards;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** OpenCL 2.1: SPIR-V programs, sub-group queries, kernel cloning and host timers. */
public final class CL21 {
    private CL21() {}

    /** A {@code cl_int}. */
    public static final int CL_VERSION_2_1 = 1;

    /** A {@code cl_channel_type}. */
    public static final int CL_UNORM_INT_101010_2 = 0x10E0;

    /** A {@code cl_platform_info} that gives {@code cl_ulong}. */
    public static final int CL_PLATFORM_HOST_TIMER_RESOLUTION = 0x0905;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_IL_VERSION = 0x105B;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_NUM_SUB_GROUPS = 0x105C;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_SUB_GROUP_INDEPENDENT_FORWARD_PROGRESS = 0x105D;

    /** A {@code cl_command_queue_info} that gives {@code cl_command_queue}. */
    public static final int CL_QUEUE_DEVICE_DEFAULT = 0x1095;

    /** A {@code cl_program_info} that gives {@code uchar[]}. */
    public static final int CL_PROGRAM_IL = 0x1169;

    /** A {@code cl_kernel_sub_group_info} that gives {@code size_t[]}. */
    public static final int CL_KERNEL_LOCAL_SIZE_FOR_SUB_GROUP_COUNT = 0x11B8;

    /** A {@code cl_kernel_sub_group_info} that gives {@code size_t}. */
    public static final int CL_KERNEL_MAX_NUM_SUB_GROUPS = 0x11B9;

    /** A {@code cl_kernel_sub_group_info} that gives {@code size_t}. */
    public static final int CL_KERNEL_COMPILE_NUM_SUB_GROUPS = 0x11BA;

    /** A {@code cl_kernel_sub_group_info} that gives {@code size_t}. */
    public static final int CL_KERNEL_MAX_SUB_GROUP_SIZE_FOR_NDRANGE = 0x2033;

    /** A {@code cl_kernel_sub_group_info} that gives {@code size_t}. */
    public static final int CL_KERNEL_SUB_GROUP_COUNT_FOR_NDRANGE = 0x2034;

    /**
     * Replaces a device's default on-device queue.
     *
     * @param context an open {@code cl_context}
     * @param device an open {@code cl_device_id}
     * @param command_queue an open {@code cl_command_queue}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetDefaultDeviceCommandQueue.html">clSetDefaultDeviceCommandQueue</a>
     */
    public static int clSetDefaultDeviceCommandQueue(
            CLContext context,
            CLDevice device,
            CLCommandQueue command_queue) {
        try (Call call = new Call("clSetDefaultDeviceCommandQueue")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            Resource device_ = call.pin(Unwrap.state(device), "device");
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            long function = call.function(Entries.clSetDefaultDeviceCommandQueue);
            int status = Native.clSetDefaultDeviceCommandQueue(function, context_.address, device_.address, command_queue_.address);
            return status;
        }
    }

    /**
     * Reads the device's and the host's clock at nearly one instant, in nanoseconds.
     *
     * @param device an open {@code cl_device_id}
     * @param device_timestamp receives {@code 1} of {@code cl_ulong}
     * @param host_timestamp receives {@code 1} of {@code cl_ulong}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceAndHostTimer.html">clGetDeviceAndHostTimer</a>
     */
    public static int clGetDeviceAndHostTimer(
            CLDevice device,
            LongBuffer device_timestamp,
            LongBuffer host_timestamp) {
        try (Call call = new Call("clGetDeviceAndHostTimer")) {
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long function = call.function(Entries.clGetDeviceAndHostTimer);
            long device_timestamp_ = Values.output(call, call.required(device_timestamp, "device_timestamp"), 1, "device_timestamp");
            long host_timestamp_ = Values.output(call, call.required(host_timestamp, "host_timestamp"), 1, "host_timestamp");
            int status = Native.clGetDeviceAndHostTimer(function, device_.address, device_timestamp_, host_timestamp_);
            Values.writeBack(call, device_timestamp_, device_timestamp, 1);
            Values.writeBack(call, host_timestamp_, host_timestamp, 1);
            return status;
        }
    }

    /**
     * Reads the host's clock as the device sees it, in nanoseconds.
     *
     * @param device an open {@code cl_device_id}
     * @param host_timestamp receives {@code 1} of {@code cl_ulong}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetHostTimer.html">clGetHostTimer</a>
     */
    public static int clGetHostTimer(CLDevice device, LongBuffer host_timestamp) {
        try (Call call = new Call("clGetHostTimer")) {
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long function = call.function(Entries.clGetHostTimer);
            long host_timestamp_ = Values.output(call, call.required(host_timestamp, "host_timestamp"), 1, "host_timestamp");
            int status = Native.clGetHostTimer(function, device_.address, host_timestamp_);
            Values.writeBack(call, host_timestamp_, host_timestamp, 1);
            return status;
        }
    }

    /**
     * Creates a program from SPIR-V or another intermediate language.
     *
     * @param context an open {@code cl_context}
     * @param il the data read from position to limit
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithIL.html">clCreateProgramWithIL</a>
     */
    public static CLProgram clCreateProgramWithIL(
            CLContext context,
            ByteBuffer il,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithIL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateProgramWithIL);
            long length_ = HostMemory.sizeBytes(il);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long il_bytes = length_;
            Guards.intermediateLanguage(call, il);
            long il_ = HostMemory.forCall(call, call.required(il, "il"), il_bytes, false, "il");
            Resource result_ = Creation.created(call, Kind.PROGRAM, call.refusal() != 0 ? 0 : Native.clCreateProgramWithIL(function, context_.address, il_, length_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }

    /**
     * Copies a kernel with its arguments.
     *
     * @param source_kernel an open {@code cl_kernel}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCloneKernel.html">clCloneKernel</a>
     */
    public static CLKernel clCloneKernel(CLKernel source_kernel, @Nullable IntBuffer errcode_ret) {
        return ByHand.clCloneKernel(source_kernel, errcode_ret);
    }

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
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetKernelSubGroupInfo.html">clGetKernelSubGroupInfo</a>
     */
    public static int clGetKernelSubGroupInfo(
            CLKernel kernel,
            @Nullable CLDevice device,
            int param_name,
            @Nullable ByteBuffer input_value,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetKernelSubGroupInfo")) {
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            long device_ = call.pinOptional(Unwrap.state(device), "device");
            long function = call.function(Entries.clGetKernelSubGroupInfo);
            long input_value_size_ = HostMemory.sizeBytes(input_value);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long input_value_bytes = input_value == null ? 0 : input_value_size_;
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long input_value_ = HostMemory.forCall(call, input_value, input_value_bytes, false, "input_value");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetKernelSubGroupInfo(function, kernel_.address, device_, param_name, input_value_size_, input_value_, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Moves ranges of shared memory to the queue's device or to the host. A size of 0, or no sizes, means a whole allocation.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param svm_pointers a place in shared or host memory
     * @param sizes {@code num_svm_pointers} of {@code size_t}, or null
     * @param flags a {@code cl_mem_migration_flags}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMigrateMem.html">clEnqueueSVMMigrateMem</a>
     */
    public static int clEnqueueSVMMigrateMem(
            CLCommandQueue command_queue,
            CLPointer[] svm_pointers,
            @Nullable PointerBuffer sizes,
            long flags,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return ByHand.clEnqueueSVMMigrateMem(command_queue, svm_pointers, sizes, flags, event_wait_list, event);
    }
}
