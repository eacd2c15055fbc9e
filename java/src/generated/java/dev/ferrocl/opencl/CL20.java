// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Allocation;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Guards;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.KernelState;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Location;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** OpenCL 2.0: shared virtual memory, pipes, and queues and samplers made from property lists. */
public final class CL20 {
    private CL20() {}

    /** A {@code cl_int}. */
    public static final int CL_VERSION_2_0 = 1;

    /** An error code. */
    public static final int CL_INVALID_PIPE_SIZE = -69;

    /** An error code. */
    public static final int CL_INVALID_DEVICE_QUEUE = -70;

    /** A {@code cl_command_queue_properties}. */
    public static final int CL_QUEUE_ON_DEVICE = 1 << 2;

    /** A {@code cl_command_queue_properties}. */
    public static final int CL_QUEUE_ON_DEVICE_DEFAULT = 1 << 3;

    /** A {@code cl_device_svm_capabilities}. */
    public static final int CL_DEVICE_SVM_COARSE_GRAIN_BUFFER = 1 << 0;

    /** A {@code cl_device_svm_capabilities}. */
    public static final int CL_DEVICE_SVM_FINE_GRAIN_BUFFER = 1 << 1;

    /** A {@code cl_device_svm_capabilities}. */
    public static final int CL_DEVICE_SVM_FINE_GRAIN_SYSTEM = 1 << 2;

    /** A {@code cl_device_svm_capabilities}. */
    public static final int CL_DEVICE_SVM_ATOMICS = 1 << 3;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_SVM_FINE_GRAIN_BUFFER = 1 << 10;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_SVM_ATOMICS = 1 << 11;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_KERNEL_READ_AND_WRITE = 1 << 12;

    /** A {@code cl_channel_order}. */
    public static final int CL_DEPTH = 0x10BD;

    /** A {@code cl_channel_order}. */
    public static final int CL_sRGB = 0x10BF;

    /** A {@code cl_channel_order}. */
    public static final int CL_sRGBx = 0x10C0;

    /** A {@code cl_channel_order}. */
    public static final int CL_sRGBA = 0x10C1;

    /** A {@code cl_channel_order}. */
    public static final int CL_sBGRA = 0x10C2;

    /** A {@code cl_channel_order}. */
    public static final int CL_ABGR = 0x10C3;

    /** A {@code cl_mem_object_type}. */
    public static final int CL_MEM_OBJECT_PIPE = 0x10F7;

    /** A {@code cl_kernel_arg_type_qualifier}. */
    public static final int CL_KERNEL_ARG_TYPE_PIPE = 1 << 3;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_SVM_PTRS = 0x11B6;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM = 0x11B7;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_FREE = 0x1209;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_MEMCPY = 0x120A;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_MEMFILL = 0x120B;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_MAP = 0x120C;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_UNMAP = 0x120D;

    /** A {@code cl_device_info} that gives {@code cl_command_queue_properties}. */
    public static final int CL_DEVICE_QUEUE_ON_HOST_PROPERTIES = 0x102A;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_IMAGE_PITCH_ALIGNMENT = 0x104A;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_IMAGE_BASE_ADDRESS_ALIGNMENT = 0x104B;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS = 0x104C;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_MAX_GLOBAL_VARIABLE_SIZE = 0x104D;

    /** A {@code cl_device_info} that gives {@code cl_command_queue_properties}. */
    public static final int CL_DEVICE_QUEUE_ON_DEVICE_PROPERTIES = 0x104E;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_QUEUE_ON_DEVICE_PREFERRED_SIZE = 0x104F;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_QUEUE_ON_DEVICE_MAX_SIZE = 0x1050;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_ON_DEVICE_QUEUES = 0x1051;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_ON_DEVICE_EVENTS = 0x1052;

    /** A {@code cl_device_info} that gives {@code cl_device_svm_capabilities}. */
    public static final int CL_DEVICE_SVM_CAPABILITIES = 0x1053;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_GLOBAL_VARIABLE_PREFERRED_TOTAL_SIZE = 0x1054;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_MAX_PIPE_ARGS = 0x1055;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PIPE_MAX_ACTIVE_RESERVATIONS = 0x1056;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PIPE_MAX_PACKET_SIZE = 0x1057;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_PLATFORM_ATOMIC_ALIGNMENT = 0x1058;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_GLOBAL_ATOMIC_ALIGNMENT = 0x1059;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_LOCAL_ATOMIC_ALIGNMENT = 0x105A;

    /** A {@code cl_command_queue_info} that gives {@code cl_uint}. */
    public static final int CL_QUEUE_SIZE = 0x1094;

    /** A {@code cl_mem_info} that gives {@code cl_bool}. */
    public static final int CL_MEM_USES_SVM_POINTER = 0x1109;

    /** A {@code cl_pipe_info} that gives {@code cl_uint}. */
    public static final int CL_PIPE_PACKET_SIZE = 0x1120;

    /** A {@code cl_pipe_info} that gives {@code cl_uint}. */
    public static final int CL_PIPE_MAX_PACKETS = 0x1121;

