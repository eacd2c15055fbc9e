package dev.ferrocl.internal;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/** Polls for callbacks that are overdue. PoCL never calls back for a failed command. */
final class Watchlist {
    private static final long PAUSE_MILLIS = 100;
    /** However many callbacks are pending, polling takes at most about a twentieth of a core. */
    private static final long PAUSE_PER_SWEEP_TIME = 20;

    private static final Set<WatchedRegistration> WATCHED = ConcurrentHashMap.newKeySet();
    private static final AtomicBoolean POLLING = new AtomicBoolean();
    private static final AtomicBoolean HURRIED = new AtomicBoolean();

    private Watchlist() {}

    static void add(WatchedRegistration registration) {
        if (registration.markListed()) {
            WATCHED.add(registration);
            pollAfter(PAUSE_MILLIS);
        }
    }

    static void remove(WatchedRegistration registration) {
        WATCHED.remove(registration);
    }

    /** For when commands have just been failed. */
    static void sweepSoon() {
        if (!WATCHED.isEmpty() && HURRIED.compareAndSet(false, true)) {
            Upkeep.after(1, () -> {
                HURRIED.set(false);
                WATCHED.removeIf(WatchedRegistration::poll);
            });
        }
    }

    private static void pollAfter(long pauseMillis) {
        if (!POLLING.get() && POLLING.compareAndSet(false, true)) {
            Upkeep.after(pauseMillis, Watchlist::sweep);
        }
    }

    private static void sweep() {
        long start = System.nanoTime();
        try {
            WATCHED.removeIf(WatchedRegistration::poll);
        } finally {
            POLLING.set(false);
            if (!WATCHED.isEmpty()) {
                long tookMillis = TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start);
                pollAfter(Math.max(PAUSE_MILLIS, PAUSE_PER_SWEEP_TIME * tookMillis));
            }
        }
    }
}
