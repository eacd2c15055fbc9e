// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Extents;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Location;
import dev.ferrocl.internal.MemState;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Recording;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Commands recorded once and enqueued many times. Needs {@code cl_khr_command_buffer}. */
public final class KHRCommandBuffer {
    private KHRCommandBuffer() {}

    /** An error code. */
    public static final int CL_INVALID_COMMAND_BUFFER_KHR = -1138;

    /** An error code. */
    public static final int CL_INVALID_SYNC_POINT_WAIT_LIST_KHR = -1139;

    /** An error code. */
    public static final int CL_INCOMPATIBLE_COMMAND_QUEUE_KHR = -1140;

    /** A {@code cl_device_command_buffer_capabilities_khr}. */
    public static final int CL_COMMAND_BUFFER_CAPABILITY_KERNEL_PRINTF_KHR = 1 << 0;

    /** A {@code cl_device_command_buffer_capabilities_khr}. */
    public static final int CL_COMMAND_BUFFER_CAPABILITY_DEVICE_SIDE_ENQUEUE_KHR = 1 << 1;

    /** A {@code cl_command_buffer_properties_khr}. */
    public static final int CL_COMMAND_BUFFER_FLAGS_KHR = 0x1293;

    /** A {@code cl_command_buffer_state_khr}. */
    public static final int CL_COMMAND_BUFFER_STATE_RECORDING_KHR = 0;

    /** A {@code cl_command_buffer_state_khr}. */
    public static final int CL_COMMAND_BUFFER_STATE_EXECUTABLE_KHR = 1;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_COMMAND_BUFFER_KHR = 0x12A8;

    /** A {@code cl_device_info} that gives {@code cl_command_queue_properties}. */
    public static final int CL_DEVICE_COMMAND_BUFFER_SUPPORTED_QUEUE_PROPERTIES_KHR = 0x129A;

    /** A {@code cl_device_info} that gives {@code cl_device_command_buffer_capabilities_khr}. */
    public static final int CL_DEVICE_COMMAND_BUFFER_CAPABILITIES_KHR = 0x12A9;

    /** A {@code cl_device_info} that gives {@code cl_command_queue_properties}. */
    public static final int CL_DEVICE_COMMAND_BUFFER_REQUIRED_QUEUE_PROPERTIES_KHR = 0x12AA;

    /** A {@code cl_command_buffer_info_khr} that gives {@code cl_command_queue[]}. */
    public static final int CL_COMMAND_BUFFER_QUEUES_KHR = 0x1294;

    /** A {@code cl_command_buffer_info_khr} that gives {@code cl_uint}. */
    public static final int CL_COMMAND_BUFFER_NUM_QUEUES_KHR = 0x1295;

    /** A {@code cl_command_buffer_info_khr} that gives {@code cl_uint}. */
    public static final int CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR = 0x1296;

    /** A {@code cl_command_buffer_info_khr} that gives {@code cl_command_buffer_state_khr}. */
    public static final int CL_COMMAND_BUFFER_STATE_KHR = 0x1297;

    /** A {@code cl_command_buffer_info_khr} that gives {@code cl_command_buffer_properties_khr[]}. */
    public static final int CL_COMMAND_BUFFER_PROPERTIES_ARRAY_KHR = 0x1298;

    /** A {@code cl_command_buffer_info_khr} that gives {@code cl_context}. */
    public static final int CL_COMMAND_BUFFER_CONTEXT_KHR = 0x1299;

    /**
     * Creates a command buffer, in which commands are recorded once to be run many times.
     *
     * @param queues open objects of type {@code cl_command_queue}
     * @param properties a list of properties that ends with 0, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateCommandBufferKHR.html">clCreateCommandBufferKHR</a>
     */
    public static CLCommandBufferKHR clCreateCommandBufferKHR(
            PointerBuffer queues,
            @Nullable LongBuffer properties,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateCommandBufferKHR")) {
            HandleList queues_ = HandleList.of(call, Kind.QUEUE, Unwrap.longs(queues), "queues", false);
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCreateCommandBufferKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.COMMAND_BUFFER, Native.clCreateCommandBufferKHR(function, queues_.count(), queues_.address(), properties_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLCommandBufferKHR.of(result_);
        }
    }

