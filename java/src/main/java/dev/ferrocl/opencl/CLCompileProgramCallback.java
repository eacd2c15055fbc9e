package dev.ferrocl.opencl;

/** The callback of {@code clCompileProgram}. */
public abstract class CLCompileProgramCallback extends CLProgramCallback {
    /** For subclasses. */
    public CLCompileProgramCallback() {}
}
