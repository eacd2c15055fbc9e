package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.opencl.OpenCLException;

/** Turns error codes into words and exceptions. */
public final class Errors {
    private Errors() {}

    public static String describe(int status) {
        String name = Catalog.errorName(status);
        return (name == null ? "an unknown error" : name) + " (" + status + ")";
    }

    public static void check(String call, int status) {
        if (status != CL_SUCCESS) {
            Recycler.noteError(status);
            throw new OpenCLException(call + " failed with " + describe(status), status);
        }
    }

    /** Hands an exception that has no caller to the current thread's handler. */
    public static void reportUncaught(Throwable failure) {
        Thread thread = Thread.currentThread();
        try {
            thread.getUncaughtExceptionHandler().uncaughtException(thread, failure);
        } catch (RuntimeException | Error ignored) {
            // The JVM, too, ignores a handler that throws.
        }
    }
}
