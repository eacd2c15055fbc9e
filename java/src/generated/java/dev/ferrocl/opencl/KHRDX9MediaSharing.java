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
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Images made from the planes of DirectX 9 media surfaces. Needs {@code cl_khr_dx9_media_sharing}. */
public final class KHRDX9MediaSharing {
    private KHRDX9MediaSharing() {}

    /** An error code. */
    public static final int CL_INVALID_DX9_MEDIA_ADAPTER_KHR = -1010;

    /** An error code. */
    public static final int CL_INVALID_DX9_MEDIA_SURFACE_KHR = -1011;

    /** An error code. */
    public static final int CL_DX9_MEDIA_SURFACE_ALREADY_ACQUIRED_KHR = -1012;

    /** An error code. */
    public static final int CL_DX9_MEDIA_SURFACE_NOT_ACQUIRED_KHR = -1013;

    /** A {@code cl_dx9_media_adapter_type_khr}. */
    public static final int CL_ADAPTER_D3D9_KHR = 0x2020;

    /** A {@code cl_dx9_media_adapter_type_khr}. */
    public static final int CL_ADAPTER_D3D9EX_KHR = 0x2021;

    /** A {@code cl_dx9_media_adapter_type_khr}. */
    public static final int CL_ADAPTER_DXVA_KHR = 0x2022;

    /** A {@code cl_dx9_media_adapter_set_khr}. */
    public static final int CL_PREFERRED_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR = 0x2023;

    /** A {@code cl_dx9_media_adapter_set_khr}. */
    public static final int CL_ALL_DEVICES_FOR_DX9_MEDIA_ADAPTER_KHR = 0x2024;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_ADAPTER_D3D9_KHR = 0x2025;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_ADAPTER_D3D9EX_KHR = 0x2026;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_ADAPTER_DXVA_KHR = 0x2027;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_ACQUIRE_DX9_MEDIA_SURFACES_KHR = 0x202B;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_RELEASE_DX9_MEDIA_SURFACES_KHR = 0x202C;

    /** A {@code cl_mem_info} that gives {@code cl_dx9_media_adapter_type_khr}. */
    public static final int CL_MEM_DX9_MEDIA_ADAPTER_TYPE_KHR = 0x2028;

    /** A {@code cl_mem_info} that gives {@code cl_dx9_surface_info_khr}. */
    public static final int CL_MEM_DX9_MEDIA_SURFACE_INFO_KHR = 0x2029;

    /** A {@code cl_image_info} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_DX9_MEDIA_PLANE_KHR = 0x202A;

    /**
     * Lists the devices that can share with some media adapters, given by type and by address.
     *
     * @param platform an open {@code cl_platform_id}
     * @param media_adapter_type {@code num_media_adapters} of {@code cl_dx9_media_adapter_type_khr}
     * @param media_adapters {@code num_media_adapters} of {@code void}
     * @param media_adapter_set a {@code cl_dx9_media_adapter_set_khr}
     * @param devices receives as many {@code cl_device_id} as it has room for, or null
     * @param num_devices receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetDeviceIDsFromDX9MediaAdapterKHR.html">clGetDeviceIDsFromDX9MediaAdapterKHR</a>
     */
    public static int clGetDeviceIDsFromDX9MediaAdapterKHR(
            CLPlatform platform,
            IntBuffer media_adapter_type,
            PointerBuffer media_adapters,
            int media_adapter_set,
            @Nullable PointerBuffer devices,
            @Nullable IntBuffer num_devices) {
        try (Call call = new Call("clGetDeviceIDsFromDX9MediaAdapterKHR")) {
            Resource platform_ = call.pin(Unwrap.state(platform), "platform");
            long function = call.function(Entries.clGetDeviceIDsFromDX9MediaAdapterKHR);
            int num_media_adapters_ = Values.remaining(media_adapter_type);
            int num_entries_ = Values.remaining(Unwrap.longs(devices));
            long media_adapter_type_ = Values.copy(call, call.required(media_adapter_type, "media_adapter_type"), num_media_adapters_, "media_adapter_type");
            long media_adapters_ = Values.copy(call, call.required(Unwrap.longs(media_adapters), "media_adapters"), num_media_adapters_, "media_adapters");
            long devices_ = Values.output(call, Unwrap.longs(devices), num_entries_, "devices");
            long num_devices_ = Values.outputSlot(call, num_devices, "num_devices");
            int status = Native.clGetDeviceIDsFromDX9MediaAdapterKHR(function, platform_.address, num_media_adapters_, media_adapter_type_, media_adapters_, media_adapter_set, num_entries_, devices_, num_devices_);
            status = Creation.listed(call, status, Kind.DEVICE, false, devices_, num_entries_, num_devices_);
            Values.writeBack(call, devices_, Unwrap.longs(devices), num_entries_);
            Values.writeBack(call, num_devices_, num_devices, 1);
            return status;
        }
    }

