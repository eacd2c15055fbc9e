package dev.ferrocl.opencl;

import dev.ferrocl.internal.Registration;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** A callback in LWJGL 2's form. A lambda, as a {@link CLContextHandler}, does as well. */
public abstract class CLContextCallback extends PointerWrapperAbstract implements CLContextHandler {
    /** For subclasses. */
    protected CLContextCallback() {
        super(Registration.trampoline(Registration.Shape.CONTEXT_MESSAGE));
    }

    /** Has the driver call a native function, at this raw address, instead of {@link #handleMessage}. */
    protected CLContextCallback(long pointer) {
        super(pointer);
    }

    /** Called for each error that the context reports. The private data is a copy, and may be null. */
    protected abstract void handleMessage(String errinfo, @Nullable ByteBuffer private_info);

    @Override
    public final void onMessage(String errinfo, @Nullable ByteBuffer private_info) {
        handleMessage(errinfo, private_info);
    }
}
