package dev.ferrocl.testing;

import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.lang.ref.WeakReference;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.junit.jupiter.api.function.Executable;

/** Assertions about misuse, and about what happens on other threads. */
public final class Expect {
    private static final long PATIENCE_SECONDS = 30;

    private Expect() {}

    /** The call throws, and the message has each of the fragments. */
    public static <T extends Throwable> T refused(Class<T> type, Executable call, String... fragments) {
        T thrown = assertThrows(type, call);
        for (String fragment : fragments) {
            assertTrue(
                    thrown.getMessage().contains(fragment),
                    () -> "\"" + thrown.getMessage() + "\" lacks \"" + fragment + "\"");
        }
        return thrown;
    }

    public static void eventually(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!condition.getAsBoolean()) {
            assertTrue(System.nanoTime() < deadline, () -> "Gave up waiting until " + what);
            LockSupport.parkNanos(2_000_000);
        }
    }

    public static void collected(String what, WeakReference<?> reference) {
        eventually(what + " is collected", () -> {
            System.gc();
            return reference.refersTo(null);
        });
    }

    public static void survivesCollection(String what, WeakReference<?> reference) {
        for (int round = 0; round < 3; round++) {
            System.gc();
            LockSupport.parkNanos(20_000_000);
        }
        assertFalse(reference.refersTo(null), what + " was collected");
    }
}
