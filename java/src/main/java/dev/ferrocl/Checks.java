package dev.ferrocl;

import dev.ferrocl.internal.Errors;
import dev.ferrocl.opencl.CLObject;
import java.nio.IntBuffer;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The argument checks that the classes of this package share. */
final class Checks {
    private Checks() {}

    static IllegalArgumentException invalid(String call, String parameter, String cause) {
        return new IllegalArgumentException(call + ": " + parameter + " " + cause);
    }

    static <T> T required(String call, String parameter, @Nullable T value) {
        if (value == null) {
            throw invalid(call, parameter, "is null");
        }
        return value;
    }

    static long atLeast(String call, String parameter, long value, long least) {
        if (value < least) {
            throw invalid(call, parameter, "must be at least " + least + ", but is " + value);
        }
        return value;
    }

    /** Checks that {@code count} elements from {@code offset} lie within {@code length}. */
    static void within(String call, String parameter, long offset, long count, long length) {
        if (offset < 0 || count < 0 || count > length - offset) {
            throw invalid(
                    call,
                    parameter,
                    "has " + length + " elements, so " + count + " from offset " + offset + " do not fit");
        }
    }

    static <H extends CLObject> H open(String call, String parameter, @Nullable OpenCLObject<H> object) {
        OpenCLObject<H> present = required(call, parameter, object);
        present.checkOpen(call, parameter);
        return present.handle;
    }

    /** Calls a function that reports through {@code errcode_ret}, and throws its error. */
    static <T> T created(String call, Function<IntBuffer, @Nullable T> create) {
        IntBuffer status = IntBuffer.allocate(1);
        T made = create.apply(status);
        Errors.check(call, status.get(0));
        return Objects.requireNonNull(made);
    }
}
