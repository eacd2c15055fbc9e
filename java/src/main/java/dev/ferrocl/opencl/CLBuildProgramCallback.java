package dev.ferrocl.opencl;

/** The callback of {@code clBuildProgram}. */
public abstract class CLBuildProgramCallback extends CLProgramCallback {
    /** For subclasses. */
    public CLBuildProgramCallback() {}
}
