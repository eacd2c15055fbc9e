// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Constants;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Memory objects made from Android gralloc buffers. Needs {@code cl_img_use_gralloc_ptr}. */
public final class IMGUseGrallocPtr {
    private IMGUseGrallocPtr() {}

    /** An error code. */
    public static final int CL_GRALLOC_RESOURCE_NOT_ACQUIRED_IMG = 0x40D4;

    /** An error code. */
    public static final int CL_INVALID_GRALLOC_OBJECT_IMG = 0x40D5;

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_USE_GRALLOC_PTR_IMG = 1 << 28;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_ACQUIRE_GRALLOC_OBJECTS_IMG = 0x40D2;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_RELEASE_GRALLOC_OBJECTS_IMG = 0x40D3;

    /**
     * Creates a buffer over a gralloc buffer, given by its handle.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param size a {@code size_t}
     * @param host_ptr a raw {@code void*}, which cannot be checked
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_img_use_gralloc_ptr in the Khronos registry</a>
     */
    public static CLMem clCreateBuffer(
            CLContext context,
            long flags,
            long size,
            long host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateBuffer")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateBuffer_IMGUseGrallocPtr);
            call.nonNegative(size, "size");
            Values.checkFlag(call, flags, Constants.CL_MEM_USE_GRALLOC_PTR_IMG, "flags", "CL_MEM_USE_GRALLOC_PTR_IMG");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateBuffer(function, context_.address, Values.bitField(flags), size, host_ptr, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over a gralloc buffer, given by its handle.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr a raw {@code void*}, which cannot be checked
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_img_use_gralloc_ptr in the Khronos registry</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            long host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImage")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateImage_IMGUseGrallocPtr);
            Values.checkFlag(call, flags, Constants.CL_MEM_USE_GRALLOC_PTR_IMG, "flags", "CL_MEM_USE_GRALLOC_PTR_IMG");
            long image_format_ = Values.struct(call, call.required(image_format, "image_format"), 8, "image_format");
            long image_desc_ = Values.struct(call, call.required(image_desc, "image_desc"), 72, "image_desc");
            Values.checkSizeMember(call, image_desc_, 8, "image_desc.image_width");
            Values.checkSizeMember(call, image_desc_, 16, "image_desc.image_height");
            Values.checkSizeMember(call, image_desc_, 24, "image_desc.image_depth");
            Values.checkSizeMember(call, image_desc_, 32, "image_desc.image_array_size");
            Values.checkSizeMember(call, image_desc_, 40, "image_desc.image_row_pitch");
            Values.checkSizeMember(call, image_desc_, 48, "image_desc.image_slice_pitch");
            Values.pinMember(call, image_desc_, 64, Kind.MEM, "image_desc.mem_object");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateImage(function, context_.address, Values.bitField(flags), image_format_, image_desc_, host_ptr, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over a gralloc buffer, given by its handle.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr a raw {@code void*}, which cannot be checked
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_img_use_gralloc_ptr in the Khronos registry</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            long host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImage")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateImage_IMGUseGrallocPtr);
            Values.checkFlag(call, flags, Constants.CL_MEM_USE_GRALLOC_PTR_IMG, "flags", "CL_MEM_USE_GRALLOC_PTR_IMG");
            long image_format_ = Values.struct(call, call.required(Unwrap.bytes(image_format), "image_format"), 8, "image_format");
            long image_desc_ = Values.struct(call, call.required(Unwrap.bytes(image_desc), "image_desc"), 72, "image_desc");
            Values.checkSizeMember(call, image_desc_, 8, "image_desc.image_width");
            Values.checkSizeMember(call, image_desc_, 16, "image_desc.image_height");
            Values.checkSizeMember(call, image_desc_, 24, "image_desc.image_depth");
            Values.checkSizeMember(call, image_desc_, 32, "image_desc.image_array_size");
            Values.checkSizeMember(call, image_desc_, 40, "image_desc.image_row_pitch");
            Values.checkSizeMember(call, image_desc_, 48, "image_desc.image_slice_pitch");
            Values.pinMember(call, image_desc_, 64, Kind.MEM, "image_desc.mem_object");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateImage(function, context_.address, Values.bitField(flags), image_format_, image_desc_, host_ptr, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Takes shared objects over from gralloc.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_img_use_gralloc_ptr in the Khronos registry</a>
     */
    public static int clEnqueueAcquireGrallocObjectsIMG(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireGrallocObjectsIMG")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireGrallocObjectsIMG);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireGrallocObjectsIMG(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Takes shared objects over from gralloc.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_img_use_gralloc_ptr in the Khronos registry</a>
     */
    public static int clEnqueueAcquireGrallocObjectsIMG(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireGrallocObjectsIMG")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireGrallocObjectsIMG);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireGrallocObjectsIMG(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to gralloc.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_img_use_gralloc_ptr in the Khronos registry</a>
     */
    public static int clEnqueueReleaseGrallocObjectsIMG(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseGrallocObjectsIMG")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseGrallocObjectsIMG);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseGrallocObjectsIMG(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to gralloc.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_img_use_gralloc_ptr in the Khronos registry</a>
     */
    public static int clEnqueueReleaseGrallocObjectsIMG(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseGrallocObjectsIMG")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseGrallocObjectsIMG);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseGrallocObjectsIMG(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
