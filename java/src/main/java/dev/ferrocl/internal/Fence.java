package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/** Tells when everything that was enqueued in a context before it, on any queue, has ended. */
final class Fence {
    private final List<EventState> markers = new ArrayList<>();

    private Fence() {}

    /** Null if there can be none just now. */
    static @Nullable Fence raise(ContextState context) {
        Fence fence = new Fence();
        for (QueueState queue : context.queues) {
            if (queue.mayBeBusy() && queue.pinIfAlive()) {
                // On PoCL a marker can overtake what came before a failed command, so then only a finish will do.
                EventState marker = context.isGated() || context.gates.anyFailed() ? null : mark(queue);
                if (marker != null && context.isGated()) {
                    queue.ledger.add(List.of(new GatedCommand(marker, null)));
                }
                queue.flush();
                queue.unpin();
                if (marker == null) {
                    fence.close();
                    return null;
                }
                fence.markers.add(marker);
            }
        }
        return fence;
    }

    /** A marker for all that is in the queue, or null if the driver refuses. */
    static @Nullable EventState mark(QueueState queue) {
        Lock enqueueing = queue.context().gates.enqueueing();
        enqueueing.lock();
        try (Call call = new Call("clEnqueueMarker")) {
            long slot = call.slot();
            return Markers.enqueue(queue, false, 0, 0, slot) == CL_SUCCESS
                    ? new EventState(call.longAt(slot), queue.context(), queue, false)
                    : null;
        } finally {
            enqueueing.unlock();
        }
    }

    /** Positive while it waits, and negative if a marker failed, which says nothing of the commands before it. */
    int status() {
        for (EventState marker : markers) {
            int status = marker.driverStatus();
            if (status != CL_COMPLETE) {
                return status;
            }
        }
        return CL_COMPLETE;
    }

    void close() {
        markers.forEach(Resource::close);
    }
}
