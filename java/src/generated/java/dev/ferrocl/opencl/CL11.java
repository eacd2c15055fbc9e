// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.EventState;
import dev.ferrocl.internal.Extents;
import dev.ferrocl.internal.Guards;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.MemState;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Registration;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** OpenCL 1.1: sub-buffers, rectangular copies, user events and callbacks. */
public final class CL11 {
    private CL11() {}

    /** A {@code cl_int}. */
    public static final int CL_VERSION_1_1 = 1;

    /** An error code. */
    public static final int CL_MISALIGNED_SUB_BUFFER_OFFSET = -13;

    /** An error code. */
    public static final int CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST = -14;

    /** An error code. */
    public static final int CL_INVALID_PROPERTY = -64;

    /** A {@code cl_device_fp_config}. */
    public static final int CL_FP_SOFT_FLOAT = 1 << 6;

    /** A {@code cl_channel_order}. */
    public static final int CL_Rx = 0x10BA;

    /** A {@code cl_channel_order}. */
    public static final int CL_RGx = 0x10BB;

    /** A {@code cl_channel_order}. */
    public static final int CL_RGBx = 0x10BC;

    /** A {@code cl_addressing_mode}. */
    public static final int CL_ADDRESS_MIRRORED_REPEAT = 0x1134;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_READ_BUFFER_RECT = 0x1201;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_WRITE_BUFFER_RECT = 0x1202;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_COPY_BUFFER_RECT = 0x1203;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_USER = 0x1204;

    /** A {@code cl_buffer_create_type}. */
    public static final int CL_BUFFER_CREATE_TYPE_REGION = 0x1220;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_PREFERRED_VECTOR_WIDTH_HALF = 0x1034;

    /** A {@code cl_device_info} that gives {@code cl_bool}. */
    public static final int CL_DEVICE_HOST_UNIFIED_MEMORY = 0x1035;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NATIVE_VECTOR_WIDTH_CHAR = 0x1036;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NATIVE_VECTOR_WIDTH_SHORT = 0x1037;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NATIVE_VECTOR_WIDTH_INT = 0x1038;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NATIVE_VECTOR_WIDTH_LONG = 0x1039;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NATIVE_VECTOR_WIDTH_FLOAT = 0x103A;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NATIVE_VECTOR_WIDTH_DOUBLE = 0x103B;

    /** A {@code cl_device_info} that gives {@code cl_uint}. */
    public static final int CL_DEVICE_NATIVE_VECTOR_WIDTH_HALF = 0x103C;

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_OPENCL_C_VERSION = 0x103D;

    /** A {@code cl_context_info} that gives {@code cl_uint}. */
    public static final int CL_CONTEXT_NUM_DEVICES = 0x1083;

    /** A {@code cl_mem_info} that gives {@code cl_mem}. */
    public static final int CL_MEM_ASSOCIATED_MEMOBJECT = 0x1107;

    /** A {@code cl_mem_info} that gives {@code size_t}. */
    public static final int CL_MEM_OFFSET = 0x1108;

    /** A {@code cl_event_info} that gives {@code cl_context}. */
    public static final int CL_EVENT_CONTEXT = 0x11D4;

    /** A {@code cl_kernel_work_group_info} that gives {@code size_t}. */
    public static final int CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE = 0x11B3;

    /** A {@code cl_kernel_work_group_info} that gives {@code cl_ulong}. */
    public static final int CL_KERNEL_PRIVATE_MEM_SIZE = 0x11B4;

