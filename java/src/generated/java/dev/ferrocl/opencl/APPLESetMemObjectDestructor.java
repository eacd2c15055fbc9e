// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Registration;
import dev.ferrocl.internal.Resource;

/** Destructor callbacks for memory objects before OpenCL 1.1. Needs {@code cl_APPLE_SetMemObjectDestructor}. */
public final class APPLESetMemObjectDestructor {
    private APPLESetMemObjectDestructor() {}

    /**
     * Registers a callback that fires once, when the driver destroys the object.
     *
     * @param memobj an open {@code cl_mem}
     * @param pfn_notify the callback
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_APPLE_SetMemObjectDestructor in the Khronos registry</a>
     */
    public static int clSetMemObjectDestructorAPPLE(CLMem memobj, CLMemObjectDestructorCallback pfn_notify) {
        return clSetMemObjectDestructorAPPLE(memobj, (CLDestructorHandler) pfn_notify);
    }

    /**
     * Registers a callback that fires once, when the driver destroys the object.
     *
     * @param memobj an open {@code cl_mem}
     * @param pfn_notify the callback
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_APPLE_SetMemObjectDestructor in the Khronos registry</a>
     */
    public static int clSetMemObjectDestructorAPPLE(CLMem memobj, CLDestructorHandler pfn_notify) {
        try (Call call = new Call("clSetMemObjectDestructorAPPLE")) {
            Resource memobj_ = call.pin(Unwrap.state(memobj), "memobj");
            long function = call.function(Entries.clSetMemObjectDestructorAPPLE);
            Registration pfn_notify_ = Registrations.of(call.required(pfn_notify, "pfn_notify"), memobj_);
            long user_data_ = call.register(pfn_notify_);
            int status = Native.clSetMemObjectDestructorAPPLE(function, memobj_.address, Registration.function(pfn_notify_), user_data_);
            call.settle(status, null);
            return status;
        }
    }
}
