package dev.ferrocl.internal;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;

/**
 * An atomic 64-bit number that costs its {@link Bias}'s owner no atomic operation. For the owner a change is no fence,
 * so a thread that must see the latest value, and has not changed it, asks for {@link #settled}.
 */
class Word {
    private static final VarHandle VALUE = Fields.find(MethodHandles.lookup(), "value", long.class);

    final Bias bias;
    private volatile long value;

    Word(Bias bias, long value) {
        this.bias = bias;
        // A plain store: whoever makes it publishes it.
        VALUE.set(this, value);
    }

    final long value() {
        return value;
    }

    /** From now on, a change by another thread is a fence. For a thread that will rely on that without changing it. */
    final void share() {
        if (!bias.isMine()) {
            bias.stayOut();
        }
    }

    final long settled() {
        share();
        return value;
    }

    final long getAndAdd(long delta) {
        Bias own = bias;
        if (own.tryEnter()) {
            long before = value;
            VALUE.setRelease(this, before + delta);
            own.leave();
            return before;
        }
        own.stayOut();
        return (long) VALUE.getAndAdd(this, delta);
    }

    final boolean compareAndSet(long expected, long next) {
        Bias own = bias;
        if (own.tryEnter()) {
            boolean matches = value == expected;
            if (matches) {
                VALUE.setRelease(this, next);
            }
            own.leave();
            return matches;
        }
        own.stayOut();
        return VALUE.compareAndSet(this, expected, next);
    }
}
