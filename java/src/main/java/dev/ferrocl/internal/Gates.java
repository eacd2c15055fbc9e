package dev.ferrocl.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantReadWriteLock;

/**
 * The unset user events of a context that commands wait on.
 *
 * <p>While there are any, OpenCL forbids releasing anything but events, so releases wait here. And since a command
 * enqueued behind a failed event hangs PoCL, no command is enqueued while one of them is being failed.
 */
final class Gates {
    private static final long FAILING_PATIENCE_SECONDS = 1;

    private record Deferred(long newestGate, Runnable action) {}

    private final ReentrantReadWriteLock failing = new ReentrantReadWriteLock();
    private final Map<EventState, Long> open = new LinkedHashMap<>();
    private final Deque<Deferred> deferred = new ArrayDeque<>();
    private long newestGate;
    private volatile boolean anyOpen;
    private volatile boolean anyFailed;

    boolean anyOpen() {
        return anyOpen;
    }

    /** Whether wait lists may hold a failed event. */
    boolean anyFailed() {
        return anyFailed;
    }

    void noteFailure() {
        anyFailed = true;
    }

    synchronized void add(EventState gate) {
        open.putIfAbsent(gate, ++newestGate);
        anyOpen = true;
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
        }
        due.forEach(Runnable::run);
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

    /** Returns whether {@link #endFailing} is due. It gives up on an enqueue that itself waits for the gate. */
    boolean beginFailing() {
        anyFailed = true;
        boolean interrupted = Thread.interrupted();
        try {
            return failing.writeLock().tryLock(FAILING_PATIENCE_SECONDS, TimeUnit.SECONDS);
        } catch (InterruptedException e) {
            interrupted = true;
            return false;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    void endFailing() {
        failing.writeLock().unlock();
    }
}
