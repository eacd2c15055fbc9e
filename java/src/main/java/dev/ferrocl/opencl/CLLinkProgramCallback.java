package dev.ferrocl.opencl;

/** The callback of {@code clLinkProgram}. */
public abstract class CLLinkProgramCallback extends CLProgramCallback {
    /** For subclasses. */
    public CLLinkProgramCallback() {}
}
