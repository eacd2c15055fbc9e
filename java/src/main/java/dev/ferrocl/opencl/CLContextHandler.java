package dev.ferrocl.opencl;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A {@link CLContextCallback} that can be written as a lambda. */
@FunctionalInterface
public interface CLContextHandler {
    /** Called for each error that the context reports. The private data is a copy, and may be null. */
    void onMessage(String errinfo, @Nullable ByteBuffer private_info);
}
