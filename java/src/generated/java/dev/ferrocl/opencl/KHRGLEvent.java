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

/** Events made from OpenGL fences. Needs {@code cl_khr_gl_event}. */
public final class KHRGLEvent {
    private KHRGLEvent() {}

    /** A {@code cl_command_type}. */
    public static final int CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR = 0x200D;

    /**
     * Creates an event that ends with an OpenGL fence.
     *
     * @param context an open {@code cl_context}
     * @param sync a raw {@code cl_GLsync}, which cannot be checked
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateEventFromGLsyncKHR.html">clCreateEventFromGLsyncKHR</a>
     */
    public static CLEvent clCreateEventFromGLsyncKHR(
            CLContext context,
            long sync,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateEventFromGLsyncKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateEventFromGLsyncKHR);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.EVENT, Native.clCreateEventFromGLsyncKHR(function, context_.address, sync, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLEvent.of(result_);
        }
    }
}
