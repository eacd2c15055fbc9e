package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** A callback for an event. It gets the event's true status, whatever the driver passed. */
public final class EventRegistration extends WatchedRegistration {
    /** Enough for a driver that sets the status just after it has called back. */
    private static final int EARLY_ATTEMPTS = 100;

    /** The callback registered before this one on the same user event. */
    @Nullable
    EventRegistration older;

    private final EventState event;
    private final int awaitedStatus;
    private @Nullable IntConsumer handler;

    public EventRegistration(Resource pinnedEvent, int awaitedStatus, IntConsumer handler) {
        super(Shape.EVENT);
        this.event = (EventState) pinnedEvent;
        this.awaitedStatus = awaitedStatus;
        this.handler = handler;
    }

    @Override
    Resource subject() {
        return event;
    }

    @Override
    void open() {
        super.open();
        event.pinAgain();
    }

    @Override
    void settle(int status, @Nullable Resource created) {
        if (status == CL_SUCCESS) {
            event.watch(this);
        } else {
            cancel();
        }
    }

    @Override
    int dueStatus() {
        int status = event.status();
        return status <= awaitedStatus ? status : NOT_DUE;
    }

    @Override
    void deliver() {
        int status = event.status();
        if (status > CL_COMPLETE) {
            // Some drivers call back before the event shows the new status.
            status = Math.min(awaitedStatus, Bridge.reportedStatus());
            if (status == CL_COMPLETE) {
                deliverOnceEnded();
                return;
            }
        }
        if (status < 0) {
            event.context().gates.noteFailure();
        }
        Objects.requireNonNull(handler).accept(status < 0 ? status : awaitedStatus);
    }

    /** The program will touch the command's memory, so the driver's word alone is not enough. */
    private void deliverOnceEnded() {
        EventRegistration again = new EventRegistration(event, awaitedStatus, Objects.requireNonNull(handler));
        again.open();
        BooleanSupplier ended = () -> again.dueStatus() != NOT_DUE;
        Runnable fire = () -> Bridge.fireCallback(again.ticket(), CL_COMPLETE);
        for (int attempt = 0; attempt < EARLY_ATTEMPTS; attempt++) {
            if (ended.getAsBoolean()) {
                fire.run();
                return;
            }
            Thread.onSpinWait();
        }
        Upkeep.when(ended, fire);
    }

    @Override
    void finish() {
        handler = null;
        super.finish();
    }
}