    /** A {@code cl_sampler_info} that gives {@code cl_filter_mode}. */
    public static final int CL_SAMPLER_MIP_FILTER_MODE = 0x1155;

    /** A {@code cl_sampler_info} that gives {@code cl_float}. */
    public static final int CL_SAMPLER_LOD_MIN = 0x1156;

    /** A {@code cl_sampler_info} that gives {@code cl_float}. */
    public static final int CL_SAMPLER_LOD_MAX = 0x1157;

    /** A {@code cl_program_build_info} that gives {@code size_t}. */
    public static final int CL_PROGRAM_BUILD_GLOBAL_VARIABLE_TOTAL_SIZE = 0x1185;

    /** A {@code cl_profiling_info} that gives {@code cl_ulong}. */
    public static final int CL_PROFILING_COMMAND_COMPLETE = 0x1284;

    /**
     * Creates a queue on the host or on a device.
     *
     * @param context an open {@code cl_context}
     * @param device an open {@code cl_device_id}
     * @param properties a list of properties that ends with 0, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateCommandQueueWithProperties.html">clCreateCommandQueueWithProperties</a>
     */
    public static CLCommandQueue clCreateCommandQueueWithProperties(
            CLContext context,
            CLDevice device,
            @Nullable LongBuffer properties,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateCommandQueueWithProperties")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCreateCommandQueueWithProperties);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Guards.queueProperties(call, properties_);
            Resource result_ = Creation.created(call, Kind.QUEUE, call.refusal() != 0 ? 0 : Native.clCreateCommandQueueWithProperties(function, context_.address, device_.address, properties_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLCommandQueue.of(result_);
        }
    }

    /**
     * Creates a pipe, through which kernels pass packets.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param pipe_packet_size a {@code cl_uint}
     * @param pipe_max_packets a {@code cl_uint}
     * @param properties a list of properties that ends with 0, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreatePipe.html">clCreatePipe</a>
     */
    public static CLMem clCreatePipe(
            CLContext context,
            long flags,
            int pipe_packet_size,
            int pipe_max_packets,
            @Nullable PointerBuffer properties,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreatePipe")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, Unwrap.longs(properties), "properties");
            long function = call.function(Entries.clCreatePipe);
            call.nonNegative(pipe_packet_size, "pipe_packet_size");
            call.nonNegative(pipe_max_packets, "pipe_max_packets");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreatePipe(function, context_.address, Values.bitField(flags), pipe_packet_size, pipe_max_packets, properties_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Queries what only a pipe has.
     *
     * @param pipe an open {@code cl_mem}
     * @param param_name a {@code cl_pipe_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetPipeInfo.html">clGetPipeInfo</a>
     */
    public static int clGetPipeInfo(
            CLMem pipe,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetPipeInfo")) {
            Resource pipe_ = call.pin(Unwrap.state(pipe), "pipe");
            long function = call.function(Entries.clGetPipeInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            Guards.pipe(call, pipe_);
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetPipeInfo(function, pipe_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Creates a sampler from a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param sampler_properties a list of properties that ends with 0, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSamplerWithProperties.html">clCreateSamplerWithProperties</a>
     */
    public static CLSampler clCreateSamplerWithProperties(
            CLContext context,
            @Nullable LongBuffer sampler_properties,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateSamplerWithProperties")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long sampler_properties_ = PropertyLists.pairs(call, sampler_properties, "sampler_properties");
            long function = call.function(Entries.clCreateSamplerWithProperties);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.SAMPLER, Native.clCreateSamplerWithProperties(function, context_.address, sampler_properties_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLSampler.of(result_);
        }
    }

    /**
     * Allocates memory that the host and the devices address alike.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_svm_mem_flags}
     * @param size a {@code size_t}
     * @param alignment a {@code cl_uint}
     * @return the start of the new memory, or null after a failure
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSVMAlloc.html">clSVMAlloc</a>
     */
    public static @Nullable CLPointer clSVMAlloc(
            CLContext context,
            long flags,
            long size,
            int alignment) {
        try (Call call = new Call("clSVMAlloc")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clSVMAlloc);
            call.function(Entries.clSVMFree);
            call.nonNegative(size, "size");
            call.nonNegative(alignment, "alignment");
            long address = Native.clSVMAlloc(function, context_.address, flags, size, alignment);
            int status = 0;
            return CLPointer.of(Allocation.created(call, status, address, size, Entries.clSVMFree, true));
        }
    }

    /**
     * Frees shared memory, as soon as the commands enqueued so far have ended.
     *
     * @param context an open {@code cl_context}
     * @param svm_pointer a place in shared or host memory, or null
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSVMFree.html">clSVMFree</a>
     */
    public static void clSVMFree(CLContext context, @Nullable CLPointer svm_pointer) {
        ByHand.clSVMFree(context, svm_pointer);
    }

    /**
     * Frees shared memory after earlier commands. With a callback, it is the callback that frees.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param svm_pointers a place in shared or host memory
     * @param pfn_free_func the callback, or null
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMFree.html">clEnqueueSVMFree</a>
     */
    public static int clEnqueueSVMFree(
            CLCommandQueue command_queue,
            CLPointer[] svm_pointers,
            @Nullable CLSVMFreeHandler pfn_free_func,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return ByHand.clEnqueueSVMFree(command_queue, svm_pointers, pfn_free_func, event_wait_list, event);
    }

    /**
     * Copies between shared and host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param blocking_copy {@code CL_TRUE} to return only when the command has ended
     * @param dst_ptr a place in shared or host memory
     * @param src_ptr a place in shared or host memory
     * @param size a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMemcpy.html">clEnqueueSVMMemcpy</a>
     */
    public static int clEnqueueSVMMemcpy(
            CLCommandQueue command_queue,
            int blocking_copy,
            CLPointer dst_ptr,
            CLPointer src_ptr,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueSVMMemcpy")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSVMMemcpy);
            call.findQueue();
            call.nonNegative(size, "size");
            call.waitList(event_wait_list_);
            int blocking_copy_ = call.blocking(blocking_copy);
            long dst_ptr_ = Location.forCommand(call, call.required(Unwrap.location(dst_ptr), "dst_ptr"), size, true, "dst_ptr");
            long src_ptr_ = Location.forCommand(call, call.required(Unwrap.location(src_ptr), "src_ptr"), size, false, "src_ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueSVMMemcpy(function, command_queue_.address, blocking_copy_, dst_ptr_, src_ptr_, size, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Fills shared memory with a pattern.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param svm_ptr a place in shared or host memory
     * @param pattern the data read from position to limit
     * @param size a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMemFill.html">clEnqueueSVMMemFill</a>
     */
    public static int clEnqueueSVMMemFill(
            CLCommandQueue command_queue,
            CLPointer svm_ptr,
            ByteBuffer pattern,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueSVMMemFill")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSVMMemFill);
            call.findQueue();
            long pattern_size_ = HostMemory.sizeBytes(pattern);
            call.nonNegative(size, "size");
            long pattern_bytes = pattern_size_;
            call.waitList(event_wait_list_);
            long svm_ptr_ = Location.forCommand(call, call.required(Unwrap.location(svm_ptr), "svm_ptr"), size, true, "svm_ptr");
            long pattern_ = HostMemory.forCall(call, call.required(pattern, "pattern"), pattern_bytes, false, "pattern");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueSVMMemFill(function, command_queue_.address, svm_ptr_, pattern_, pattern_size_, size, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Lets the host use a range of coarse-grained shared memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param blocking_map {@code CL_TRUE} to return only when the command has ended
     * @param flags a {@code cl_map_flags}
     * @param svm_ptr a place in shared or host memory
     * @param size a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMMap.html">clEnqueueSVMMap</a>
     */
    public static int clEnqueueSVMMap(
            CLCommandQueue command_queue,
            int blocking_map,
            long flags,
            CLPointer svm_ptr,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueSVMMap")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSVMMap);
            call.findQueue();
            call.nonNegative(size, "size");
            call.waitList(event_wait_list_);
            int blocking_map_ = call.blocking(blocking_map);
            long svm_ptr_ = Location.forCommand(call, call.required(Unwrap.location(svm_ptr), "svm_ptr"), size, false, "svm_ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueSVMMap(function, command_queue_.address, blocking_map_, flags, svm_ptr_, size, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands a mapped range back to the devices.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param svm_ptr a place in shared or host memory
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSVMUnmap.html">clEnqueueSVMUnmap</a>
     */
    public static int clEnqueueSVMUnmap(
            CLCommandQueue command_queue,
            CLPointer svm_ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueSVMUnmap")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSVMUnmap);
            call.findQueue();
            call.waitList(event_wait_list_);
            long svm_ptr_ = Location.forCommand(call, call.required(Unwrap.location(svm_ptr), "svm_ptr"), 0, false, "svm_ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueSVMUnmap(function, command_queue_.address, svm_ptr_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Sets a pointer argument to a place in shared memory.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value a place in shared or host memory, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelArgSVMPointer.html">clSetKernelArgSVMPointer</a>
     */
    public static int clSetKernelArgSVMPointer(
            CLKernel kernel,
            int arg_index,
            @Nullable CLPointer arg_value) {
        return ByHand.clSetKernelArgSVMPointer(kernel, arg_index, arg_value);
    }

    /**
     * Tells the driver what else a kernel needs, such as shared memory that it reaches through pointers.
     *
     * @param kernel an open {@code cl_kernel}
     * @param param_name a {@code cl_kernel_exec_info}
     * @param param_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetKernelExecInfo.html">clSetKernelExecInfo</a>
     */
    public static int clSetKernelExecInfo(
            CLKernel kernel,
            int param_name,
            ByteBuffer param_value) {
        try (Call call = new Call("clSetKernelExecInfo")) {
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            long function = call.function(Entries.clSetKernelExecInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_bytes = param_value_size_;
            long param_value_ = HostMemory.forCall(call, call.required(param_value, "param_value"), param_value_bytes, false, "param_value");
            int status = ((KernelState) kernel_).inspect(call, () -> Native.clSetKernelExecInfo(function, kernel_.address, param_name, param_value_size_, param_value_));
            return status;
        }
    }
}