    /**
     * Creates an image over a plane of a media surface.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param adapter_type a {@code cl_dx9_media_adapter_type_khr}
     * @param surface_info a {@code cl_dx9_surface_info_khr}
     * @param plane a {@code cl_uint}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromDX9MediaSurfaceKHR.html">clCreateFromDX9MediaSurfaceKHR</a>
     */
    public static CLMem clCreateFromDX9MediaSurfaceKHR(
            CLContext context,
            long flags,
            int adapter_type,
            ByteBuffer surface_info,
            int plane,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromDX9MediaSurfaceKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromDX9MediaSurfaceKHR);
            call.nonNegative(plane, "plane");
            long surface_info_ = Values.struct(call, call.required(surface_info, "surface_info"), 16, "surface_info");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromDX9MediaSurfaceKHR(function, context_.address, Values.bitField(flags), adapter_type, surface_info_, plane, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over a plane of a media surface.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param adapter_type a {@code cl_dx9_media_adapter_type_khr}
     * @param surface_info a {@code cl_dx9_surface_info_khr}
     * @param plane a {@code cl_uint}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromDX9MediaSurfaceKHR.html">clCreateFromDX9MediaSurfaceKHR</a>
     */
    public static CLMem clCreateFromDX9MediaSurfaceKHR(
            CLContext context,
            long flags,
            int adapter_type,
            CLDX9SurfaceInfoKHR surface_info,
            int plane,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromDX9MediaSurfaceKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromDX9MediaSurfaceKHR);
            call.nonNegative(plane, "plane");
            long surface_info_ = Values.struct(call, call.required(Unwrap.bytes(surface_info), "surface_info"), 16, "surface_info");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromDX9MediaSurfaceKHR(function, context_.address, Values.bitField(flags), adapter_type, surface_info_, plane, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Takes shared objects over from the media API.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireDX9MediaSurfacesKHR.html">clEnqueueAcquireDX9MediaSurfacesKHR</a>
     */
    public static int clEnqueueAcquireDX9MediaSurfacesKHR(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireDX9MediaSurfacesKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireDX9MediaSurfacesKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireDX9MediaSurfacesKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Takes shared objects over from the media API.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireDX9MediaSurfacesKHR.html">clEnqueueAcquireDX9MediaSurfacesKHR</a>
     */
    public static int clEnqueueAcquireDX9MediaSurfacesKHR(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireDX9MediaSurfacesKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireDX9MediaSurfacesKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireDX9MediaSurfacesKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to the media API.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseDX9MediaSurfacesKHR.html">clEnqueueReleaseDX9MediaSurfacesKHR</a>
     */
    public static int clEnqueueReleaseDX9MediaSurfacesKHR(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseDX9MediaSurfacesKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseDX9MediaSurfacesKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseDX9MediaSurfacesKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to the media API.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseDX9MediaSurfacesKHR.html">clEnqueueReleaseDX9MediaSurfacesKHR</a>
     */
    public static int clEnqueueReleaseDX9MediaSurfacesKHR(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseDX9MediaSurfacesKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseDX9MediaSurfacesKHR);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseDX9MediaSurfacesKHR(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
