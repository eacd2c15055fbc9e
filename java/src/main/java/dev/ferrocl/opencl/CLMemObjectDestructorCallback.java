package dev.ferrocl.opencl;

import dev.ferrocl.internal.Registration;

/** A callback in LWJGL 2's form. A lambda, as a {@link CLDestructorHandler}, does as well. */
public abstract class CLMemObjectDestructorCallback extends PointerWrapperAbstract implements CLDestructorHandler {
    /** For subclasses. */
    protected CLMemObjectDestructorCallback() {
        super(Registration.trampoline(Registration.Shape.OBJECT));
    }

    /** Called once, with the address that the destroyed object had. */
    protected abstract void handleMessage(long memobj);

    @Override
    public final void onDestroyed(long memobj) {
        handleMessage(memobj);
    }
}
