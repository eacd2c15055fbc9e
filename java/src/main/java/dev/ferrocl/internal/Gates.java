package dev.ferrocl.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.LockSupport;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * The unset user events of a context that commands wait on.
 *
 * <p>While there are any, OpenCL forbids releasing anything but events, so releases wait here. And since a command
 * enqueued behind a failed event hangs PoCL, no command is enqueued while one of them is being failed.
 */
final class Gates {
    private static final long FAILING_PATIENCE_MICROS = 1_000_000;
    private static final long RELEASE_PATIENCE_SECONDS = 5;

    private record Deferred(long newestGate, Runnable action) {}

    private final ReentrantReadWriteLock failing = new ReentrantReadWriteLock();
    private final Map<EventState, Long> open = new LinkedHashMap<>();
    private final Deque<Deferred> deferred = new ArrayDeque<>();
    private final Word releasing;
    private final AtomicLong disturbances;
    private final AtomicInteger failures = new AtomicInteger();
    private long newestGate;
    private volatile boolean anyOpen;
    private volatile boolean anyFailed;

    Gates(Bias bias, AtomicLong disturbances) {
        this.disturbances = disturbances;
        releasing = new Word(bias, 0);
    }

    boolean anyOpen() {
        return anyOpen;
    }

    /** Whether wait lists may hold a failed event. */
    boolean anyFailed() {
        return anyFailed;
    }

    /** Changes with each user event that is failed. */
    int failures() {
        return failures.get();
    }

    int failuresOnceSpread() {
        Lock notFailing = enqueueing();
        notFailing.lock();
        try {
            return failures();
        } finally {
            notFailing.unlock();
        }
    }

    void noteFailure() {
        anyFailed = true;
    }

    /** Returns once the releases that other threads began before it have left the driver. */
    void add(EventState gate) {
        synchronized (this) {
            open.putIfAbsent(gate, ++newestGate);
            anyOpen = true;
        }
        disturbances.incrementAndGet();
        // Not for ever: a driver may block in a release.
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(RELEASE_PATIENCE_SECONDS);
        while (releasing.settled() != 0 && System.nanoTime() - deadline < 0) {
            LockSupport.parkNanos(10_000);
        }
    }

    /** Returns whether a release may be made now, in which case {@link #endRelease} must follow it. */
    boolean beginRelease() {
        releasing.getAndAdd(1);
        boolean free = !anyOpen;
        if (!free) {
            endRelease();
        }
        return free;
    }

    void endRelease() {
        releasing.getAndAdd(-1);
    }

    void remove(EventState gate) {
        List<Runnable> due = new ArrayList<>();
        synchronized (this) {
            open.remove(gate);
            anyOpen = !open.isEmpty();
            // A release waits only for the gates that it met, so a pipeline that always has one ahead still frees.
            long oldestOpen = anyOpen ? open.values().iterator().next() : Long.MAX_VALUE;
            while (!deferred.isEmpty() && deferred.getFirst().newestGate() < oldestOpen) {
                due.add(deferred.removeFirst().action());
            }
            releasing.getAndAdd(1);
        }
        try {
            due.forEach(Runnable::run);
        } finally {
            releasing.getAndAdd(-1);
        }
    }

    /** Returns false if there is no gate to wait for. */
    synchronized boolean defer(Runnable release) {
        return anyOpen && deferred.add(new Deferred(newestGate, release));
    }

    void runUngated(Runnable action) {
        if (!defer(action)) {
            action.run();
        }
    }

    Lock enqueueing() {
        return failing.readLock();
    }

    /** Returns whether {@link #resumeEnqueueing} is due. It gives up on an enqueue that itself waits for the gate. */
    boolean beginFailing() {
        anyFailed = true;
        try {
            return pauseEnqueueing(FAILING_PATIENCE_MICROS);
        } finally {
            failures.incrementAndGet();
        }
    }

    /** Returns whether gated commands are now kept out, until {@link #resumeEnqueueing}. */
    boolean pauseEnqueueing(long patienceMicros) {
        boolean interrupted = Thread.interrupted();
        try {
            return failing.writeLock().tryLock(patienceMicros, TimeUnit.MICROSECONDS);
        } catch (InterruptedException e) {
            interrupted = true;
            return false;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    void resumeEnqueueing() {
        failing.writeLock().unlock();
    }
}
