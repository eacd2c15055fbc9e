package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import org.jspecify.annotations.Nullable;

/**
 * A second user event that a gate's commands wait for. It completes before the gate does, but after the gate's failure
 * has spread. PoCL unlocks a command while failing it, and runs it if its last other prerequisite ends just then.
 */
final class Latch {
    private @Nullable EventState event;
    private boolean opened;

    /** The event, pinned by the call, or null if the latch is open. */
    @Nullable
    EventState pin(Call call, EventState gate) {
        EventState pinned;
        boolean created;
        synchronized (this) {
            if (opened) {
                return null;
            }
            created = event == null;
            pinned = event != null ? event : EventState.newUserEvent(call);
            event = pinned;
            call.pin(pinned, "event_wait_list");
        }
        if (created) {
            // Other native code may set the gate. Reading its status waits for a failure of our own to spread.
            int registered = gate.whenEnded(status -> {
                gate.userStatus();
                open();
            });
            if (registered != CL_SUCCESS) {
                watch(gate);
            }
        }
        return pinned;
    }

    /** In place of a callback that the driver refused. */
    private void watch(EventState gate) {
        gate.pinAgain();
        Upkeep.when(() -> gate.driverStatus() <= CL_COMPLETE, () -> {
            gate.userStatus();
            open();
            gate.unpin();
        });
    }

    void open() {
        EventState last;
        synchronized (this) {
            opened = true;
            last = event;
            event = null;
        }
        if (last != null) {
            last.setStatus(null, CL_COMPLETE);
            last.close();
        }
    }
}
