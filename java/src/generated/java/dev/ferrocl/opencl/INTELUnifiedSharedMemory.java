// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Allocation;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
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

/** Host, device and shared allocations that kernels take as plain pointers. Needs {@code cl_intel_unified_shared_memory}. */
public final class INTELUnifiedSharedMemory {
    private INTELUnifiedSharedMemory() {}

    /** A {@code cl_device_unified_shared_memory_capabilities_intel}. */
    public static final int CL_UNIFIED_SHARED_MEMORY_ACCESS_INTEL = 1 << 0;

    /** A {@code cl_device_unified_shared_memory_capabilities_intel}. */
    public static final int CL_UNIFIED_SHARED_MEMORY_ATOMIC_ACCESS_INTEL = 1 << 1;

    /** A {@code cl_device_unified_shared_memory_capabilities_intel}. */
    public static final int CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ACCESS_INTEL = 1 << 2;

    /** A {@code cl_device_unified_shared_memory_capabilities_intel}. */
    public static final int CL_UNIFIED_SHARED_MEMORY_CONCURRENT_ATOMIC_ACCESS_INTEL = 1 << 3;

    /** A {@code cl_mem_alloc_flags_intel}. */
    public static final int CL_MEM_ALLOC_WRITE_COMBINED_INTEL = 1 << 0;

    /** A {@code cl_mem_alloc_flags_intel}. */
    public static final int CL_MEM_ALLOC_INITIAL_PLACEMENT_DEVICE_INTEL = 1 << 1;

    /** A {@code cl_mem_alloc_flags_intel}. */
    public static final int CL_MEM_ALLOC_INITIAL_PLACEMENT_HOST_INTEL = 1 << 2;

    /** A {@code cl_unified_shared_memory_type_intel}. */
    public static final int CL_MEM_TYPE_UNKNOWN_INTEL = 0x4196;

    /** A {@code cl_unified_shared_memory_type_intel}. */
    public static final int CL_MEM_TYPE_HOST_INTEL = 0x4197;

    /** A {@code cl_unified_shared_memory_type_intel}. */
    public static final int CL_MEM_TYPE_DEVICE_INTEL = 0x4198;

    /** A {@code cl_unified_shared_memory_type_intel}. */
    public static final int CL_MEM_TYPE_SHARED_INTEL = 0x4199;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_INDIRECT_HOST_ACCESS_INTEL = 0x4200;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_INDIRECT_DEVICE_ACCESS_INTEL = 0x4201;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_INDIRECT_SHARED_ACCESS_INTEL = 0x4202;

    /** A {@code cl_kernel_exec_info}. */
    public static final int CL_KERNEL_EXEC_INFO_USM_PTRS_INTEL = 0x4203;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_MEMFILL_INTEL = 0x4204;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_MEMCPY_INTEL = 0x4205;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_MIGRATEMEM_INTEL = 0x4206;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_MEMADVISE_INTEL = 0x4207;

    /** A {@code cl_device_info} that gives {@code cl_device_unified_shared_memory_capabilities_intel}. */
    public static final int CL_DEVICE_HOST_MEM_CAPABILITIES_INTEL = 0x4190;

    /** A {@code cl_device_info} that gives {@code cl_device_unified_shared_memory_capabilities_intel}. */
    public static final int CL_DEVICE_DEVICE_MEM_CAPABILITIES_INTEL = 0x4191;

    /** A {@code cl_device_info} that gives {@code cl_device_unified_shared_memory_capabilities_intel}. */
    public static final int CL_DEVICE_SINGLE_DEVICE_SHARED_MEM_CAPABILITIES_INTEL = 0x4192;

    /** A {@code cl_device_info} that gives {@code cl_device_unified_shared_memory_capabilities_intel}. */
    public static final int CL_DEVICE_CROSS_DEVICE_SHARED_MEM_CAPABILITIES_INTEL = 0x4193;

    /** A {@code cl_device_info} that gives {@code cl_device_unified_shared_memory_capabilities_intel}. */
    public static final int CL_DEVICE_SHARED_SYSTEM_MEM_CAPABILITIES_INTEL = 0x4194;

    /** A {@code cl_mem_info_intel} that gives {@code cl_mem_alloc_flags_intel}. */
    public static final int CL_MEM_ALLOC_FLAGS_INTEL = 0x4195;