    /**
     * Creates a command buffer, in which commands are recorded once to be run many times.
     *
     * @param queues open objects of type {@code cl_command_queue}
     * @param properties a list of properties that ends with 0, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateCommandBufferKHR.html">clCreateCommandBufferKHR</a>
     */
    public static CLCommandBufferKHR clCreateCommandBufferKHR(
            CLCommandQueue queues,
            @Nullable LongBuffer properties,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateCommandBufferKHR")) {
            HandleList queues_ = HandleList.of(call, Unwrap.state(queues), "queues", false);
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCreateCommandBufferKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.COMMAND_BUFFER, Native.clCreateCommandBufferKHR(function, queues_.count(), queues_.address(), properties_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLCommandBufferKHR.of(result_);
        }
    }

    /**
     * Ends the recording.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clFinalizeCommandBufferKHR.html">clFinalizeCommandBufferKHR</a>
     */
    public static int clFinalizeCommandBufferKHR(CLCommandBufferKHR command_buffer) {
        try (Call call = new Call("clFinalizeCommandBufferKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            long function = call.function(Entries.clFinalizeCommandBufferKHR);
            int status = Native.clFinalizeCommandBufferKHR(function, command_buffer_.address);
            return status;
        }
    }

    /**
     * Adds a reference to a command buffer.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainCommandBufferKHR.html">clRetainCommandBufferKHR</a>
     */
    public static int clRetainCommandBufferKHR(CLCommandBufferKHR command_buffer) {
        try (Call call = new Call("clRetainCommandBufferKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            return command_buffer_.retain(call, Entries.clRetainCommandBufferKHR);
        }
    }

    /**
     * Drops a reference to a command buffer.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseCommandBufferKHR.html">clReleaseCommandBufferKHR</a>
     */
    public static int clReleaseCommandBufferKHR(CLCommandBufferKHR command_buffer) {
        try (Call call = new Call("clReleaseCommandBufferKHR")) {
            return call.required(Unwrap.state(command_buffer), "command_buffer").release(call, Entries.clReleaseCommandBufferKHR, "command_buffer");
        }
    }

    /**
     * Runs the recorded commands, on other queues if some are given.
     *
     * @param queues open objects of type {@code cl_command_queue}, or null
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueCommandBufferKHR.html">clEnqueueCommandBufferKHR</a>
     */
    public static int clEnqueueCommandBufferKHR(
            @Nullable PointerBuffer queues,
            CLCommandBufferKHR command_buffer,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueCommandBufferKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            HandleList queues_ = HandleList.of(call, Kind.QUEUE, Unwrap.longs(queues), "queues", true);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueCommandBufferKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueCommandBufferKHR(function, queues_.count(), queues_.address(), command_buffer_.address, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Records a barrier.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandBarrierWithWaitListKHR.html">clCommandBarrierWithWaitListKHR</a>
     */
    public static int clCommandBarrierWithWaitListKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandBarrierWithWaitListKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandBarrierWithWaitListKHR);
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            int status = Recording.record(call, () -> Native.clCommandBarrierWithWaitListKHR(function, command_buffer_.address, command_queue_, properties_, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Records a copy between buffers.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param src_buffer an open buffer
     * @param dst_buffer an open buffer
     * @param src_offset a {@code size_t}
     * @param dst_offset a {@code size_t}
     * @param size a {@code size_t}
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandCopyBufferKHR.html">clCommandCopyBufferKHR</a>
     */
    public static int clCommandCopyBufferKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            CLMem src_buffer,
            CLMem dst_buffer,
            long src_offset,
            long dst_offset,
            long size,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandCopyBufferKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            Resource src_buffer_ = call.pin(Unwrap.state(src_buffer), "src_buffer");
            Resource dst_buffer_ = call.pin(Unwrap.state(dst_buffer), "dst_buffer");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandCopyBufferKHR);
            ((MemState) src_buffer_).checkIsBuffer(call, "src_buffer");
            ((MemState) dst_buffer_).checkIsBuffer(call, "dst_buffer");
            call.nonNegative(src_offset, "src_offset");
            call.nonNegative(dst_offset, "dst_offset");
            call.nonNegative(size, "size");
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            int status = Recording.record(call, () -> Native.clCommandCopyBufferKHR(function, command_buffer_.address, command_queue_, properties_, src_buffer_.address, dst_buffer_.address, src_offset, dst_offset, size, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Records a copy of a rectangle or a box between buffers.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param src_buffer an open buffer
     * @param dst_buffer an open buffer
     * @param src_origin {@code 3} of {@code size_t}
     * @param dst_origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param src_row_pitch a {@code size_t}
     * @param src_slice_pitch a {@code size_t}
     * @param dst_row_pitch a {@code size_t}
     * @param dst_slice_pitch a {@code size_t}
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandCopyBufferRectKHR.html">clCommandCopyBufferRectKHR</a>
     */
    public static int clCommandCopyBufferRectKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            CLMem src_buffer,
            CLMem dst_buffer,
            PointerBuffer src_origin,
            PointerBuffer dst_origin,
            PointerBuffer region,
            long src_row_pitch,
            long src_slice_pitch,
            long dst_row_pitch,
            long dst_slice_pitch,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandCopyBufferRectKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            Resource src_buffer_ = call.pin(Unwrap.state(src_buffer), "src_buffer");
            Resource dst_buffer_ = call.pin(Unwrap.state(dst_buffer), "dst_buffer");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandCopyBufferRectKHR);
            ((MemState) src_buffer_).checkIsBuffer(call, "src_buffer");
            ((MemState) dst_buffer_).checkIsBuffer(call, "dst_buffer");
            call.nonNegative(src_row_pitch, "src_row_pitch");
            call.nonNegative(src_slice_pitch, "src_slice_pitch");
            call.nonNegative(dst_row_pitch, "dst_row_pitch");
            call.nonNegative(dst_slice_pitch, "dst_slice_pitch");
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long src_origin_ = Values.sizes(call, call.required(Unwrap.longs(src_origin), "src_origin"), 3, "src_origin");
            long dst_origin_ = Values.sizes(call, call.required(Unwrap.longs(dst_origin), "dst_origin"), 3, "dst_origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            Extents.checkWithin(call, src_buffer_, Extents.rect(call, src_origin_, region_, src_row_pitch, src_slice_pitch, new Extents.Names("src_origin", "region", "src_row_pitch", "src_slice_pitch")));
            Extents.checkWithin(call, dst_buffer_, Extents.rect(call, dst_origin_, region_, dst_row_pitch, dst_slice_pitch, new Extents.Names("dst_origin", "region", "dst_row_pitch", "dst_slice_pitch")));
            int status = Recording.record(call, () -> Native.clCommandCopyBufferRectKHR(function, command_buffer_.address, command_queue_, properties_, src_buffer_.address, dst_buffer_.address, src_origin_, dst_origin_, region_, src_row_pitch, src_slice_pitch, dst_row_pitch, dst_slice_pitch, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Records a copy from a buffer into an image.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param src_buffer an open buffer
     * @param dst_image an open image
     * @param src_offset a {@code size_t}
     * @param dst_origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandCopyBufferToImageKHR.html">clCommandCopyBufferToImageKHR</a>
     */
    public static int clCommandCopyBufferToImageKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            CLMem src_buffer,
            CLMem dst_image,
            long src_offset,
            PointerBuffer dst_origin,
            PointerBuffer region,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandCopyBufferToImageKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            Resource src_buffer_ = call.pin(Unwrap.state(src_buffer), "src_buffer");
            Resource dst_image_ = call.pin(Unwrap.state(dst_image), "dst_image");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandCopyBufferToImageKHR);
            ((MemState) src_buffer_).checkIsBuffer(call, "src_buffer");
            ((MemState) dst_image_).checkIsImage(call, "dst_image");
            call.nonNegative(src_offset, "src_offset");
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long dst_origin_ = Values.sizes(call, call.required(Unwrap.longs(dst_origin), "dst_origin"), 3, "dst_origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            Extents.checkImageRegion(call, dst_origin_, region_, new Extents.Names("dst_origin", "region", "", ""));
            int status = Recording.record(call, () -> Native.clCommandCopyBufferToImageKHR(function, command_buffer_.address, command_queue_, properties_, src_buffer_.address, dst_image_.address, src_offset, dst_origin_, region_, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Records a copy between images.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param src_image an open image
     * @param dst_image an open image
     * @param src_origin {@code 3} of {@code size_t}
     * @param dst_origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandCopyImageKHR.html">clCommandCopyImageKHR</a>
     */
    public static int clCommandCopyImageKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            CLMem src_image,
            CLMem dst_image,
            PointerBuffer src_origin,
            PointerBuffer dst_origin,
            PointerBuffer region,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandCopyImageKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            Resource src_image_ = call.pin(Unwrap.state(src_image), "src_image");
            Resource dst_image_ = call.pin(Unwrap.state(dst_image), "dst_image");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandCopyImageKHR);
            ((MemState) src_image_).checkIsImage(call, "src_image");
            ((MemState) dst_image_).checkIsImage(call, "dst_image");
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long src_origin_ = Values.sizes(call, call.required(Unwrap.longs(src_origin), "src_origin"), 3, "src_origin");
            long dst_origin_ = Values.sizes(call, call.required(Unwrap.longs(dst_origin), "dst_origin"), 3, "dst_origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            Extents.checkImageRegion(call, src_origin_, region_, new Extents.Names("src_origin", "region", "", ""));
            Extents.checkImageRegion(call, dst_origin_, region_, new Extents.Names("dst_origin", "region", "", ""));
            int status = Recording.record(call, () -> Native.clCommandCopyImageKHR(function, command_buffer_.address, command_queue_, properties_, src_image_.address, dst_image_.address, src_origin_, dst_origin_, region_, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Records a copy from an image into a buffer.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param src_image an open image
     * @param dst_buffer an open buffer
     * @param src_origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param dst_offset a {@code size_t}
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandCopyImageToBufferKHR.html">clCommandCopyImageToBufferKHR</a>
     */
    public static int clCommandCopyImageToBufferKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            CLMem src_image,
            CLMem dst_buffer,
            PointerBuffer src_origin,
            PointerBuffer region,
            long dst_offset,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandCopyImageToBufferKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            Resource src_image_ = call.pin(Unwrap.state(src_image), "src_image");
            Resource dst_buffer_ = call.pin(Unwrap.state(dst_buffer), "dst_buffer");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandCopyImageToBufferKHR);
            ((MemState) src_image_).checkIsImage(call, "src_image");
            ((MemState) dst_buffer_).checkIsBuffer(call, "dst_buffer");
            call.nonNegative(dst_offset, "dst_offset");
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long src_origin_ = Values.sizes(call, call.required(Unwrap.longs(src_origin), "src_origin"), 3, "src_origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            Extents.checkImageRegion(call, src_origin_, region_, new Extents.Names("src_origin", "region", "", ""));
            int status = Recording.record(call, () -> Native.clCommandCopyImageToBufferKHR(function, command_buffer_.address, command_queue_, properties_, src_image_.address, dst_buffer_.address, src_origin_, region_, dst_offset, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Records a fill of part of a buffer.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param buffer an open buffer
     * @param pattern the data read from position to limit
     * @param offset a {@code size_t}
     * @param size a {@code size_t}
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandFillBufferKHR.html">clCommandFillBufferKHR</a>
     */
    public static int clCommandFillBufferKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            CLMem buffer,
            ByteBuffer pattern,
            long offset,
            long size,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandFillBufferKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            Resource buffer_ = call.pin(Unwrap.state(buffer), "buffer");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandFillBufferKHR);
            ((MemState) buffer_).checkIsBuffer(call, "buffer");
            long pattern_size_ = HostMemory.sizeBytes(pattern);
            call.nonNegative(offset, "offset");
            call.nonNegative(size, "size");
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long pattern_bytes = pattern_size_;
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            long pattern_ = HostMemory.forCall(call, call.required(pattern, "pattern"), pattern_bytes, false, "pattern");
            int status = Recording.record(call, () -> Native.clCommandFillBufferKHR(function, command_buffer_.address, command_queue_, properties_, buffer_.address, pattern_, pattern_size_, offset, size, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Records a fill of a region of an image.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param image an open image
     * @param fill_color four components, of the kind that the image's channel type takes
     * @param origin {@code 3} of {@code size_t}
     * @param region {@code 3} of {@code size_t}
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandFillImageKHR.html">clCommandFillImageKHR</a>
     */
    public static int clCommandFillImageKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            CLMem image,
            ByteBuffer fill_color,
            PointerBuffer origin,
            PointerBuffer region,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandFillImageKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            Resource image_ = call.pin(Unwrap.state(image), "image");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandFillImageKHR);
            ((MemState) image_).checkIsImage(call, "image");
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long fill_color_ = Values.color(call, call.required(fill_color, "fill_color"), image_, "fill_color");
            long origin_ = Values.sizes(call, call.required(Unwrap.longs(origin), "origin"), 3, "origin");
            long region_ = Values.sizes(call, call.required(Unwrap.longs(region), "region"), 3, "region");
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            Extents.checkImageRegion(call, origin_, region_, new Extents.Names("origin", "region", "", ""));
            int status = Recording.record(call, () -> Native.clCommandFillImageKHR(function, command_buffer_.address, command_queue_, properties_, image_.address, fill_color_, origin_, region_, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Records a launch, with the kernel's present arguments.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param kernel an open {@code cl_kernel}
     * @param work_dim a {@code cl_uint}
     * @param global_work_offset {@code work_dim} of {@code size_t}, or null
     * @param global_work_size {@code work_dim} of {@code size_t}
     * @param local_work_size {@code work_dim} of {@code size_t}, or null
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandNDRangeKernelKHR.html">clCommandNDRangeKernelKHR</a>
     */
    public static int clCommandNDRangeKernelKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            CLKernel kernel,
            int work_dim,
            @Nullable PointerBuffer global_work_offset,
            PointerBuffer global_work_size,
            @Nullable PointerBuffer local_work_size,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandNDRangeKernelKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            Resource kernel_ = call.pin(Unwrap.state(kernel), "kernel");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandNDRangeKernelKHR);
            call.nonNegative(work_dim, "work_dim");
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long global_work_offset_ = Values.sizes(call, Unwrap.longs(global_work_offset), work_dim, "global_work_offset");
            long global_work_size_ = Values.sizes(call, call.required(Unwrap.longs(global_work_size), "global_work_size"), work_dim, "global_work_size");
            long local_work_size_ = Values.sizes(call, Unwrap.longs(local_work_size), work_dim, "local_work_size");
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            int status = Recording.record(call, () -> Native.clCommandNDRangeKernelKHR(function, command_buffer_.address, command_queue_, properties_, kernel_.address, work_dim, global_work_offset_, global_work_size_, local_work_size_, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Records a copy within shared memory.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param dst_ptr a place in shared or host memory
     * @param src_ptr a place in shared or host memory
     * @param size a {@code size_t}
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandSVMMemcpyKHR.html">clCommandSVMMemcpyKHR</a>
     */
    public static int clCommandSVMMemcpyKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            CLPointer dst_ptr,
            CLPointer src_ptr,
            long size,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandSVMMemcpyKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandSVMMemcpyKHR);
            call.nonNegative(size, "size");
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            long dst_ptr_ = Location.forObject(call, call.required(Unwrap.location(dst_ptr), "dst_ptr"), size, true, "dst_ptr");
            long src_ptr_ = Location.forObject(call, call.required(Unwrap.location(src_ptr), "src_ptr"), size, false, "src_ptr");
            int status = Recording.record(call, () -> Native.clCommandSVMMemcpyKHR(function, command_buffer_.address, command_queue_, properties_, dst_ptr_, src_ptr_, size, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Records a fill of shared memory.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param command_queue an open {@code cl_command_queue}, or null
     * @param properties a list of properties that ends with 0, or null
     * @param svm_ptr a place in shared or host memory
     * @param pattern the data read from position to limit
     * @param size a {@code size_t}
     * @param sync_point_wait_list {@code num_sync_points_in_wait_list} of {@code cl_sync_point_khr}, or null
     * @param sync_point receives {@code 1} of {@code cl_sync_point_khr}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCommandSVMMemFillKHR.html">clCommandSVMMemFillKHR</a>
     */
    public static int clCommandSVMMemFillKHR(
            CLCommandBufferKHR command_buffer,
            @Nullable CLCommandQueue command_queue,
            @Nullable LongBuffer properties,
            CLPointer svm_ptr,
            ByteBuffer pattern,
            long size,
            @Nullable IntBuffer sync_point_wait_list,
            @Nullable IntBuffer sync_point) {
        try (Call call = new Call("clCommandSVMMemFillKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            long command_queue_ = call.pinOptional(Unwrap.state(command_queue), "command_queue");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCommandSVMMemFillKHR);
            long pattern_size_ = HostMemory.sizeBytes(pattern);
            call.nonNegative(size, "size");
            int num_sync_points_in_wait_list_ = Values.remaining(sync_point_wait_list);
            long sync_point_wait_list_ = Values.copy(call, sync_point_wait_list, num_sync_points_in_wait_list_, "sync_point_wait_list");
            long pattern_bytes = pattern_size_;
            long sync_point_ = Values.output(call, sync_point, 1, "sync_point");
            long svm_ptr_ = Location.forObject(call, call.required(Unwrap.location(svm_ptr), "svm_ptr"), size, true, "svm_ptr");
            long pattern_ = HostMemory.forCall(call, call.required(pattern, "pattern"), pattern_bytes, false, "pattern");
            int status = Recording.record(call, () -> Native.clCommandSVMMemFillKHR(function, command_buffer_.address, command_queue_, properties_, svm_ptr_, pattern_, pattern_size_, size, num_sync_points_in_wait_list_, sync_point_wait_list_, sync_point_, 0));
            Values.writeBack(call, sync_point_, sync_point, 1);
            return status;
        }
    }

    /**
     * Queries a command buffer.
     *
     * @param command_buffer an open {@code cl_command_buffer_khr}
     * @param param_name a {@code cl_command_buffer_info_khr}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetCommandBufferInfoKHR.html">clGetCommandBufferInfoKHR</a>
     */
    public static int clGetCommandBufferInfoKHR(
            CLCommandBufferKHR command_buffer,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetCommandBufferInfoKHR")) {
            Resource command_buffer_ = call.pin(Unwrap.state(command_buffer), "command_buffer");
            long function = call.function(Entries.clGetCommandBufferInfoKHR);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetCommandBufferInfoKHR(function, command_buffer_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }
}
