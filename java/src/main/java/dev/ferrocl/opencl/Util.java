package dev.ferrocl.opencl;

import dev.ferrocl.internal.Errors;

/** Turns error codes into exceptions. */
public final class Util {
    private Util() {}

    /** Throws an {@link OpenCLException} that names the error, unless the code is {@code CL_SUCCESS}. */
    public static void checkCLError(int errcode) {
        Errors.check("An OpenCL call", errcode);
    }
}
