// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Images made from EGL images. Needs {@code cl_khr_egl_image}. */
public final class KHREGLImage {
    private KHREGLImage() {}

    /** An error code. */
    public static final int CL_INVALID_EGL_OBJECT_KHR = -1093;

    /** An error code. */
    public static final int CL_EGL_RESOURCE_NOT_ACQUIRED_KHR = -1092;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR = 0x202D;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_RELEASE_EGL_OBJECTS_KHR = 0x202E;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR = 0x202F;

    /**
     * Creates an image over an EGL image.
     *
     * @param context an open {@code cl_context}
     * @param egldisplay a raw {@code CLeglDisplayKHR}, which cannot be checked
     * @param eglimage a raw {@code CLeglImageKHR}, which cannot be checked
     * @param flags a {@code cl_mem_flags}
     * @param properties a list of properties that ends with 0, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromEGLImageKHR.html">clCreateFromEGLImageKHR</a>
     */
    public static CLMem clCreateFromEGLImageKHR(
            CLContext context,
            long egldisplay,
            long eglimage,
            long flags,
            @Nullable PointerBuffer properties,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromEGLImageKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long properties_ = PropertyLists.pairs(call, Unwrap.longs(properties), "properties");
            long function = call.function(Entries.clCreateFromEGLImageKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromEGLImageKHR(function, context_.address, egldisplay, eglimage, Values.bitField(flags), properties_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Takes shared objects over from EGL.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireEGLObjectsKHR.html">clEnqueueAcquireEGLObjectsKHR</a>
     */
    public static int clEnqueueAcquireEGLObjectsKHR(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireEGLObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireEGLObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireEGLObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Takes shared objects over from EGL.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireEGLObjectsKHR.html">clEnqueueAcquireEGLObjectsKHR</a>
     */
    public static int clEnqueueAcquireEGLObjectsKHR(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireEGLObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireEGLObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireEGLObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to EGL.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseEGLObjectsKHR.html">clEnqueueReleaseEGLObjectsKHR</a>
     */
    public static int clEnqueueReleaseEGLObjectsKHR(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseEGLObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseEGLObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseEGLObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to EGL.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseEGLObjectsKHR.html">clEnqueueReleaseEGLObjectsKHR</a>
     */
    public static int clEnqueueReleaseEGLObjectsKHR(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseEGLObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseEGLObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseEGLObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
