package dev.ferrocl;

import dev.ferrocl.opencl.OpenCLException;

/** A program that did not build. The message has the first offending source line and the whole log. */
public final class BuildException extends OpenCLException {
    private static final long serialVersionUID = 1L;

    /** The compiler's log. */
    private final String log;

    BuildException(String message, String log, int errorCode) {
        super(message, errorCode);
        this.log = log;
    }

    /** All that the compiler said. */
    public String log() {
        return log;
    }
}
