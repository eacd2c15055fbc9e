// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Memory objects made from Direct3D 10 buffers and textures. Needs {@code cl_khr_d3d10_sharing}. */
public final class KHRD3D10Sharing {
    private KHRD3D10Sharing() {}

    /** An error code. */
    public static final int CL_INVALID_D3D10_DEVICE_KHR = -1002;

    /** An error code. */
    public static final int CL_INVALID_D3D10_RESOURCE_KHR = -1003;

    /** An error code. */
    public static final int CL_D3D10_RESOURCE_ALREADY_ACQUIRED_KHR = -1004;

    /** An error code. */
    public static final int CL_D3D10_RESOURCE_NOT_ACQUIRED_KHR = -1005;

    /** A {@code cl_d3d10_device_source_khr}. */
    public static final int CL_D3D10_DEVICE_KHR = 0x4010;

    /** A {@code cl_d3d10_device_source_khr}. */
    public static final int CL_D3D10_DXGI_ADAPTER_KHR = 0x4011;

    /** A {@code cl_d3d10_device_set_khr}. */
    public static final int CL_PREFERRED_DEVICES_FOR_D3D10_KHR = 0x4012;

    /** A {@code cl_d3d10_device_set_khr}. */
    public static final int CL_ALL_DEVICES_FOR_D3D10_KHR = 0x4013;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_D3D10_DEVICE_KHR = 0x4014;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_ACQUIRE_D3D10_OBJECTS_KHR = 0x4017;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_RELEASE_D3D10_OBJECTS_KHR = 0x4018;

    /** A {@code cl_context_info} that gives {@code cl_bool}. */
    public static final int CL_CONTEXT_D3D10_PREFER_SHARED_RESOURCES_KHR = 0x402C;

    /** A {@code cl_mem_info} that gives {@code void*}. */
    public static final int CL_MEM_D3D10_RESOURCE_KHR = 0x4015;

    /** A {@code cl_image_info} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_D3D10_SUBRESOURCE_KHR = 0x4016;

    /**
     * Lists the devices that can share with a Direct3D 10 device or adapter.
     *
     * @param platform an open {@code cl_platform_id}
     * @param d3d_device_source a {@code cl_d3d10_device_source_khr}
     * @param d3d_object a raw {@code void*}, which cannot be checked
     * @param d3d_device_set a {@code cl_d3d10_device_set_khr}
     * @param devices receives as many {@code cl_device_id} as it has room for, or null
     * @param num_devices receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceIDsFromD3D10KHR.html">clGetDeviceIDsFromD3D10KHR</a>
     */
    public static int clGetDeviceIDsFromD3D10KHR(
            CLPlatform platform,
            int d3d_device_source,
            long d3d_object,
            int d3d_device_set,
            @Nullable PointerBuffer devices,
            @Nullable IntBuffer num_devices) {
        try (Call call = new Call("clGetDeviceIDsFromD3D10KHR")) {
            Resource platform_ = call.pin(Unwrap.state(platform), "platform");
            long function = call.function(Entries.clGetDeviceIDsFromD3D10KHR);
            int num_entries_ = Values.remaining(Unwrap.longs(devices));
            long devices_ = Values.output(call, Unwrap.longs(devices), num_entries_, "devices");
            long num_devices_ = Values.outputSlot(call, num_devices, "num_devices");
            int status = Native.clGetDeviceIDsFromD3D10KHR(function, platform_.address, d3d_device_source, d3d_object, d3d_device_set, num_entries_, devices_, num_devices_);
            status = Creation.listed(call, status, Kind.DEVICE, false, devices_, num_entries_, num_devices_);
            Values.writeBack(call, devices_, Unwrap.longs(devices), num_entries_);
            Values.writeBack(call, num_devices_, num_devices, 1);
            return status;
        }
    }

    /**
     * Creates a buffer over a Direct3D 10 buffer.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param resource a raw {@code ID3D10Buffer*}, which cannot be checked
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D10BufferKHR.html">clCreateFromD3D10BufferKHR</a>
     */
    public static CLMem clCreateFromD3D10BufferKHR(
            CLContext context,
            long flags,
            long resource,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromD3D10BufferKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromD3D10BufferKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromD3D10BufferKHR(function, context_.address, Values.bitField(flags), resource, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over a subresource of a two-dimensional Direct3D 10 texture.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param resource a raw {@code ID3D10Texture2D*}, which cannot be checked
     * @param subresource a {@code UINT}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D10Texture2DKHR.html">clCreateFromD3D10Texture2DKHR</a>
     */
    public static CLMem clCreateFromD3D10Texture2DKHR(
            CLContext context,
            long flags,
            long resource,
            int subresource,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromD3D10Texture2DKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromD3D10Texture2DKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromD3D10Texture2DKHR(function, context_.address, Values.bitField(flags), resource, subresource, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over a subresource of a three-dimensional Direct3D 10 texture.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param resource a raw {@code ID3D10Texture3D*}, which cannot be checked
     * @param subresource a {@code UINT}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D10Texture3DKHR.html">clCreateFromD3D10Texture3DKHR</a>
     */
    public static CLMem clCreateFromD3D10Texture3DKHR(
            CLContext context,
            long flags,
            long resource,
            int subresource,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromD3D10Texture3DKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromD3D10Texture3DKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromD3D10Texture3DKHR(function, context_.address, Values.bitField(flags), resource, subresource, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Takes shared objects over from Direct3D 10.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireD3D10ObjectsKHR.html">clEnqueueAcquireD3D10ObjectsKHR</a>
     */
    public static int clEnqueueAcquireD3D10ObjectsKHR(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireD3D10ObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireD3D10ObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireD3D10ObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Takes shared objects over from Direct3D 10.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireD3D10ObjectsKHR.html">clEnqueueAcquireD3D10ObjectsKHR</a>
     */
    public static int clEnqueueAcquireD3D10ObjectsKHR(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireD3D10ObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireD3D10ObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireD3D10ObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to Direct3D 10.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseD3D10ObjectsKHR.html">clEnqueueReleaseD3D10ObjectsKHR</a>
     */
    public static int clEnqueueReleaseD3D10ObjectsKHR(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseD3D10ObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseD3D10ObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseD3D10ObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to Direct3D 10.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseD3D10ObjectsKHR.html">clEnqueueReleaseD3D10ObjectsKHR</a>
     */
    public static int clEnqueueReleaseD3D10ObjectsKHR(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseD3D10ObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseD3D10ObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseD3D10ObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
