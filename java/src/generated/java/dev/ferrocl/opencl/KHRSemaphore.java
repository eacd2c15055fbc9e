// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Reusable objects that one queue signals and another waits for. Needs {@code cl_khr_semaphore}. */
public final class KHRSemaphore {
    private KHRSemaphore() {}

    /** An error code. */
    public static final int CL_INVALID_SEMAPHORE_KHR = -1142;

    /** A {@code cl_semaphore_type_khr}. */
    public static final int CL_SEMAPHORE_TYPE_BINARY_KHR = 1;

    /** A {@code cl_semaphore_properties_khr}. */
    public static final int CL_SEMAPHORE_DEVICE_HANDLE_LIST_END_KHR = 0;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SEMAPHORE_WAIT_KHR = 0x2042;

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_SEMAPHORE_SIGNAL_KHR = 0x2043;

    /** A {@code cl_platform_info} that gives {@code cl_semaphore_type_khr[]}. */
    public static final int CL_PLATFORM_SEMAPHORE_TYPES_KHR = 0x2036;

    /** A {@code cl_device_info} that gives {@code cl_semaphore_type_khr[]}. */
    public static final int CL_DEVICE_SEMAPHORE_TYPES_KHR = 0x204C;

    /** A {@code cl_semaphore_info_khr} that gives {@code cl_context}. */
    public static final int CL_SEMAPHORE_CONTEXT_KHR = 0x2039;

    /** A {@code cl_semaphore_info_khr} that gives {@code cl_uint}. */
    public static final int CL_SEMAPHORE_REFERENCE_COUNT_KHR = 0x203A;

    /** A {@code cl_semaphore_info_khr} that gives {@code cl_semaphore_properties_khr[]}. */
    public static final int CL_SEMAPHORE_PROPERTIES_KHR = 0x203B;

    /** A {@code cl_semaphore_info_khr} that gives {@code cl_semaphore_payload_khr}. */
    public static final int CL_SEMAPHORE_PAYLOAD_KHR = 0x203C;

    /** A {@code cl_semaphore_info_khr} that gives {@code cl_semaphore_type_khr}. */
    public static final int CL_SEMAPHORE_TYPE_KHR = 0x203D;

    /** A {@code cl_semaphore_info_khr} that gives {@code cl_device_id[]}. */
    public static final int CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR = 0x2053;

