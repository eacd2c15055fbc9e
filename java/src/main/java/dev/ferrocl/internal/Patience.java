package dev.ferrocl.internal;

import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;

/**
 * How long a call waits for the device before it takes another route. It polls, because no wait in
 * OpenCL can be abandoned, and the device may in turn be waiting for this thread.
 */
enum Patience {
    NONE(0),
    /** About the time that it takes to wake two threads. For a call that would otherwise sleep in the driver. */
    GLANCE(80),
    /** For a call that has a cheap way out. */
    BRIEF(2000),
    /** For a call whose way out is a copy of all its data. */
    USUAL(250_000),
    /** For a program that is running far ahead of the device. */
    LONG(10_000_000);

    private static final long SPINNING_NANOS = 50_000;
    private static final long YIELDING_NANOS = 1_000_000;
    private static final long LONGEST_PAUSE_NANOS = 1_000_000;

    private final long limitMicros;

    Patience(long limitMicros) {
        this.limitMicros = limitMicros;
    }

    /** Returns whether the condition came true. It gives up at once while a command waits on a user event. */
    boolean until(ContextState context, BooleanSupplier condition) {
        return until(context, limitMicros, condition);
    }

    @SuppressWarnings("ThreadPriorityCheck") // a CPU device may need this core, and parking costs 50 microseconds
    static boolean until(ContextState context, long limitMicros, BooleanSupplier condition) {
        long limitNanos = TimeUnit.MICROSECONDS.toNanos(limitMicros);
        long start = System.nanoTime();
        while (!condition.getAsBoolean()) {
            long waited = System.nanoTime() - start;
            if (waited >= limitNanos || context.isGated()) {
                return false;
            } else if (waited < SPINNING_NANOS && !context.devices().get(0).isCpu()) {
                Thread.onSpinWait();
            } else if (waited < YIELDING_NANOS) {
                Thread.yield();
            } else {
                LockSupport.parkNanos(Math.min(waited / 16, LONGEST_PAUSE_NANOS));
            }
        }
        return true;
    }
}
