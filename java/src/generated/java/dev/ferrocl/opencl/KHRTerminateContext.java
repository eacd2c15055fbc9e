// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;

/** Abandons all the work of a context. Needs {@code cl_khr_terminate_context}. */
public final class KHRTerminateContext {
    private KHRTerminateContext() {}

    /** An error code. */
    public static final int CL_CONTEXT_TERMINATED_KHR = -1121;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_TERMINATE_KHR = 0x2032;

    /** A {@code cl_device_terminate_capability_khr}. */
    public static final int CL_DEVICE_TERMINATE_CAPABILITY_CONTEXT_KHR = 1 << 0;

    /** A {@code cl_device_info} that gives {@code cl_device_terminate_capability_khr}. */
    public static final int CL_DEVICE_TERMINATE_CAPABILITY_KHR = 0x2031;

    /**
     * Abandons a context's pending work. Only queries and releases work afterwards.
     *
     * @param context an open {@code cl_context}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clTerminateContextKHR.html">clTerminateContextKHR</a>
     */
    public static int clTerminateContextKHR(CLContext context) {
        try (Call call = new Call("clTerminateContextKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clTerminateContextKHR);
            int status = Native.clTerminateContextKHR(function, context_.address);
            return status;
        }
    }
}
