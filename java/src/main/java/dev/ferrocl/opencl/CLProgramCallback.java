package dev.ferrocl.opencl;

import dev.ferrocl.internal.Registration;

/** A callback in LWJGL 2's form. A lambda, as a {@link CLProgramHandler}, does as well. */
public abstract class CLProgramCallback extends PointerWrapperAbstract implements CLProgramHandler {
    /** For subclasses. */
    protected CLProgramCallback() {
        super(Registration.trampoline(Registration.Shape.OBJECT));
    }

    /** Called once, when the work has ended, whether it succeeded or failed. */
    protected abstract void handleMessage(CLProgram program);

    @Override
    public final void onFinished(CLProgram program) {
        handleMessage(program);
    }
}
