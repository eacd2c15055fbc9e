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

/** Images made from VA-API media surfaces. Needs {@code cl_intel_va_api_media_sharing}. */
public final class INTELVAAPIMediaSharing {
    private INTELVAAPIMediaSharing() {}

    /** An error code. */
    public static final int CL_INVALID_VA_API_MEDIA_ADAPTER_INTEL = -1098;

    /** An error code. */
    public static final int CL_INVALID_VA_API_MEDIA_SURFACE_INTEL = -1099;

    /** An error code. */
    public static final int CL_VA_API_MEDIA_SURFACE_ALREADY_ACQUIRED_INTEL = -1100;

    /** An error code. */
    public static final int CL_VA_API_MEDIA_SURFACE_NOT_ACQUIRED_INTEL = -1101;

    /** A {@code cl_va_api_device_source_intel}. */
    public static final int CL_VA_API_DISPLAY_INTEL = 0x4094;

    /** A {@code cl_va_api_device_set_intel}. */
    public static final int CL_PREFERRED_DEVICES_FOR_VA_API_INTEL = 0x4095;

    /** A {@code cl_va_api_device_set_intel}. */
    public static final int CL_ALL_DEVICES_FOR_VA_API_INTEL = 0x4096;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_VA_API_DISPLAY_INTEL = 0x4097;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_ACQUIRE_VA_API_MEDIA_SURFACES_INTEL = 0x409A;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_RELEASE_VA_API_MEDIA_SURFACES_INTEL = 0x409B;

    /** A {@code cl_mem_info} that gives {@code void*}. */
    public static final int CL_MEM_VA_API_MEDIA_SURFACE_INTEL = 0x4098;

    /** A {@code cl_image_info} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_VA_API_PLANE_INTEL = 0x4099;

    /**
     * Lists the devices that can share with a VA-API display.
     *
     * @param platform an open {@code cl_platform_id}
     * @param media_adapter_type a {@code cl_va_api_device_source_intel}
     * @param media_adapter a raw {@code void*}, which cannot be checked
     * @param media_adapter_set a {@code cl_va_api_device_set_intel}
     * @param devices receives as many {@code cl_device_id} as it has room for, or null
     * @param num_devices receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_va_api_media_sharing in the Khronos registry</a>
     */
    public static int clGetDeviceIDsFromVA_APIMediaAdapterINTEL(
            CLPlatform platform,
            int media_adapter_type,
            long media_adapter,
            int media_adapter_set,
            @Nullable PointerBuffer devices,
            @Nullable IntBuffer num_devices) {
        try (Call call = new Call("clGetDeviceIDsFromVA_APIMediaAdapterINTEL")) {
            Resource platform_ = call.pin(Unwrap.state(platform), "platform");
            long function = call.function(Entries.clGetDeviceIDsFromVA_APIMediaAdapterINTEL);
            int num_entries_ = Values.remaining(Unwrap.longs(devices));
            long devices_ = Values.output(call, Unwrap.longs(devices), num_entries_, "devices");
            long num_devices_ = Values.outputSlot(call, num_devices, "num_devices");
            int status = Native.clGetDeviceIDsFromVA_APIMediaAdapterINTEL(function, platform_.address, media_adapter_type, media_adapter, media_adapter_set, num_entries_, devices_, num_devices_);
            status = Creation.listed(call, status, Kind.DEVICE, false, devices_, num_entries_, num_devices_);
            Values.writeBack(call, devices_, Unwrap.longs(devices), num_entries_);
            Values.writeBack(call, num_devices_, num_devices, 1);
            return status;
        }
    }

    /**
     * Creates an image over a plane of a VA-API surface.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param surface {@code 1} of {@code VASurfaceID}
     * @param plane a {@code cl_uint}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_va_api_media_sharing in the Khronos registry</a>
     */
    public static CLMem clCreateFromVA_APIMediaSurfaceINTEL(
            CLContext context,
            long flags,
            IntBuffer surface,
            int plane,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromVA_APIMediaSurfaceINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromVA_APIMediaSurfaceINTEL);
            call.nonNegative(plane, "plane");
            long surface_ = Values.copy(call, call.required(surface, "surface"), 1, "surface");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromVA_APIMediaSurfaceINTEL(function, context_.address, Values.bitField(flags), surface_, plane, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Takes shared objects over from VA-API.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_va_api_media_sharing in the Khronos registry</a>
     */
    public static int clEnqueueAcquireVA_APIMediaSurfacesINTEL(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireVA_APIMediaSurfacesINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireVA_APIMediaSurfacesINTEL);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireVA_APIMediaSurfacesINTEL(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Takes shared objects over from VA-API.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_va_api_media_sharing in the Khronos registry</a>
     */
    public static int clEnqueueAcquireVA_APIMediaSurfacesINTEL(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireVA_APIMediaSurfacesINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireVA_APIMediaSurfacesINTEL);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireVA_APIMediaSurfacesINTEL(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to VA-API.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_va_api_media_sharing in the Khronos registry</a>
     */
    public static int clEnqueueReleaseVA_APIMediaSurfacesINTEL(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseVA_APIMediaSurfacesINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseVA_APIMediaSurfacesINTEL);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseVA_APIMediaSurfacesINTEL(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to VA-API.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_va_api_media_sharing in the Khronos registry</a>
     */
    public static int clEnqueueReleaseVA_APIMediaSurfacesINTEL(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseVA_APIMediaSurfacesINTEL")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseVA_APIMediaSurfacesINTEL);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseVA_APIMediaSurfacesINTEL(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
