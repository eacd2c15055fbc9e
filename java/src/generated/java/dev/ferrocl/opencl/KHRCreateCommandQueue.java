// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Queues made from property lists before OpenCL 2.0. Needs {@code cl_khr_create_command_queue}. */
public final class KHRCreateCommandQueue {
    private KHRCreateCommandQueue() {}

    /**
     * Creates a queue from a list of properties.
     *
     * @param context an open {@code cl_context}
     * @param device an open {@code cl_device_id}
     * @param properties a list of properties that ends with 0, or null
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateCommandQueueWithPropertiesKHR.html">clCreateCommandQueueWithPropertiesKHR</a>
     */
    public static CLCommandQueue clCreateCommandQueueWithPropertiesKHR(
            CLContext context,
            CLDevice device,
            @Nullable LongBuffer properties,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateCommandQueueWithPropertiesKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long properties_ = PropertyLists.pairs(call, properties, "properties");
            long function = call.function(Entries.clCreateCommandQueueWithPropertiesKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.QUEUE, Native.clCreateCommandQueueWithPropertiesKHR(function, context_.address, device_.address, properties_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLCommandQueue.of(result_);
        }
    }
}
