package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

/** Destructor callbacks: the program's, and those that keep what the driver uses without retaining it. */
public final class Destructors {
    private Destructors() {}

    /** Runs an action once the driver has destroyed a pinned context or memory object, maybe long after its release. */
    static void afterDriverDestroys(Resource doomed, Runnable action) {
        if (!register(doomed, action)) {
            // The driver cannot say when it has done.
            doomed.context().outliveCommands();
            doomed.context().afterDestroy(action);
        }
    }

    private static boolean register(Resource doomed, Runnable action) {
        Entry entry = entryFor(doomed);
        if (!doomed.support().has(entry)) {
            return false;
        }
        try (Call call = new Call(entry.name())) {
            return register(call, doomed, Registration.once(action)) == CL_SUCCESS;
        }
    }

    /** Sets a destructor callback on a pinned context or memory object, and returns the status. */
    public static int register(Call call, Resource doomed, Registration registration) {
        long function = doomed.function(entryFor(doomed));
        long callback = Registration.function(registration);
        long ticket = call.register(registration);
        int status = CL_SUCCESS;
        if (!(doomed instanceof MemState mem)) {
            status = Native.clSetContextDestructorCallback(function, doomed.address, callback, ticket);
        } else if (mem.retires()) {
            mem.keepDestructor(ticket);
        } else {
            status = Native.clSetMemObjectDestructorCallback(function, doomed.address, callback, ticket);
        }
        call.settle(status, null);
        return status;
    }

    private static Entry entryFor(Resource doomed) {
        return doomed.kind == Kind.CONTEXT
                ? Entries.clSetContextDestructorCallback
                : Entries.clSetMemObjectDestructorCallback;
    }
}
