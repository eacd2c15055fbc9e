package dev.ferrocl.opencl;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Context callbacks that pass messages to Apple's loggers. They need {@code cl_APPLE_ContextLoggingFunctions}. */
public final class APPLEContextLoggingUtil {
    /** Writes to the system log. */
    public static final CLContextCallback SYSTEM_LOG_CALLBACK =
            callback(APPLEContextLoggingFunctions::clLogMessagesToSystemLogAPPLE);

    /** Writes to the standard output. */
    public static final CLContextCallback STD_OUT_CALLBACK =
            callback(APPLEContextLoggingFunctions::clLogMessagesToStdoutAPPLE);

    /** Writes to the standard error stream. */
    public static final CLContextCallback STD_ERR_CALLBACK =
            callback(APPLEContextLoggingFunctions::clLogMessagesToStderrAPPLE);

    private APPLEContextLoggingUtil() {}

    private static CLContextCallback callback(CLContextHandler logger) {
        return new CLContextCallback() {
            @Override
            protected void handleMessage(String errinfo, @Nullable ByteBuffer private_info) {
                logger.onMessage(errinfo, private_info);
            }
        };
    }
}
