package dev.ferrocl.internal;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * The calls on a queue that found no gate, and so ask for no event. PoCL crashes if such a command fails, so a gated
 * command on another thread lets them go first.
 */
final class UngatedCalls {
    /** A call that takes longer has been enqueued, and is blocking. */
    private static final long PATIENCE_NANOS = TimeUnit.SECONDS.toNanos(1);

    private volatile AtomicInteger count = new AtomicInteger();

    /** Comes before the look at the gates. The result goes to {@link #leave}. */
    AtomicInteger enter() {
        AtomicInteger entered = count;
        entered.incrementAndGet();
        return entered;
    }

    static void leave(@Nullable AtomicInteger entered) {
        if (entered != null) {
            entered.decrementAndGet();
        }
    }

    boolean isEmpty() {
        return count.get() == 0;
    }

    void letPass() {
        AtomicInteger awaited = count;
        long start = System.nanoTime();
        while (awaited.get() != 0) {
            if (System.nanoTime() - start > PATIENCE_NANOS) {
                count = new AtomicInteger();
                return;
            }
            LockSupport.parkNanos(10_000);
        }
    }
}
