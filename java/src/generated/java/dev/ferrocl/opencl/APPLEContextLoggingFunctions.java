// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Texts;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Ready-made context callbacks that write to the system log, standard output or standard error. Needs {@code cl_APPLE_ContextLoggingFunctions}. */
public final class APPLEContextLoggingFunctions {
    private APPLEContextLoggingFunctions() {}

    /**
     * Writes a context's message to the system log.
     *
     * @param errstr text; as bytes, UTF-8 that ends with a NUL
     * @param private_info the data read from position to limit, or null
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_APPLE_ContextLoggingFunctions in the Khronos registry</a>
     */
    public static void clLogMessagesToSystemLogAPPLE(CharSequence errstr, @Nullable ByteBuffer private_info) {
        try (Call call = new Call("clLogMessagesToSystemLogAPPLE")) {
            long function = call.function(Entries.clLogMessagesToSystemLogAPPLE);
            long cb_ = HostMemory.sizeBytes(private_info);
            long errstr_ = Texts.copy(call, errstr, "errstr", false);
            long private_info_bytes = private_info == null ? 0 : cb_;
            long private_info_ = HostMemory.forCall(call, private_info, private_info_bytes, false, "private_info");
            Native.clLogMessagesToSystemLogAPPLE(function, errstr_, private_info_, cb_, 0);
        }
    }

    /**
     * Writes a context's message to the standard output.
     *
     * @param errstr text; as bytes, UTF-8 that ends with a NUL
     * @param private_info the data read from position to limit, or null
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_APPLE_ContextLoggingFunctions in the Khronos registry</a>
     */
    public static void clLogMessagesToStdoutAPPLE(CharSequence errstr, @Nullable ByteBuffer private_info) {
        try (Call call = new Call("clLogMessagesToStdoutAPPLE")) {
            long function = call.function(Entries.clLogMessagesToStdoutAPPLE);
            long cb_ = HostMemory.sizeBytes(private_info);
            long errstr_ = Texts.copy(call, errstr, "errstr", false);
            long private_info_bytes = private_info == null ? 0 : cb_;
            long private_info_ = HostMemory.forCall(call, private_info, private_info_bytes, false, "private_info");
            Native.clLogMessagesToStdoutAPPLE(function, errstr_, private_info_, cb_, 0);
        }
    }

    /**
     * Writes a context's message to the standard error stream.
     *
     * @param errstr text; as bytes, UTF-8 that ends with a NUL
     * @param private_info the data read from position to limit, or null
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_APPLE_ContextLoggingFunctions in the Khronos registry</a>
     */
    public static void clLogMessagesToStderrAPPLE(CharSequence errstr, @Nullable ByteBuffer private_info) {
        try (Call call = new Call("clLogMessagesToStderrAPPLE")) {
            long function = call.function(Entries.clLogMessagesToStderrAPPLE);
            long cb_ = HostMemory.sizeBytes(private_info);
            long errstr_ = Texts.copy(call, errstr, "errstr", false);
            long private_info_bytes = private_info == null ? 0 : cb_;
            long private_info_ = HostMemory.forCall(call, private_info, private_info_bytes, false, "private_info");
            Native.clLogMessagesToStderrAPPLE(function, errstr_, private_info_, cb_, 0);
        }
    }
}
