package dev.ferrocl.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/**
 * A lock for short holds that costs one atomic operation, where {@code synchronized} costs two, and none once a single
 * thread has been using it for long. Its sequence number is odd while it is held, which lets a thread see that a holder
 * has left without taking the lock. Not re-entrant.
 */
final class SequenceLock {
    private static final VarHandle SEQUENCE = Fields.find(MethodHandles.lookup(), "sequence", int.class);
    private static final int SPINS = 100;
    private static final long LONGEST_NAP_MICROS = 1000;

    private volatile int sequence;
    /** Granted once at most, so that a former owner can never disturb a later one. */
    private volatile @Nullable Bias bias;

    // The holder's.
    private boolean heldByBias;
    private long lastThread;
    private int streak;

    void lock() {
        Bias granted = bias;
        if (granted != null && granted.tryEnter()) {
            heldByBias = true;
        } else {
            lockAtomically();
        }
    }

    @SuppressWarnings("deprecation") // threadId needs JDK 19
    private void lockAtomically() {
        for (int attempt = 0; !tryLock(); attempt++) {
            pause(attempt);
        }
        Bias granted = bias;
        if (granted != null) {
            granted.stayOut();
            heldByBias = false;
            return;
        }
        long thread = Thread.currentThread().getId();
        streak = thread == lastThread ? streak + 1 : 0;
        lastThread = thread;
        if (streak == Bias.USES_BEFORE_GRANT) {
            streak = 0;
            bias = Bias.isAvailable() ? Bias.granted() : null;
        }
    }

    private boolean tryLock() {
        int seen = sequence;
        return !isHeld(seen) && SEQUENCE.compareAndSet(this, seen, seen + 1);
    }

    static boolean isHeld(int sequence) {
        return (sequence & 1) != 0;
    }

    static void pause(int attempt) {
        if (attempt < SPINS) {
            Thread.onSpinWait();
        } else {
            LockSupport.parkNanos(1000 * Math.min(LONGEST_NAP_MICROS, 1L << Math.min(attempt - SPINS, 16)));
        }
    }

    void unlock() {
        if (heldByBias) {
            Objects.requireNonNull(bias).leave();
        } else {
            SEQUENCE.setRelease(this, sequence + 1);
        }
    }

    boolean isBiased() {
        return bias != null;
    }

    /** Null if the lock is free, or else a test of whether its present holder has left. */
    @Nullable
    BooleanSupplier holderLeft() {
        // Read before the bias: whoever grants one after this is seen here, or sees what the caller has done.
        int seen = sequence;
        Bias granted = bias;
        if (granted != null) {
            if (!granted.isMine()) {
                granted.revoke();
            }
            int seenBiased = granted.sequence();
            if (isHeld(seenBiased)) {
                return () -> granted.sequence() != seenBiased && (!isHeld(seen) || sequence != seen);
            }
        }
        return isHeld(seen) ? () -> sequence != seen : null;
    }
}
