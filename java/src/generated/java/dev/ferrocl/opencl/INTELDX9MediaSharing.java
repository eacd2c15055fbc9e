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

/** Images made from DirectX 9 media surfaces on Intel drivers. Needs {@code cl_intel_dx9_media_sharing}. */
public final class INTELDX9MediaSharing {
    private INTELDX9MediaSharing() {}

    /** An error code. */
    public static final int CL_INVALID_DX9_DEVICE_INTEL = -1010;

    /** An error code. */
    public static final int CL_INVALID_DX9_RESOURCE_INTEL = -1011;

    /** An error code. */
    public static final int CL_DX9_RESOURCE_ALREADY_ACQUIRED_INTEL = -1012;

    /** An error code. */
    public static final int CL_DX9_RESOURCE_NOT_ACQUIRED_INTEL = -1013;

    /** A {@code cl_dx9_device_source_intel}. */
    public static final int CL_D3D9_DEVICE_INTEL = 0x4022;

    /** A {@code cl_dx9_device_source_intel}. */
    public static final int CL_D3D9EX_DEVICE_INTEL = 0x4070;

    /** A {@code cl_dx9_device_source_intel}. */
    public static final int CL_DXVA_DEVICE_INTEL = 0x4071;

    /** A {@code cl_dx9_device_set_intel}. */
    public static final int CL_PREFERRED_DEVICES_FOR_DX9_INTEL = 0x4024;

    /** A {@code cl_dx9_device_set_intel}. */
    public static final int CL_ALL_DEVICES_FOR_DX9_INTEL = 0x4025;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_D3D9_DEVICE_INTEL = 0x4026;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_D3D9EX_DEVICE_INTEL = 0x4072;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_DXVA_DEVICE_INTEL = 0x4073;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_ACQUIRE_DX9_OBJECTS_INTEL = 0x402A;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_RELEASE_DX9_OBJECTS_INTEL = 0x402B;

    /** A {@code cl_mem_info} that gives {@code void*}. */
    public static final int CL_MEM_DX9_RESOURCE_INTEL = 0x4027;

    /** A {@code cl_mem_info} that gives {@code HANDLE}. */
    public static final int CL_MEM_DX9_SHARED_HANDLE_INTEL = 0x4074;

    /** A {@code cl_image_info} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_DX9_PLANE_INTEL = 0x4075;

    /**
     * Lists the devices that can share with a Direct3D 9 or DXVA device.
     *
     * @param platform an open {@code cl_platform_id}
     * @param dx9_device_source a {@code cl_dx9_device_source_intel}
     * @param dx9_object a raw {@code void*}, which cannot be checked
     * @param dx9_device_set a {@code cl_dx9_device_set_intel}
     * @param devices receives as many {@code cl_device_id} as it has room for, or null
     * @param num_devices receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_dx9_media_sharing in the Khronos registry</a>
     */
    public static int clGetDeviceIDsFromDX9INTEL(
            CLPlatform platform,
            int dx9_device_source,
            long dx9_object,
            int dx9_device_set,
            @Nullable PointerBuffer devices,
            @Nullable IntBuffer num_devices) {
        try (Call call = new Call("clGetDeviceIDsFromDX9INTEL")) {
            Resource platform_ = call.pin(Unwrap.state(platform), "platform");
            long function = call.function(Entries.clGetDeviceIDsFromDX9INTEL);
            int num_entries_ = Values.remaining(Unwrap.longs(devices));
            long devices_ = Values.output(call, Unwrap.longs(devices), num_entries_, "devices");
            long num_devices_ = Values.outputSlot(call, num_devices, "num_devices");
            int status = Native.clGetDeviceIDsFromDX9INTEL(function, platform_.address, dx9_device_source, dx9_object, dx9_device_set, num_entries_, devices_, num_devices_);
            status = Creation.listed(call, status, Kind.DEVICE, false, devices_, num_entries_, num_devices_);
            Values.writeBack(call, devices_, Unwrap.longs(devices), num_entries_);
            Values.writeBack(call, num_devices_, num_devices, 1);
            return status;
        }
    }

    /**
     * Creates an image over a plane of a Direct3D 9 surface.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param resource a raw {@code IDirect3DSurface9*}, which cannot be checked
     * @param shared_handle a raw {@code HANDLE}, which cannot be checked
     * @param plane a {@code UINT}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_dx9_media_sharing in the Khronos registry</a>
     */
    public static CLMem clCreateFromDX9MediaSurfaceINTEL(
            CLContext context,
            long flags,
            long resource,
            long shared_handle,
            int plane,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromDX9MediaSurfaceINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromDX9MediaSurfaceINTEL);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromDX9MediaSurfaceINTEL(function, context_.address, Values.bitField(flags), resource, shared_handle, plane, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Takes shared objects over from Direct3D 9.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_dx9_media_sharing in the Khronos registry</a>
     */
    public static int clEnqueueAcquireDX9ObjectsINTEL(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireDX9ObjectsINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireDX9ObjectsINTEL);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireDX9ObjectsINTEL(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Takes shared objects over from Direct3D 9.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_dx9_media_sharing in the Khronos registry</a>
     */
    public static int clEnqueueAcquireDX9ObjectsINTEL(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireDX9ObjectsINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireDX9ObjectsINTEL);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireDX9ObjectsINTEL(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to Direct3D 9.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_dx9_media_sharing in the Khronos registry</a>
     */
    public static int clEnqueueReleaseDX9ObjectsINTEL(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseDX9ObjectsINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseDX9ObjectsINTEL);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseDX9ObjectsINTEL(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to Direct3D 9.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_dx9_media_sharing in the Khronos registry</a>
     */
    public static int clEnqueueReleaseDX9ObjectsINTEL(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseDX9ObjectsINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseDX9ObjectsINTEL);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseDX9ObjectsINTEL(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
