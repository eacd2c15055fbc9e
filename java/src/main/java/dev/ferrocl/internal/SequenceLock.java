package dev.ferrocl.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A lock for short holds that costs one atomic operation, where {@code synchronized} costs two. Its sequence number is
 * odd while it is held, which lets a thread see that a holder has left without taking the lock. Not re-entrant.
 */
final class SequenceLock {
    private static final VarHandle SEQUENCE = Fields.find(MethodHandles.lookup(), "sequence", int.class);
    private static final int SPINS = 100;
    private static final long LONGEST_NAP_NANOS = 1_000_000;

    private volatile int sequence;

    void lock() {
        if (!tryLock()) {
            await();
        }
    }

    private boolean tryLock() {
        int free = sequence & ~1;
        return SEQUENCE.compareAndSet(this, free, free + 1);
    }

    private void await() {
        long napNanos = 1_000;
        for (int attempt = 0; (sequence & 1) != 0 || !tryLock(); attempt++) {
            if (attempt < SPINS) {
                Thread.onSpinWait();
            } else {
                LockSupport.parkNanos(napNanos);
                napNanos = Math.min(2 * napNanos, LONGEST_NAP_NANOS);
            }
        }
    }

    void unlock() {
        SEQUENCE.setRelease(this, sequence + 1);
    }

    /** Null if the lock is free, or else a test of whether its present holder has left. */
    @Nullable
    BooleanSupplier holderLeft() {
        int seen = sequence;
        return (seen & 1) == 0 ? null : () -> sequence != seen;
    }
}
