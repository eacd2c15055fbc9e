package dev.ferrocl.opencl;

import dev.ferrocl.internal.Registration;
import java.nio.ByteBuffer;

/** A callback in LWJGL 2's form. A lambda, as a {@link CLNativeKernelHandler}, does as well. */
public abstract class CLNativeKernel extends PointerWrapperAbstract implements CLNativeKernelHandler {
    /** For subclasses. */
    protected CLNativeKernel() {
        super(Registration.trampoline(Registration.Shape.NATIVE_KERNEL));
    }

    /** Runs on a driver's thread, with a view of each buffer that is empty afterwards. It must not wait for other commands. */
    protected abstract void execute(ByteBuffer[] memobjs);

    @Override
    public final void run(ByteBuffer[] memobjs) {
        execute(memobjs);
    }
}
