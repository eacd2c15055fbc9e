// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Semaphores imported from other APIs or exported to them. Needs {@code cl_khr_external_semaphore}. */
public final class KHRExternalSemaphore {
    private KHRExternalSemaphore() {}

    /** A {@code cl_semaphore_properties_khr}. */
    public static final int CL_SEMAPHORE_EXPORT_HANDLE_TYPES_LIST_END_KHR = 0;

    /** A {@code cl_platform_info} that gives {@code cl_external_semaphore_handle_type_khr[]}. */
    public static final int CL_PLATFORM_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR = 0x2037;

    /** A {@code cl_platform_info} that gives {@code cl_external_semaphore_handle_type_khr[]}. */
    public static final int CL_PLATFORM_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR = 0x2038;

    /** A {@code cl_device_info} that gives {@code cl_external_semaphore_handle_type_khr[]}. */
    public static final int CL_DEVICE_SEMAPHORE_IMPORT_HANDLE_TYPES_KHR = 0x204D;

    /** A {@code cl_device_info} that gives {@code cl_external_semaphore_handle_type_khr[]}. */
    public static final int CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR = 0x204E;

    /** A {@code cl_semaphore_info_khr} that gives {@code cl_external_semaphore_handle_type_khr[]}. */
    public static final int CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR = 0x203F;

    /** A {@code cl_semaphore_info_khr} that gives {@code cl_bool}. */
    public static final int CL_SEMAPHORE_EXPORTABLE_KHR = 0x2054;

    /**
     * Exports a semaphore as a handle of the operating system.
     *
     * @param sema_object an open {@code cl_semaphore_khr}
     * @param device an open {@code cl_device_id}
     * @param handle_type a {@code cl_external_semaphore_handle_type_khr}
     * @param handle_ptr the data written from position to limit, or null
     * @param handle_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSemaphoreHandleForTypeKHR.html">clGetSemaphoreHandleForTypeKHR</a>
     */
    public static int clGetSemaphoreHandleForTypeKHR(
            CLSemaphoreKHR sema_object,
            CLDevice device,
            int handle_type,
            @Nullable ByteBuffer handle_ptr,
            @Nullable PointerBuffer handle_size_ret) {
        try (Call call = new Call("clGetSemaphoreHandleForTypeKHR")) {
            Resource sema_object_ = call.pin(Unwrap.state(sema_object), "sema_object");
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long function = call.function(Entries.clGetSemaphoreHandleForTypeKHR);
            long handle_size_ = HostMemory.sizeBytes(handle_ptr);
            long handle_ptr_bytes = handle_ptr == null ? 0 : handle_size_;
            long handle_size_ret_ = Values.output(call, Unwrap.longs(handle_size_ret), 1, "handle_size_ret");
            long handle_ptr_ = HostMemory.forCall(call, handle_ptr, handle_ptr_bytes, true, "handle_ptr");
            int status = Native.clGetSemaphoreHandleForTypeKHR(function, sema_object_.address, device_.address, handle_type, handle_size_, handle_ptr_, handle_size_ret_);
            Values.writeBack(call, handle_size_ret_, Unwrap.longs(handle_size_ret), 1);
            return status;
        }
    }
}
