package dev.ferrocl.opencl;

/** A {@link CLEventCallback} that can be written as a lambda. */
@FunctionalInterface
public interface CLEventHandler {
    /** Called once, with the status that was asked for or, if the command failed, a negative one. */
    void onEvent(CLEvent event, int event_command_exec_status);
}
