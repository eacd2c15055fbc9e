package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
import static dev.ferrocl.internal.Constants.CL_INVALID_OPERATION;

import dev.ferrocl.internal.Errors;
import dev.ferrocl.opencl.CL11;
import dev.ferrocl.opencl.CLEvent;

/**
 * An event that the program completes. Commands that wait for it are held back until then. Closing it before that, as
 * leaving a {@code try} block by an exception does, fails them.
 */
public final class UserEvent extends Event {
    UserEvent(Context context, CLEvent handle) {
        super(context, handle);
    }

    /** Lets the commands that wait for it run. */
    public void complete() {
        set("complete", CL_COMPLETE);
    }

    /** Fails the commands that wait for it. It is no way to cancel: a driver may give up the whole context. */
    public void fail() {
        set("fail", CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST);
    }

    private void set(String call, int status) {
        int outcome = pinned(call, event -> CL11.clSetUserEventStatus(handle, status));
        if (outcome == CL_INVALID_OPERATION) {
            throw new IllegalStateException(call + ": the event has already been completed or failed");
        }
        Errors.check(call, outcome);
    }
}
