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

/** Memory objects made from Direct3D 11 buffers and textures. Needs {@code cl_khr_d3d11_sharing}. */
public final class KHRD3D11Sharing {
    private KHRD3D11Sharing() {}

    /** An error code. */
    public static final int CL_INVALID_D3D11_DEVICE_KHR = -1006;

    /** An error code. */
    public static final int CL_INVALID_D3D11_RESOURCE_KHR = -1007;

    /** An error code. */
    public static final int CL_D3D11_RESOURCE_ALREADY_ACQUIRED_KHR = -1008;

    /** An error code. */
    public static final int CL_D3D11_RESOURCE_NOT_ACQUIRED_KHR = -1009;

    /** A {@code cl_d3d11_device_source_khr}. */
    public static final int CL_D3D11_DEVICE_KHR = 0x4019;

    /** A {@code cl_d3d11_device_source_khr}. */
    public static final int CL_D3D11_DXGI_ADAPTER_KHR = 0x401A;

    /** A {@code cl_d3d11_device_set_khr}. */
    public static final int CL_PREFERRED_DEVICES_FOR_D3D11_KHR = 0x401B;

    /** A {@code cl_d3d11_device_set_khr}. */
    public static final int CL_ALL_DEVICES_FOR_D3D11_KHR = 0x401C;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_D3D11_DEVICE_KHR = 0x401D;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_ACQUIRE_D3D11_OBJECTS_KHR = 0x4020;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_RELEASE_D3D11_OBJECTS_KHR = 0x4021;

    /** A {@code cl_context_info} that gives {@code cl_bool}. */
    public static final int CL_CONTEXT_D3D11_PREFER_SHARED_RESOURCES_KHR = 0x402D;

    /** A {@code cl_mem_info} that gives {@code void*}. */
    public static final int CL_MEM_D3D11_RESOURCE_KHR = 0x401E;

    /** A {@code cl_image_info} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_D3D11_SUBRESOURCE_KHR = 0x401F;

    /**
     * Lists the devices that can share with a Direct3D 11 device or adapter.
     *
     * @param platform an open {@code cl_platform_id}
     * @param d3d_device_source a {@code cl_d3d11_device_source_khr}
     * @param d3d_object a raw {@code void*}, which cannot be checked
     * @param d3d_device_set a {@code cl_d3d11_device_set_khr}
     * @param devices receives as many {@code cl_device_id} as it has room for, or null
     * @param num_devices receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceIDsFromD3D11KHR.html">clGetDeviceIDsFromD3D11KHR</a>
     */
    public static int clGetDeviceIDsFromD3D11KHR(
            CLPlatform platform,
            int d3d_device_source,
            long d3d_object,
            int d3d_device_set,
            @Nullable PointerBuffer devices,
            @Nullable IntBuffer num_devices) {
        try (Call call = new Call("clGetDeviceIDsFromD3D11KHR")) {
            Resource platform_ = call.pin(Unwrap.state(platform), "platform");
            long function = call.function(Entries.clGetDeviceIDsFromD3D11KHR);
            int num_entries_ = Values.remaining(Unwrap.longs(devices));
            long devices_ = Values.output(call, Unwrap.longs(devices), num_entries_, "devices");
            long num_devices_ = Values.outputSlot(call, num_devices, "num_devices");
            int status = Native.clGetDeviceIDsFromD3D11KHR(function, platform_.address, d3d_device_source, d3d_object, d3d_device_set, num_entries_, devices_, num_devices_);
            status = Creation.listed(call, status, Kind.DEVICE, false, devices_, num_entries_, num_devices_);
            Values.writeBack(call, devices_, Unwrap.longs(devices), num_entries_);
            Values.writeBack(call, num_devices_, num_devices, 1);
            return status;
        }
    }

    /**
     * Creates a buffer over a Direct3D 11 buffer.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param resource a raw {@code ID3D11Buffer*}, which cannot be checked
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D11BufferKHR.html">clCreateFromD3D11BufferKHR</a>
     */
    public static CLMem clCreateFromD3D11BufferKHR(
            CLContext context,
            long flags,
            long resource,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromD3D11BufferKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromD3D11BufferKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromD3D11BufferKHR(function, context_.address, Values.bitField(flags), resource, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over a subresource of a two-dimensional Direct3D 11 texture.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param resource a raw {@code ID3D11Texture2D*}, which cannot be checked
     * @param subresource a {@code UINT}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D11Texture2DKHR.html">clCreateFromD3D11Texture2DKHR</a>
     */
    public static CLMem clCreateFromD3D11Texture2DKHR(
            CLContext context,
            long flags,
            long resource,
            int subresource,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromD3D11Texture2DKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromD3D11Texture2DKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromD3D11Texture2DKHR(function, context_.address, Values.bitField(flags), resource, subresource, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over a subresource of a three-dimensional Direct3D 11 texture.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param resource a raw {@code ID3D11Texture3D*}, which cannot be checked
     * @param subresource a {@code UINT}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromD3D11Texture3DKHR.html">clCreateFromD3D11Texture3DKHR</a>
     */
    public static CLMem clCreateFromD3D11Texture3DKHR(
            CLContext context,
            long flags,
            long resource,
            int subresource,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromD3D11Texture3DKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromD3D11Texture3DKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromD3D11Texture3DKHR(function, context_.address, Values.bitField(flags), resource, subresource, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Takes shared objects over from Direct3D 11.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireD3D11ObjectsKHR.html">clEnqueueAcquireD3D11ObjectsKHR</a>
     */
    public static int clEnqueueAcquireD3D11ObjectsKHR(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireD3D11ObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireD3D11ObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireD3D11ObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Takes shared objects over from Direct3D 11.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireD3D11ObjectsKHR.html">clEnqueueAcquireD3D11ObjectsKHR</a>
     */
    public static int clEnqueueAcquireD3D11ObjectsKHR(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireD3D11ObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireD3D11ObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireD3D11ObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to Direct3D 11.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseD3D11ObjectsKHR.html">clEnqueueReleaseD3D11ObjectsKHR</a>
     */
    public static int clEnqueueReleaseD3D11ObjectsKHR(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseD3D11ObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseD3D11ObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseD3D11ObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to Direct3D 11.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseD3D11ObjectsKHR.html">clEnqueueReleaseD3D11ObjectsKHR</a>
     */
    public static int clEnqueueReleaseD3D11ObjectsKHR(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseD3D11ObjectsKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseD3D11ObjectsKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseD3D11ObjectsKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