    /**
     * Creates a buffer that is a region of another, which lives for as long as it does.
     *
     * @param buffer an open buffer
     * @param flags a {@code cl_mem_flags}
     * @param buffer_create_type a {@code cl_buffer_create_type}
     * @param buffer_create_info a {@code cl_buffer_region}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSubBuffer.html">clCreateSubBuffer</a>
     */
    public static CLMem clCreateSubBuffer(
            CLMem buffer,
            long flags,
            int buffer_create_type,
            ByteBuffer buffer_create_info,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateSubBuffer")) {
            Resource buffer_ = call.pin(Unwrap.state(buffer), "buffer");
            long function = call.function(Entries.clCreateSubBuffer);
            ((MemState) buffer_).checkIsBuffer(call, "buffer");
            long buffer_create_info_ = Values.struct(call, call.required(buffer_create_info, "buffer_create_info"), 16, "buffer_create_info");
            Values.checkSizeMember(call, buffer_create_info_, 0, "buffer_create_info.origin");
            Values.checkSizeMember(call, buffer_create_info_, 8, "buffer_create_info.size");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Guards.subBuffer(call, buffer_, buffer_create_info_);
            Resource result_ = Creation.created(call, Kind.MEM, call.refusal() != 0 ? 0 : Native.clCreateSubBuffer(function, buffer_.address, Values.bitField(flags), buffer_create_type, buffer_create_info_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates a buffer that is a region of another, which lives for as long as it does.
     *
     * @param buffer an open buffer
     * @param flags a {@code cl_mem_flags}
     * @param buffer_create_type a {@code cl_buffer_create_type}
     * @param buffer_create_info a {@code cl_buffer_region}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSubBuffer.html">clCreateSubBuffer</a>
     */
    public static CLMem clCreateSubBuffer(
            CLMem buffer,
            long flags,
            int buffer_create_type,
            CLBufferRegion buffer_create_info,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateSubBuffer")) {
            Resource buffer_ = call.pin(Unwrap.state(buffer), "buffer");
            long function = call.function(Entries.clCreateSubBuffer);
            ((MemState) buffer_).checkIsBuffer(call, "buffer");
            long buffer_create_info_ = Values.struct(call, call.required(Unwrap.bytes(buffer_create_info), "buffer_create_info"), 16, "buffer_create_info");
            Values.checkSizeMember(call, buffer_create_info_, 0, "buffer_create_info.origin");
            Values.checkSizeMember(call, buffer_create_info_, 8, "buffer_create_info.size");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Guards.subBuffer(call, buffer_, buffer_create_info_);
            Resource result_ = Creation.created(call, Kind.MEM, call.refusal() != 0 ? 0 : Native.clCreateSubBuffer(function, buffer_.address, Values.bitField(flags), buffer_create_type, buffer_create_info_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Registers a callback that fires once, when the driver destroys the object.
     *
     * @param memobj an open {@code cl_mem}
     * @param pfn_notify the callback
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetMemObjectDestructorCallback.html">clSetMemObjectDestructorCallback</a>
     */
    public static int clSetMemObjectDestructorCallback(CLMem memobj, CLMemObjectDestructorCallback pfn_notify) {
        return clSetMemObjectDestructorCallback(memobj, (CLDestructorHandler) pfn_notify);
    }

    /**
     * Registers a callback that fires once, when the driver destroys the object.
     *
     * @param memobj an open {@code cl_mem}
     * @param pfn_notify the callback
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetMemObjectDestructorCallback.html">clSetMemObjectDestructorCallback</a>
     */
    public static int clSetMemObjectDestructorCallback(CLMem memobj, CLDestructorHandler pfn_notify) {
        return ByHand.clSetMemObjectDestructorCallback(memobj, pfn_notify);
    }

    /**
     * Reads a rectangle or a box of a buffer into one in host memory. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBufferRect.html">clEnqueueReadBufferRect</a>
     */
    public static int clEnqueueReadBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            ByteBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBufferRect(command_queue, buffer, blocking_read, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a rectangle or a box of a buffer into one in host memory. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBufferRect.html">clEnqueueReadBufferRect</a>
     */
    public static int clEnqueueReadBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            ShortBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBufferRect(command_queue, buffer, blocking_read, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a rectangle or a box of a buffer into one in host memory. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBufferRect.html">clEnqueueReadBufferRect</a>
     */
    public static int clEnqueueReadBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            IntBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBufferRect(command_queue, buffer, blocking_read, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a rectangle or a box of a buffer into one in host memory. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBufferRect.html">clEnqueueReadBufferRect</a>
     */
    public static int clEnqueueReadBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            LongBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBufferRect(command_queue, buffer, blocking_read, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a rectangle or a box of a buffer into one in host memory. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBufferRect.html">clEnqueueReadBufferRect</a>
     */
    public static int clEnqueueReadBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            FloatBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBufferRect(command_queue, buffer, blocking_read, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a rectangle or a box of a buffer into one in host memory. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBufferRect.html">clEnqueueReadBufferRect</a>
     */
    public static int clEnqueueReadBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            DoubleBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueReadBufferRect(command_queue, buffer, blocking_read, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Reads a rectangle or a box of a buffer into one in host memory. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_read {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data written from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReadBufferRect.html">clEnqueueReadBufferRect</a>
     */
    public static int clEnqueueReadBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_read,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            Buffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReadBufferRect")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource buffer_ = call.pin(Unwrap.state(buffer), "buffer");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReadBufferRect);
            call.findQueue();
            ((MemState) buffer_).checkIsBuffer(call, "buffer");
            call.nonNegative(buffer_row_pitch, "buffer_row_pitch");
            call.nonNegative(buffer_slice_pitch, "buffer_slice_pitch");
            call.nonNegative(host_row_pitch, "host_row_pitch");
            call.nonNegative(host_slice_pitch, "host_slice_pitch");
            long buffer_offset_ = Values.sizes(call, call.required(Unwrap.longs(buffer_offset), "buffer_offset"), 3, "buffer_offset");
            long host_offset_ = Values.sizes(call, call.required(Unwrap.longs(host_offset), "host_offset"), 3, "host_offset");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            long ptr_bytes = Extents.rect(call, host_offset_, region_, host_row_pitch, host_slice_pitch, new Extents.Names("host_offset", "region", "host_row_pitch", "host_slice_pitch"));
            Extents.checkWithin(call, buffer_, Extents.rect(call, buffer_offset_, region_, buffer_row_pitch, buffer_slice_pitch, new Extents.Names("buffer_offset", "region", "buffer_row_pitch", "buffer_slice_pitch")));
            call.waitList(event_wait_list_);
            int blocking_read_ = call.blocking(blocking_read);
            long ptr_ = HostMemory.forCommand(call, call.required(ptr, "ptr"), ptr_bytes, true, "ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReadBufferRect(function, command_queue_.address, buffer_.address, blocking_read_, buffer_offset_, host_offset_, region_, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Writes a rectangle or a box in host memory into one of a buffer. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBufferRect.html">clEnqueueWriteBufferRect</a>
     */
    public static int clEnqueueWriteBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            ByteBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBufferRect(command_queue, buffer, blocking_write, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a rectangle or a box in host memory into one of a buffer. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBufferRect.html">clEnqueueWriteBufferRect</a>
     */
    public static int clEnqueueWriteBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            ShortBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBufferRect(command_queue, buffer, blocking_write, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a rectangle or a box in host memory into one of a buffer. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBufferRect.html">clEnqueueWriteBufferRect</a>
     */
    public static int clEnqueueWriteBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            IntBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBufferRect(command_queue, buffer, blocking_write, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a rectangle or a box in host memory into one of a buffer. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBufferRect.html">clEnqueueWriteBufferRect</a>
     */
    public static int clEnqueueWriteBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            LongBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBufferRect(command_queue, buffer, blocking_write, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a rectangle or a box in host memory into one of a buffer. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBufferRect.html">clEnqueueWriteBufferRect</a>
     */
    public static int clEnqueueWriteBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            FloatBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBufferRect(command_queue, buffer, blocking_write, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a rectangle or a box in host memory into one of a buffer. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBufferRect.html">clEnqueueWriteBufferRect</a>
     */
    public static int clEnqueueWriteBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            DoubleBuffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        return clEnqueueWriteBufferRect(command_queue, buffer, blocking_write, buffer_offset, host_offset, region, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, (Buffer) ptr, event_wait_list, event);
    }

    /**
     * Writes a rectangle or a box in host memory into one of a buffer. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param buffer an open buffer
     * @param blocking_write {@code CL_TRUE} to return only when the command has ended
     * @param buffer_offset {@code 3} of {@code size_t}
     * @param host_offset {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param buffer_row_pitch a {@code size_t}
     * @param buffer_slice_pitch a {@code size_t}
     * @param host_row_pitch a {@code size_t}
     * @param host_slice_pitch a {@code size_t}
     * @param ptr the data read from the position on, which must have room; kept reachable until the command has ended
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWriteBufferRect.html">clEnqueueWriteBufferRect</a>
     */
    public static int clEnqueueWriteBufferRect(
            CLCommandQueue command_queue,
            CLMem buffer,
            int blocking_write,
            PointerBuffer buffer_offset,
            PointerBuffer host_offset,
            PointerBuffer region,
            long buffer_row_pitch,
            long buffer_slice_pitch,
            long host_row_pitch,
            long host_slice_pitch,
            Buffer ptr,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueWriteBufferRect")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource buffer_ = call.pin(Unwrap.state(buffer), "buffer");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueWriteBufferRect);
            call.findQueue();
            ((MemState) buffer_).checkIsBuffer(call, "buffer");
            call.nonNegative(buffer_row_pitch, "buffer_row_pitch");
            call.nonNegative(buffer_slice_pitch, "buffer_slice_pitch");
            call.nonNegative(host_row_pitch, "host_row_pitch");
            call.nonNegative(host_slice_pitch, "host_slice_pitch");
            long buffer_offset_ = Values.sizes(call, call.required(Unwrap.longs(buffer_offset), "buffer_offset"), 3, "buffer_offset");
            long host_offset_ = Values.sizes(call, call.required(Unwrap.longs(host_offset), "host_offset"), 3, "host_offset");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            long ptr_bytes = Extents.rect(call, host_offset_, region_, host_row_pitch, host_slice_pitch, new Extents.Names("host_offset", "region", "host_row_pitch", "host_slice_pitch"));
            Extents.checkWithin(call, buffer_, Extents.rect(call, buffer_offset_, region_, buffer_row_pitch, buffer_slice_pitch, new Extents.Names("buffer_offset", "region", "buffer_row_pitch", "buffer_slice_pitch")));
            call.waitList(event_wait_list_);
            int blocking_write_ = call.blocking(blocking_write);
            long ptr_ = HostMemory.forCommand(call, call.required(ptr, "ptr"), ptr_bytes, false, "ptr");
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueWriteBufferRect(function, command_queue_.address, buffer_.address, blocking_write_, buffer_offset_, host_offset_, region_, buffer_row_pitch, buffer_slice_pitch, host_row_pitch, host_slice_pitch, ptr_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Copies a rectangle or a box between buffers. The first dimension counts bytes.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param src_buffer an open buffer
     * @param dst_buffer an open buffer
     * @param src_origin {@code 3} of {@code size_t}
     * @param dst_origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param src_row_pitch a {@code size_t}
     * @param src_slice_pitch a {@code size_t}
     * @param dst_row_pitch a {@code size_t}
     * @param dst_slice_pitch a {@code size_t}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCopyBufferRect.html">clEnqueueCopyBufferRect</a>
     */
    public static int clEnqueueCopyBufferRect(
            CLCommandQueue command_queue,
            CLMem src_buffer,
            CLMem dst_buffer,
            PointerBuffer src_origin,
            PointerBuffer dst_origin,
            PointerBuffer region,
            long src_row_pitch,
            long src_slice_pitch,
            long dst_row_pitch,
            long dst_slice_pitch,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueCopyBufferRect")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            Resource src_buffer_ = call.pin(Unwrap.state(src_buffer), "src_buffer");
            Resource dst_buffer_ = call.pin(Unwrap.state(dst_buffer), "dst_buffer");
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueCopyBufferRect);
            call.findQueue();
            ((MemState) src_buffer_).checkIsBuffer(call, "src_buffer");
            ((MemState) dst_buffer_).checkIsBuffer(call, "dst_buffer");
            call.nonNegative(src_row_pitch, "src_row_pitch");
            call.nonNegative(src_slice_pitch, "src_slice_pitch");
            call.nonNegative(dst_row_pitch, "dst_row_pitch");
            call.nonNegative(dst_slice_pitch, "dst_slice_pitch");
            long src_origin_ = Values.sizes(call, call.required(Unwrap.longs(src_origin), "src_origin"), 3, "src_origin");
            long dst_origin_ = Values.sizes(call, call.required(Unwrap.longs(dst_origin), "dst_origin"), 3, "dst_origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            Extents.checkWithin(call, src_buffer_, Extents.rect(call, src_origin_, region_, src_row_pitch, src_slice_pitch, new Extents.Names("src_origin", "region", "src_row_pitch", "src_slice_pitch")));
            Extents.checkWithin(call, dst_buffer_, Extents.rect(call, dst_origin_, region_, dst_row_pitch, dst_slice_pitch, new Extents.Names("dst_origin", "region", "dst_row_pitch", "dst_slice_pitch")));
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueCopyBufferRect(function, command_queue_.address, src_buffer_.address, dst_buffer_.address, src_origin_, dst_origin_, region_, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Creates an event that the program completes, for commands to wait on.
     *
     * @param context an open {@code cl_context}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateUserEvent.html">clCreateUserEvent</a>
     */
    public static CLEvent clCreateUserEvent(CLContext context, @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateUserEvent")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateUserEvent);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.userEvent(call, Native.clCreateUserEvent(function, context_.address, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLEvent.of(result_);
        }
    }

    /**
     * Completes a user event or, with a negative status, fails it and the commands that wait for it.
     *
     * @param event an open {@code cl_event}
     * @param execution_status a {@code cl_int}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetUserEventStatus.html">clSetUserEventStatus</a>
     */
    public static int clSetUserEventStatus(CLEvent event, int execution_status) {
        try (Call call = new Call("clSetUserEventStatus")) {
            Resource event_ = call.pin(Unwrap.state(event), "event");
            return ((EventState) event_).setStatus(call, execution_status);
        }
    }

    /**
     * Registers a callback that fires once, when the event reaches a status or fails.
     *
     * @param event an open {@code cl_event}
     * @param command_exec_callback_type a {@code cl_int}
     * @param pfn_notify the callback
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetEventCallback.html">clSetEventCallback</a>
     */
    public static int clSetEventCallback(
            CLEvent event,
            int command_exec_callback_type,
            CLEventCallback pfn_notify) {
        return clSetEventCallback(event, command_exec_callback_type, (CLEventHandler) pfn_notify);
    }

    /**
     * Registers a callback that fires once, when the event reaches a status or fails.
     *
     * @param event an open {@code cl_event}
     * @param command_exec_callback_type a {@code cl_int}
     * @param pfn_notify the callback
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetEventCallback.html">clSetEventCallback</a>
     */
    public static int clSetEventCallback(
            CLEvent event,
            int command_exec_callback_type,
            CLEventHandler pfn_notify) {
        try (Call call = new Call("clSetEventCallback")) {
            Resource event_ = call.pin(Unwrap.state(event), "event");
            long function = call.function(Entries.clSetEventCallback);
            Registration pfn_notify_ = Registrations.of(call.required(pfn_notify, "pfn_notify"), event_, command_exec_callback_type);
            long user_data_ = call.register(pfn_notify_);
            int status = call.status(Native.clSetEventCallback(function, event_.address, command_exec_callback_type, Registration.function(pfn_notify_), user_data_));
            call.settle(status, null);
            return status;
        }
    }
}
