// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Events made from EGL fences. Needs {@code cl_khr_egl_event}. */
public final class KHREGLEvent {
    private KHREGLEvent() {}

    /**
     * Creates an event that ends with an EGL fence.
     *
     * @param context an open {@code cl_context}
     * @param sync a raw {@code CLeglSyncKHR}, which cannot be checked
     * @param display a raw {@code CLeglDisplayKHR}, which cannot be checked
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateEventFromEGLSyncKHR.html">clCreateEventFromEGLSyncKHR</a>
     */
    public static CLEvent clCreateEventFromEGLSyncKHR(
            CLContext context,
            long sync,
            long display,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateEventFromEGLSyncKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateEventFromEGLSyncKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.EVENT, Native.clCreateEventFromEGLSyncKHR(function, context_.address, sync, display, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLEvent.of(result_);
        }
    }
}
