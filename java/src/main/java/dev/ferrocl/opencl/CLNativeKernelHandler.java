package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** A {@link CLNativeKernel} that can be written as a lambda. */
@FunctionalInterface
public interface CLNativeKernelHandler {
    /** Runs on a driver's thread, with a view of each buffer that is empty afterwards. It must not wait for other commands. */
    void run(ByteBuffer[] memobjs);
}
