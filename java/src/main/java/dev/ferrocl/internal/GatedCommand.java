package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/**
 * Keeps the event of a command that a user event may fail. PoCL frees a failed command's event while the failure is
 * still spreading, and while the command's other prerequisites still point to it.
 */
final class GatedCommand implements Held {
    /** PoCL shows that a prerequisite has ended just before it tells the commands that wait, and gives no later sign. */
    static final long NOTIFYING_MILLIS = 250;

    private final EventState event;
    private final List<EventState> prerequisites;

    GatedCommand(EventState event, Resource @Nullable [] prerequisites) {
        this.event = event;
        this.prerequisites = prerequisites == null
                ? List.of()
                : Arrays.stream(prerequisites).map(EventState.class::cast).toList();
        event.pinAgain();
        this.prerequisites.forEach(Resource::pinAgain);
    }

    @Override
    public boolean letGo() {
        Gates gates = event.context().gates;
        if (gates.anyFailed() && prerequisites.stream().anyMatch(it -> it.driverStatus() > CL_COMPLETE)) {
            return false;
        }
        if (gates.anyFailed()
                && (Quirk.HASTY_FAILURE.affects(event) || Quirk.SLOW_FAILURE.affects(event))
                && event.status() < 0) {
            Upkeep.after(NOTIFYING_MILLIS, this::unpin);
        } else {
            unpin();
        }
        return true;
    }

    private void unpin() {
        // Not while the failure is spreading on another thread.
        Lock notFailing = event.context().gates.enqueueing();
        notFailing.lock();
        try {
            event.unpin();
            prerequisites.forEach(Resource::unpin);
        } finally {
            notFailing.unlock();
        }
    }
}