    /** A {@code cl_mem_info_intel} that gives {@code cl_unified_shared_memory_type_intel}. */
    public static final int CL_MEM_ALLOC_TYPE_INTEL = 0x419A;

    /** A {@code cl_mem_info_intel} that gives {@code void*}. */
    public static final int CL_MEM_ALLOC_BASE_PTR_INTEL = 0x419B;

    /** A {@code cl_mem_info_intel} that gives {@code size_t}. */
    public static final int CL_MEM_ALLOC_SIZE_INTEL = 0x419C;

    /** A {@code cl_mem_info_intel} that gives {@code cl_device_id}. */
    public static final int CL_MEM_ALLOC_DEVICE_INTEL = 0x419D;

    /**
     * Allocates host memory that the devices can reach.
     *
     * @param context an open {@code cl_context}
     * @param properties a list of properties that ends with 0, or null
     * @param size a {@code size_t}
     * @param alignment a {@code cl_uint}
     * @param errcode_ret receives the error code, or null
     * @return the start of the new memory, or null after a failure
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static @Nullable CLPointer clHostMemAllocINTEL(
            CLContext context,
            @Nullable LongBuffer properties,
            long size,
            int alignment,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clHostMemAllocINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clHostMemAllocINTEL);
            call.function(Entries.clMemFreeINTEL);
            call.nonNegative(size, "size");
            call.nonNegative(alignment, "alignment");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long address = Native.clHostMemAllocINTEL(function, context_.address, properties_, size, alignment, errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLPointer.of(Allocation.created(call, status, address, size, Entries.clMemFreeINTEL, true));
        }
    }

    /**
     * Allocates memory on a device. The host has no view of it.
     *
     * @param context an open {@code cl_context}
     * @param device an open {@code cl_device_id}
     * @param properties a list of properties that ends with 0, or null
     * @param size a {@code size_t}
     * @param alignment a {@code cl_uint}
     * @param errcode_ret receives the error code, or null
     * @return the start of the new memory, or null after a failure
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static @Nullable CLPointer clDeviceMemAllocINTEL(
            CLContext context,
            CLDevice device,
            @Nullable LongBuffer properties,
            long size,
            int alignment,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clDeviceMemAllocINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clDeviceMemAllocINTEL);
            call.function(Entries.clMemFreeINTEL);
            call.nonNegative(size, "size");
            call.nonNegative(alignment, "alignment");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long address = Native.clDeviceMemAllocINTEL(function, context_.address, device_.address, properties_, size, alignment, errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLPointer.of(Allocation.created(call, status, address, size, Entries.clMemFreeINTEL, false));
        }
    }

    /**
     * Allocates memory that moves between the host and the devices.
     *
     * @param context an open {@code cl_context}
     * @param device an open {@code cl_device_id}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param size a {@code size_t}
     * @param alignment a {@code cl_uint}
     * @param errcode_ret receives the error code, or null
     * @return the start of the new memory, or null after a failure
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static @Nullable CLPointer clSharedMemAllocINTEL(
            CLContext context,
            @Nullable CLDevice device,
            @Nullable LongBuffer properties,
            long size,
            int alignment,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clSharedMemAllocINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long device_ = call.pinOptional(Unwrap.state(device), "device");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clSharedMemAllocINTEL);
            call.function(Entries.clMemFreeINTEL);
            call.nonNegative(size, "size");
            call.nonNegative(alignment, "alignment");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long address = Native.clSharedMemAllocINTEL(function, context_.address, device_, properties_, size, alignment, errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLPointer.of(Allocation.created(call, status, address, size, Entries.clMemFreeINTEL, true));
        }
    }

    /**
     * Frees an allocation, as soon as the commands enqueued so far have ended.
     *
     * @param context an open {@code cl_context}
     * @param ptr a place in shared or host memory, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static int clMemFreeINTEL(CLContext context, @Nullable CLPointer ptr) {
        return ByHand.clMemFreeINTEL(context, ptr);
    }

    /**
     * Waits for the commands that may use an allocation, and frees it.
     *
     * @param context an open {@code cl_context}
     * @param ptr a place in shared or host memory, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static int clMemBlockingFreeINTEL(CLContext context, @Nullable CLPointer ptr) {
        return ByHand.clMemBlockingFreeINTEL(context, ptr);
    }

    /**
     * Queries the allocation that a pointer lies in.
     *
     * @param context an open {@code cl_context}
     * @param ptr a place in shared or host memory
     * @param param_name a {@code cl_mem_info_intel}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static int clGetMemAllocInfoINTEL(
            CLContext context,
            CLPointer ptr,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetMemAllocInfoINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clGetMemAllocInfoINTEL);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long ptr_ = Location.forCall(call, call.required(Unwrap.location(ptr), "ptr"), 0, false, "ptr");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetMemAllocInfoINTEL(function, context_.address, ptr_, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Sets a pointer argument to a place in an allocation.
     *
     * @param kernel an open {@code cl_kernel}
     * @param arg_index a {@code cl_uint}
     * @param arg_value a place in shared or host memory, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static int clSetKernelArgMemPointerINTEL(
            CLKernel kernel,
            int arg_index,
            @Nullable CLPointer arg_value) {
        return ByHand.clSetKernelArgMemPointerINTEL(kernel, arg_index, arg_value);
    }

    /**
     * Sets each byte of a range to one value.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param dst_ptr a place in shared or host memory
     * @param value a {@code cl_int}
     * @param size a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static int clEnqueueMemsetINTEL(
            CLCommandQueue command_queue,
            CLPointer dst_ptr,
            int value,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueMemsetINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMemsetINTEL);
            call.findQueue();
            call.nonNegative(size, "size");
            call.waitList(event_wait_list_);
            long dst_ptr_ = Location.forCommand(call, call.required(Unwrap.location(dst_ptr), "dst_ptr"), size, true, "dst_ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueMemsetINTEL(function, command_queue_.address, dst_ptr_, value, size, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Fills a range with a pattern.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param svm_ptr a place in shared or host memory
     * @param pattern the data read from position to limit
     * @param size a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static int clEnqueueMemFillINTEL(
            CLCommandQueue command_queue,
            CLPointer svm_ptr,
            ByteBuffer pattern,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueMemFillINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMemFillINTEL);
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
                status = Native.clEnqueueMemFillINTEL(function, command_queue_.address, svm_ptr_, pattern_, pattern_size_, size, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Copies between allocations and host memory.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param blocking {@code CL_TRUE} to return only when the command has ended
     * @param dst_ptr a place in shared or host memory
     * @param src_ptr a place in shared or host memory
     * @param size a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static int clEnqueueMemcpyINTEL(
            CLCommandQueue command_queue,
            int blocking,
            CLPointer dst_ptr,
            CLPointer src_ptr,
            long size,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueMemcpyINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMemcpyINTEL);
            call.findQueue();
            call.nonNegative(size, "size");
            call.waitList(event_wait_list_);
            int blocking_ = call.blocking(blocking);
            long dst_ptr_ = Location.forCommand(call, call.required(Unwrap.location(dst_ptr), "dst_ptr"), size, true, "dst_ptr");
            long src_ptr_ = Location.forCommand(call, call.required(Unwrap.location(src_ptr), "src_ptr"), size, false, "src_ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueMemcpyINTEL(function, command_queue_.address, blocking_, dst_ptr_, src_ptr_, size, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Moves a range to the queue's device or to the host.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param ptr a place in shared or host memory
     * @param size a {@code size_t}
     * @param flags a {@code cl_mem_migration_flags}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static int clEnqueueMigrateMemINTEL(
            CLCommandQueue command_queue,
            CLPointer ptr,
            long size,
            long flags,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueMigrateMemINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMigrateMemINTEL);
            call.findQueue();
            call.nonNegative(size, "size");
            call.waitList(event_wait_list_);
            long ptr_ = Location.forCommand(call, call.required(Unwrap.location(ptr), "ptr"), size, false, "ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueMigrateMemINTEL(function, command_queue_.address, ptr_, size, flags, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Tells the driver how a range will be used.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param ptr a place in shared or host memory
     * @param size a {@code size_t}
     * @param advice a {@code cl_mem_advice_intel}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_unified_shared_memory in the Khronos registry</a>
     */
    public static int clEnqueueMemAdviseINTEL(
            CLCommandQueue command_queue,
            CLPointer ptr,
            long size,
            int advice,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueMemAdviseINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueMemAdviseINTEL);
            call.findQueue();
            call.nonNegative(size, "size");
            call.waitList(event_wait_list_);
            long ptr_ = Location.forCommand(call, call.required(Unwrap.location(ptr), "ptr"), size, false, "ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueMemAdviseINTEL(function, command_queue_.address, ptr_, size, advice, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
