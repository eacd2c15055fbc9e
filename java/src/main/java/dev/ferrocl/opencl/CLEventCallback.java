package dev.ferrocl.opencl;

import dev.ferrocl.internal.Registration;

/** A callback in LWJGL 2's form. A lambda, as a {@link CLEventHandler}, does as well. */
public abstract class CLEventCallback extends PointerWrapperAbstract implements CLEventHandler {
    /** For subclasses. */
    protected CLEventCallback() {
        super(Registration.trampoline(Registration.Shape.EVENT));
    }

    /** Called once, with the status that was asked for or, if the command failed, a negative one. */
    protected abstract void handleMessage(CLEvent event, int event_command_exec_status);

    @Override
    public final void onEvent(CLEvent event, int event_command_exec_status) {
        handleMessage(event, event_command_exec_status);
    }
}