    /**
     * Creates a semaphore.
     *
     * @param context an open {@code cl_context}
     * @param sema_props a list of properties that ends with 0
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateSemaphoreWithPropertiesKHR.html">clCreateSemaphoreWithPropertiesKHR</a>
     */
    public static CLSemaphoreKHR clCreateSemaphoreWithPropertiesKHR(
            CLContext context,
            LongBuffer sema_props,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateSemaphoreWithPropertiesKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long sema_props_ = PropertyLists.pairs(call, call.required(sema_props, "sema_props"), "sema_props");
            long function = call.function(Entries.clCreateSemaphoreWithPropertiesKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.SEMAPHORE, Native.clCreateSemaphoreWithPropertiesKHR(function, context_.address, sema_props_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLSemaphoreKHR.of(result_);
        }
    }

    /**
     * Makes the queue wait for semaphores.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param sema_objects open objects of type {@code cl_semaphore_khr}
     * @param sema_payload_list {@code num_sema_objects} of {@code cl_semaphore_payload_khr}, or null
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWaitSemaphoresKHR.html">clEnqueueWaitSemaphoresKHR</a>
     */
    public static int clEnqueueWaitSemaphoresKHR(
            CLCommandQueue command_queue,
            PointerBuffer sema_objects,
            @Nullable LongBuffer sema_payload_list,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueWaitSemaphoresKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList sema_objects_ = HandleList.of(call, Kind.SEMAPHORE, Unwrap.longs(sema_objects), "sema_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueWaitSemaphoresKHR);
            call.findQueue();
            long sema_payload_list_ = Values.copy(call, sema_payload_list, sema_objects_.count(), "sema_payload_list");
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueWaitSemaphoresKHR(function, command_queue_.address, sema_objects_.count(), sema_objects_.address(), sema_payload_list_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Makes the queue wait for semaphores.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param sema_objects open objects of type {@code cl_semaphore_khr}
     * @param sema_payload_list {@code num_sema_objects} of {@code cl_semaphore_payload_khr}, or null
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueWaitSemaphoresKHR.html">clEnqueueWaitSemaphoresKHR</a>
     */
    public static int clEnqueueWaitSemaphoresKHR(
            CLCommandQueue command_queue,
            CLSemaphoreKHR sema_objects,
            @Nullable LongBuffer sema_payload_list,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueWaitSemaphoresKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList sema_objects_ = HandleList.of(call, Unwrap.state(sema_objects), "sema_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueWaitSemaphoresKHR);
            call.findQueue();
            long sema_payload_list_ = Values.copy(call, sema_payload_list, sema_objects_.count(), "sema_payload_list");
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueWaitSemaphoresKHR(function, command_queue_.address, sema_objects_.count(), sema_objects_.address(), sema_payload_list_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Signals semaphores.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param sema_objects open objects of type {@code cl_semaphore_khr}
     * @param sema_payload_list {@code num_sema_objects} of {@code cl_semaphore_payload_khr}, or null
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSignalSemaphoresKHR.html">clEnqueueSignalSemaphoresKHR</a>
     */
    public static int clEnqueueSignalSemaphoresKHR(
            CLCommandQueue command_queue,
            PointerBuffer sema_objects,
            @Nullable LongBuffer sema_payload_list,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueSignalSemaphoresKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList sema_objects_ = HandleList.of(call, Kind.SEMAPHORE, Unwrap.longs(sema_objects), "sema_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSignalSemaphoresKHR);
            call.findQueue();
            long sema_payload_list_ = Values.copy(call, sema_payload_list, sema_objects_.count(), "sema_payload_list");
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueSignalSemaphoresKHR(function, command_queue_.address, sema_objects_.count(), sema_objects_.address(), sema_payload_list_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Signals semaphores.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param sema_objects open objects of type {@code cl_semaphore_khr}
     * @param sema_payload_list {@code num_sema_objects} of {@code cl_semaphore_payload_khr}, or null
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueSignalSemaphoresKHR.html">clEnqueueSignalSemaphoresKHR</a>
     */
    public static int clEnqueueSignalSemaphoresKHR(
            CLCommandQueue command_queue,
            CLSemaphoreKHR sema_objects,
            @Nullable LongBuffer sema_payload_list,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueSignalSemaphoresKHR")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList sema_objects_ = HandleList.of(call, Unwrap.state(sema_objects), "sema_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSignalSemaphoresKHR);
            call.findQueue();
            long sema_payload_list_ = Values.copy(call, sema_payload_list, sema_objects_.count(), "sema_payload_list");
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueSignalSemaphoresKHR(function, command_queue_.address, sema_objects_.count(), sema_objects_.address(), sema_payload_list_, event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Queries a semaphore.
     *
     * @param sema_object an open {@code cl_semaphore_khr}
     * @param param_name a {@code cl_semaphore_info_khr}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetSemaphoreInfoKHR.html">clGetSemaphoreInfoKHR</a>
     */
    public static int clGetSemaphoreInfoKHR(
            CLSemaphoreKHR sema_object,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetSemaphoreInfoKHR")) {
            Resource sema_object_ = call.pin(Unwrap.state(sema_object), "sema_object");
            long function = call.function(Entries.clGetSemaphoreInfoKHR);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetSemaphoreInfoKHR(function, sema_object_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Adds a reference to a semaphore.
     *
     * @param sema_object an open {@code cl_semaphore_khr}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clRetainSemaphoreKHR.html">clRetainSemaphoreKHR</a>
     */
    public static int clRetainSemaphoreKHR(CLSemaphoreKHR sema_object) {
        try (Call call = new Call("clRetainSemaphoreKHR")) {
            Resource sema_object_ = call.pin(Unwrap.state(sema_object), "sema_object");
            return sema_object_.retain(call, Entries.clRetainSemaphoreKHR);
        }
    }

    /**
     * Drops a reference to a semaphore.
     *
     * @param sema_object an open {@code cl_semaphore_khr}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clReleaseSemaphoreKHR.html">clReleaseSemaphoreKHR</a>
     */
    public static int clReleaseSemaphoreKHR(CLSemaphoreKHR sema_object) {
        try (Call call = new Call("clReleaseSemaphoreKHR")) {
            return call.required(Unwrap.state(sema_object), "sema_object").release(call, Entries.clReleaseSemaphoreKHR, "sema_object");
        }
    }
}
