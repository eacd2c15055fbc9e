package dev.ferrocl.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/**
 * Lets one thread take a {@link SequenceLock} without any atomic operation, until another thread wants it.
 *
 * <p>The owner announces itself and then checks that it still is the owner. Another thread unseats it, fences every
 * thread of the process, and then looks for the announcement. So one of the two sees the other.
 */
final class Bias {
    private static final VarHandle SEQUENCE = Fields.find(MethodHandles.lookup(), "sequence", int.class);
    private static final AtomicBoolean PREPARING = new AtomicBoolean();

    private static volatile boolean available;

    private volatile @Nullable Thread owner = Thread.currentThread();
    private volatile boolean revoked;
    /** Odd while the owner holds the lock, or is about to. */
    private volatile int sequence;

    /** False until the system's fence is known to work. Setting that up takes milliseconds, so it is not waited for. */
    static boolean isAvailable() {
        if (!available && PREPARING.compareAndSet(false, true)) {
            Upkeep.after(0, () -> available = Bridge.prepareProcessFence());
        }
        return available;
    }

    boolean tryEnter() {
        if (!isMine()) {
            return false;
        }
        // The JIT keeps an opaque store and a volatile load in order; the revoker's fence sees to the processor.
        SEQUENCE.setOpaque(this, sequence + 1);
        if (isMine()) {
            return true;
        }
        leave();
        return false;
    }

    void leave() {
        SEQUENCE.setRelease(this, sequence + 1);
    }

    @SuppressWarnings("ReferenceEquality")
    boolean isMine() {
        return owner == Thread.currentThread();
    }

    /** After this, the owner does not enter again, and {@link #sequence} tells whether it is still inside. */
    void revoke() {
        if (!revoked) {
            owner = null;
            // It can fail for want of memory.
            while (!Bridge.processFence()) {
                LockSupport.parkNanos(1000);
            }
            revoked = true;
        }
    }

    int sequence() {
        return sequence;
    }
}
