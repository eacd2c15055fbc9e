// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Allocation;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.KernelState;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Location;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Shared virtual memory before OpenCL 2.0. Needs {@code cl_arm_shared_virtual_memory}. */
public final class ARMSharedVirtualMemory {
    private ARMSharedVirtualMemory() {}

    /** A {@code cl_kernel_exec_info_arm}. */
    public static final int CL_KERNEL_EXEC_INFO_SVM_PTRS_ARM = 0x40B8;

    /** A {@code cl_kernel_exec_info_arm}. */
    public static final int CL_KERNEL_EXEC_INFO_SVM_FINE_GRAIN_SYSTEM_ARM = 0x40B9;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_FREE_ARM = 0x40BA;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_MEMCPY_ARM = 0x40BB;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_MEMFILL_ARM = 0x40BC;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_MAP_ARM = 0x40BD;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SVM_UNMAP_ARM = 0x40BE;

    /** A {@code cl_device_svm_capabilities_arm}. */
    public static final int CL_DEVICE_SVM_COARSE_GRAIN_BUFFER_ARM = 1 << 0;

    /** A {@code cl_device_svm_capabilities_arm}. */
    public static final int CL_DEVICE_SVM_FINE_GRAIN_BUFFER_ARM = 1 << 1;

    /** A {@code cl_device_svm_capabilities_arm}. */
    public static final int CL_DEVICE_SVM_FINE_GRAIN_SYSTEM_ARM = 1 << 2;

    /** A {@code cl_device_svm_capabilities_arm}. */
    public static final int CL_DEVICE_SVM_ATOMICS_ARM = 1 << 3;

    /** A {@code cl_svm_mem_flags_arm}. */
    public static final int CL_MEM_SVM_FINE_GRAIN_BUFFER_ARM = 1 << 10;

    /** A {@code cl_svm_mem_flags_arm}. */
    public static final int CL_MEM_SVM_ATOMICS_ARM = 1 << 11;

    /** A {@code cl_device_info} that gives {@code cl_device_svm_capabilities_arm}. */
    public static final int CL_DEVICE_SVM_CAPABILITIES_ARM = 0x40B6;

    /** A {@code cl_mem_info} that gives {@code cl_bool}. */
    public static final int CL_MEM_USES_SVM_POINTER_ARM = 0x40B7;

