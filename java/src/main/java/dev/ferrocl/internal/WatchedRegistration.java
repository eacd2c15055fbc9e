package dev.ferrocl.internal;

/** A callback that we fire ourselves if the driver stays silent. */
abstract class WatchedRegistration extends Registration {
    static final int NOT_DUE = Integer.MAX_VALUE;

    // Read without ordering: whoever misses it polls once more, and finds the ticket gone.
    private boolean finished;
    private volatile boolean listed;
    private boolean seenDue;

    WatchedRegistration(Shape shape) {
        super(shape);
    }

    /** The status to fire with, or {@link #NOT_DUE}. The subject is pinned. */
    abstract int dueStatus();

    /** Returns false if there is nothing left to watch. */
    final boolean markListed() {
        listed = true;
        return !finished;
    }

    /** Returns whether the watch is over. */
    final boolean poll() {
        Resource subject = subject();
        if (finished || subject == null || !subject.pinIfAlive()) {
            return true;
        }
        try {
            int status = dueStatus();
            if (status == NOT_DUE) {
                return false;
            }
            // After a success the driver gets one more round to call back by itself.
            if (status < 0 || seenDue) {
                Bridge.fireCallback(ticket(), status);
                return true;
            }
            seenDue = true;
            return false;
        } finally {
            subject.unpin();
        }
    }

    @Override
    void finish() {
        finished = true;
        if (listed) {
            Watchlist.remove(this);
        }
        Resource subject = subject();
        if (subject != null) {
            subject.unpin();
        }
    }
}
