package dev.ferrocl.opencl;

/** A {@link CLProgramCallback} that can be written as a lambda. */
@FunctionalInterface
public interface CLProgramHandler {
    /** Called once, when the work has ended, whether it succeeded or failed. */
    void onFinished(CLProgram program);
}
