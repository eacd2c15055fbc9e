// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;

/** Asks for a context to favour speed or low power. Needs {@code cl_qcom_perf_hint}. */
public final class QCOMPerfHint {
    private QCOMPerfHint() {}

    /** A {@code cl_perf_hint_qcom}. */
    public static final int CL_PERF_HINT_HIGH_QCOM = 0x40C3;

    /** A {@code cl_perf_hint_qcom}. */
    public static final int CL_PERF_HINT_NORMAL_QCOM = 0x40C4;

    /** A {@code cl_perf_hint_qcom}. */
    public static final int CL_PERF_HINT_LOW_QCOM = 0x40C5;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_PERF_HINT_QCOM = 0x40C2;

    /**
     * Asks for a level of performance for a context.
     *
     * @param context an open {@code cl_context}
     * @param perf_hint a {@code cl_perf_hint_qcom}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_qcom_perf_hint in the Khronos registry</a>
     */
    public static int clSetPerfHintQCOM(CLContext context, int perf_hint) {
        try (Call call = new Call("clSetPerfHintQCOM")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clSetPerfHintQCOM);
            int status = Native.clSetPerfHintQCOM(function, context_.address, perf_hint);
            return status;
        }
    }
}
