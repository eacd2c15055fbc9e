package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_RESOURCES;
import static dev.ferrocl.internal.Constants.CL_QUEUED;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the unfinished commands of a queue keep alive. Entries are sealed into batches, and a batch goes when a finish
 * or a marker that came after it succeeds. So there is no callback and no event per command.
 */
final class Ledger {
    private static final long FIRST_PAUSE_MILLIS = 5;
    private static final long LONGEST_PAUSE_MILLIS = 200;

    private record Batch(long number, List<Object> items) {}

    private final QueueState queue;
    private final Deque<Batch> sealed = new ArrayDeque<>();
    private List<Object> unsealed = new ArrayList<>();
    private long lastSealed;
    /** While true, there is a pin on the queue, and the upkeep thread is polling. */
    private volatile boolean watched;

    private volatile boolean expectsFailures;
    private volatile boolean finishing;
    /** The context's count of failed user events, as it was at the start or before the last finish of our own. */
    private volatile int failuresFinished;

    // The upkeep thread's alone.
    private @Nullable EventState marker;
    private long markedBatch;
    private int lastMarkerStatus;

    Ledger(QueueState queue) {
        this.queue = queue;
        failuresFinished = queue.context().gates.failures();
    }

    /** Called with a pin on the queue, after the command was enqueued. */
    void add(List<Object> items) {
        record(items);
        settleIfUnwatchable();
    }

    void add(Held item) {
        add(List.of(item));
    }

    /** Where no other thread may call the driver, the caller's finishes the queue, as soon as that cannot block. */
    void settleIfUnwatchable() {
        if (watched && Quirk.SYNCHRONOUS.affects(queue) && !queue.context().isGated()) {
            queue.finish();
        }
    }

    @SuppressWarnings("ReferenceEquality") // buffers with equal contents must each be kept
    private synchronized void record(List<Object> items) {
        for (Object item : items) {
            if (unsealed.isEmpty() || unsealed.get(unsealed.size() - 1) != item) {
                unsealed.add(item);
            }
        }
        if (!watched) {
            watched = true;
            queue.pinAgain();
            if (!Quirk.SYNCHRONOUS.affects(queue)) {
                pollAfter(FIRST_PAUSE_MILLIS);
            }
        }
    }

    /** Returns the number to give to {@link #finished} once everything enqueued so far has ended. */
    long seal() {
        if (!watched) {
            return 0;
        }
        synchronized (this) {
            if (!unsealed.isEmpty()) {
                sealed.add(new Batch(++lastSealed, unsealed));
                unsealed = new ArrayList<>();
            }
            return lastSealed;
        }
    }

    void finished(long number) {
        if (number == 0) {
            return;
        }
        List<Object> ended = new ArrayList<>();
        synchronized (this) {
            while (!sealed.isEmpty() && sealed.getFirst().number() <= number) {
                ended.addAll(sealed.removeFirst().items());
            }
        }
        ended.removeIf(item -> !(item instanceof Held held) || held.letGo());
        if (!ended.isEmpty()) {
            record(ended);
        } else if (Quirk.SYNCHRONOUS.affects(queue) && stopIfEmpty()) {
            queue.unpin();
        }
    }

    private void pollAfter(long pauseMillis) {
        Upkeep.after(pauseMillis, () -> {
            boolean progressed = checkMarker();
            if (marker == null && stopIfEmpty()) {
                queue.unpin();
                return;
            }
            if (marker == null) {
                enqueueMarker();
            }
            pollAfter(progressed ? FIRST_PAUSE_MILLIS : Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS));
        });
    }

    private synchronized boolean stopIfEmpty() {
        boolean stop = watched && sealed.isEmpty() && unsealed.isEmpty();
        if (stop) {
            watched = false;
        }
        return stop;
    }

    /** Returns whether a marker has succeeded. */
    private boolean checkMarker() {
        EventState pending = marker;
        int status = pending == null ? CL_QUEUED : pending.status();
        if (pending == null || status > CL_COMPLETE) {
            return false;
        }
        marker = null;
        if (status == CL_COMPLETE) {
            pending.close();
            if (expectsFailures && queue.context().gates.failures() != failuresFinished) {
                finishAside();
                return false;
            }
            finished(markedBatch);
            return true;
        }
        // A failed marker says nothing of the commands before it, and is itself a failed command.
        add(List.of(new GatedCommand(pending, null)));
        pending.close();
        if (isSpoiled(status)) {
            finishHere();
        }
        return false;
    }

    /** Called for each command that a user event may fail. */
    void expectFailures() {
        if (!expectsFailures && Quirk.HASTY_FAILURE.affects(queue)) {
            expectsFailures = true;
        }
    }

    /** A marker after a failed command can overtake those before it. A finish cannot, but it may block for long. */
    private void finishAside() {
        if (finishing) {
            return;
        }
        finishing = true;
        queue.pinAgain();
        Upkeep.daemon("ferrocl-finish", () -> {
                    int failures = queue.context().gates.failuresOnceSpread();
                    if (queue.finish() == CL_SUCCESS) {
                        failuresFinished = failures;
                    }
                    finishing = false;
                    queue.unpin();
                })
                .start();
    }

    /** A user event that failed one marker does not fail the next, but a lost device fails them all. */
    private boolean isSpoiled(int status) {
        boolean again = lastMarkerStatus < 0 && !queue.context().isGated();
        lastMarkerStatus = status;
        return again;
    }

    /** Whatever the driver answers, nothing of this queue runs after that. */
    private void finishHere() {
        long number = seal();
        Native.clFinish(queue.function(Entries.clFinish), queue.address);
        lastMarkerStatus = 0;
        finished(number);
    }

    private void enqueueMarker() {
        markedBatch = seal();
        marker = Fence.mark(queue);
        if (marker != null) {
            queue.flush();
        } else if (isSpoiled(CL_OUT_OF_RESOURCES)) {
            finishHere();
        }
    }
}
