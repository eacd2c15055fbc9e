package dev.ferrocl.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.lang.ref.WeakReference;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;

/**
 * Lets the thread that made it do without atomic operations, from when it has done many until another thread turns up.
 *
 * <p>The owner announces itself and then checks that the bias still holds. Another thread ends the bias, fences every
 * thread of the process, and then looks for the announcement. So one of the two sees the other.
 */
final class Bias extends WeakReference<Thread> {
    /** By then a bias has long paid for its revocation, which takes microseconds. Before, revoking it is free. */
    static final int USES_BEFORE_GRANT = 4096;

    private static final VarHandle SEQUENCE = Fields.find(MethodHandles.lookup(), "sequence", int.class);
    private static final VarHandle PHASE = Fields.find(MethodHandles.lookup(), "phase", int.class);
    private static final AtomicBoolean PREPARING = new AtomicBoolean();

    private static final int ON_TRIAL = 0;
    private static final int GRANTED = 1;
    private static final int REVOKING = 2;
    private static final int REVOKED = 3;

    private static volatile boolean available;

    private volatile int phase;
    /** Odd while the owner is inside, or about to be. */
    private volatile int sequence;

    private int uses;

    /** It holds its owner weakly, since a thread keeps its context class loader. */
    Bias() {
        super(Thread.currentThread());
    }

    /** False until the system's fence is known to work. Setting that up takes milliseconds, so it is not waited for. */
    static boolean isAvailable() {
        if (!available && PREPARING.compareAndSet(false, true)) {
            Upkeep.after(0, () -> available = Bridge.prepareProcessFence());
        }
        return available;
    }

    /** For a caller that has done the counting, and found biases available. */
    static Bias granted() {
        Bias bias = new Bias();
        bias.phase = GRANTED;
        return bias;
    }

    /** If this returns true, no other thread is inside or past {@link #stayOut} until {@link #leave}. */
    boolean tryEnter() {
        if (isMine() && phase == GRANTED) {
            // The JIT keeps an opaque store and a volatile load in order; the revoker's fence sees to the processor.
            SEQUENCE.setOpaque(this, sequence | 1);
            if (phase == GRANTED) {
                return true;
            }
            leave();
        }
        return false;
    }

    void leave() {
        SEQUENCE.setRelease(this, sequence + 1);
    }

    /** For a thread that did not enter. Afterwards it can use atomic operations on what the bias guards. */
    void stayOut() {
        if (!isMine()) {
            revoke();
            awaitOwner();
        } else if (phase == ON_TRIAL && ++uses == USES_BEFORE_GRANT) {
            uses = 0;
            if (isAvailable()) {
                PHASE.compareAndSet(this, ON_TRIAL, GRANTED);
            }
        }
    }

    private void awaitOwner() {
        int seen = sequence;
        for (int attempt = 0; SequenceLock.isHeld(seen) && sequence == seen; attempt++) {
            SequenceLock.pause(attempt);
        }
    }

    boolean isMine() {
        return refersTo(Thread.currentThread());
    }

    boolean isGranted() {
        return phase == GRANTED;
    }

    boolean isRevoked() {
        return phase > GRANTED;
    }

    /** After this, the owner does not enter again, and {@link #sequence} tells whether it is still inside. */
    void revoke() {
        if (phase != REVOKED && !PHASE.compareAndSet(this, ON_TRIAL, REVOKED)) {
            PHASE.compareAndSet(this, GRANTED, REVOKING);
            // It can fail for want of memory.
            while (phase != REVOKED && !Bridge.processFence()) {
                LockSupport.parkNanos(1000);
            }
            phase = REVOKED;
        }
    }

    int sequence() {
        return sequence;
    }
}
