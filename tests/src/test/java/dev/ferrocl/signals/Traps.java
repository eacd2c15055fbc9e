package dev.ferrocl.signals;

import static org.junit.jupiter.api.Assertions.assertThrows;

import java.util.concurrent.CountDownLatch;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicBoolean;

/** Java exceptions that HotSpot raises from a signal handler. */
final class Traps {
    /** Keeps null checks implicit in compiled code, where HotSpot would make them explicit after a few traps. */
    static final String[] FLAGS = {"-XX:TieredStopAtLevel=1", "-Xbatch"};

    private static final int CALLS_UNTIL_COMPILED = 20_000;
    private static final long SMALL_STACK_BYTES = 256 * 1024;

    private Traps() {}

    static void assertAllThrow() {
        assertThrows(ArithmeticException.class, () -> divide(42, 0));
        int[] array = {};
        for (int call = 0; call < CALLS_UNTIL_COMPILED; call++) {
            length(array);
        }
        assertThrows(NullPointerException.class, () -> length(null));
        assertThrows(StackOverflowError.class, () -> recurse(Long.MAX_VALUE));
    }

    /** Traps without pause on another thread, from before the work starts until it ends. */
    static void assertAllThrowDuring(Runnable work) throws Exception {
        var started = new CountDownLatch(1);
        var finished = new AtomicBoolean();
        var trapping = new FutureTask<Void>(
                () -> {
                    do {
                        try {
                            assertAllThrow();
                        } finally {
                            started.countDown();
                        }
                    } while (!finished.get());
                },
                null);
        new Thread(null, trapping, "trapping", SMALL_STACK_BYTES).start();
        try {
            started.await();
            work.run();
        } finally {
            finished.set(true);
        }
        trapping.get();
    }

    private static int divide(int dividend, int divisor) {
        return dividend / divisor;
    }

    private static int length(int[] array) {
        return array.length;
    }

    private static long recurse(long depth) {
        return depth == 0 ? 0 : recurse(depth - 1) + 1;
    }
}