    /**
     * Allocates memory that the host and the devices address alike.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_svm_mem_flags_arm}
     * @param size a {@code size_t}
     * @param alignment a {@code cl_uint}
     * @return the start of the new memory, or null after a failure
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_shared_virtual_memory in the Khronos registry</a>
     */
    public static @Nullable CLPointer clSVMAllocARM(
            CLContext context,
            long flags,
            long size,
            int alignment) {
        try (Call call = new Call("clSVMAllocARM")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clSVMAllocARM);
            call.function(Entries.clSVMFreeARM);
            call.nonNegative(size, "size");
            call.nonNegative(alignment, "alignment");
            long address = Native.clSVMAllocARM(function, context_.address, flags, size, alignment);
            int status = 0;
            return CLPointer.of(Allocation.created(call, status, address, size, Entries.clSVMFreeARM, true));
        }
    }

    /**
     * Frees shared memory, as soon as the commands enqueued so far have ended.
     *
     * @param context an open {@code cl_context}
     * @param svm_pointer a place in shared or host memory, or null
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_shared_virtual_memory in the Khronos registry</a>
     */
    public static void clSVMFreeARM(CLContext context, @Nullable CLPointer svm_pointer) {
        ByHand.clSVMFreeARM(context, svm_pointer);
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
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_shared_virtual_memory in the Khronos registry</a>
     */
    public static int clEnqueueSVMFreeARM(
            CLCommandQueue command_queue,
            CLPointer[] svm_pointers,
            @Nullable CLSVMFreeHandler pfn_free_func,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return ByHand.clEnqueueSVMFreeARM(command_queue, svm_pointers, pfn_free_func, event_wait_list, event);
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
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_shared_virtual_memory in the Khronos registry</a>
     */
    public static int clEnqueueSVMMemcpyARM(
            CLCommandQueue command_queue,
            int blocking_copy,
            CLPointer dst_ptr,
            CLPointer src_ptr,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueSVMMemcpyARM")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSVMMemcpyARM);
            call.findQueue();
            call.nonNegative(size, "size");
            call.waitList(event_wait_list_);
            int blocking_copy_ = call.blocking(blocking_copy);
            long dst_ptr_ = Location.forCommand(call, call.required(Unwrap.location(dst_ptr), "dst_ptr"), size, true, "dst_ptr");
            long src_ptr_ = Location.forCommand(call, call.required(Unwrap.location(src_ptr), "src_ptr"), size, false, "src_ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueSVMMemcpyARM(function, command_queue_.address, blocking_copy_, dst_ptr_, src_ptr_, size, event_wait_list_.count(), event_wait_list_.address(), event_);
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
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_shared_virtual_memory in the Khronos registry</a>
     */
    public static int clEnqueueSVMMemFillARM(
            CLCommandQueue command_queue,
            CLPointer svm_ptr,
            ByteBuffer pattern,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueSVMMemFillARM")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSVMMemFillARM);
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
                status = Native.clEnqueueSVMMemFillARM(function, command_queue_.address, svm_ptr_, pattern_, pattern_size_, size, event_wait_list_.count(), event_wait_list_.address(), event_);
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
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_shared_virtual_memory in the Khronos registry</a>
     */
    public static int clEnqueueSVMMapARM(
            CLCommandQueue command_queue,
            int blocking_map,
            long flags,
            CLPointer svm_ptr,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueSVMMapARM")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSVMMapARM);
            call.findQueue();
            call.nonNegative(size, "size");
            call.waitList(event_wait_list_);
            int blocking_map_ = call.blocking(blocking_map);
            long svm_ptr_ = Location.forCommand(call, call.required(Unwrap.location(svm_ptr), "svm_ptr"), size, false, "svm_ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueSVMMapARM(function, command_queue_.address, blocking_map_, flags, svm_ptr_, size, event_wait_list_.count(), event_wait_list_.address(), event_);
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
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_shared_virtual_memory in the Khronos registry</a>
     */
    public static int clEnqueueSVMUnmapARM(
            CLCommandQueue command_queue,
            CLPointer svm_ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueSVMUnmapARM")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSVMUnmapARM);
            call.findQueue();
            call.waitList(event_wait_list_);
            long svm_ptr_ = Location.forCommand(call, call.required(Unwrap.location(svm_ptr), "svm_ptr"), 0, false, "svm_ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueSVMUnmapARM(function, command_queue_.address, svm_ptr_, event_wait_list_.count(), event_wait_list_.address(), event_);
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
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_shared_virtual_memory in the Khronos registry</a>
     */
    public static int clSetKernelArgSVMPointerARM(
            CLKernel kernel,
            int arg_index,
            @Nullable CLPointer arg_value) {
        return ByHand.clSetKernelArgSVMPointerARM(kernel, arg_index, arg_value);
    }

    /**
     * Tells the driver what else a kernel needs, such as shared memory that it reaches through pointers.
     *
     * @param kernel an open {@code cl_kernel}
     * @param param_name a {@code cl_kernel_exec_info_arm}
     * @param param_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_arm_shared_virtual_memory in the Khronos registry</a>
     */
    public static int clSetKernelExecInfoARM(
            CLKernel kernel,
            int param_name,
            ByteBuffer param_value) {
        try (Call call = new Call("clSetKernelExecInfoARM")) {
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            long function = call.function(Entries.clSetKernelExecInfoARM);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_bytes = param_value_size_;
            long param_value_ = HostMemory.forCall(call, call.required(param_value, "param_value"), param_value_bytes, false, "param_value");
            int status = ((KernelState) kernel_).inspect(call, () -> Native.clSetKernelExecInfoARM(function, kernel_.address, param_name, param_value_size_, param_value_));
            return status;
        }
    }
}
