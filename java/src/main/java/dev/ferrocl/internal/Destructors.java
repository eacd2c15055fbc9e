package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

/** Keeps what the driver uses without retaining it, until the object that uses it is gone. */
final class Destructors {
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
        boolean isContext = doomed.kind == Kind.CONTEXT;
        Entry entry = isContext ? Entries.clSetContextDestructorCallback : Entries.clSetMemObjectDestructorCallback;
        if (!doomed.support().has(entry)) {
            return false;
        }
        try (Call call = new Call(entry.name())) {
            Registration registration = Registration.once(action);
            long function = doomed.function(entry);
            long callback = Registration.function(registration);
            long ticket = call.register(registration);
            int status = isContext
                    ? Native.clSetContextDestructorCallback(function, doomed.address, callback, ticket)
                    : Native.clSetMemObjectDestructorCallback(function, doomed.address, callback, ticket);
            call.settle(status, null);
            return status == CL_SUCCESS;
        }
    }
}
