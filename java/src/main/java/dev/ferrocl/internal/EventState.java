package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_EVENT_REFERENCE_COUNT;
import static dev.ferrocl.internal.Constants.CL_INVALID_EVENT;
import static dev.ferrocl.internal.Constants.CL_INVALID_OPERATION;
import static dev.ferrocl.internal.Constants.CL_INVALID_VALUE;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_HOST_MEMORY;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_RESOURCES;
import static dev.ferrocl.internal.Constants.CL_SUBMITTED;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.concurrent.locks.LockSupport;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** An event of a command, or a user event. */
public final class EventState extends Resource {
    private static final boolean HAS_SPARE_CORE = Runtime.getRuntime().availableProcessors() > 1;
    private static final VarHandle LISTENERS =
            Fields.find(MethodHandles.lookup(), "listeners", EventRegistration.class);

    private static final VarHandle USER_STATUS = Fields.find(MethodHandles.lookup(), "userStatus", int.class);

    private final @Nullable QueueState queue;
    private final boolean user;
    private final GateSet gates;
    private volatile int userStatus;
    private volatile boolean gating;
    private volatile boolean beingFailed;
    private volatile @Nullable Latch latch;
    /** A user event's callbacks, newest first. They need no watching until it is set. */
    private volatile @Nullable EventRegistration listeners;

    EventState(long address, ContextState context, @Nullable QueueState queue, boolean user) {
        this(address, context, queue, user, GateSet.NONE);
    }

    EventState(long address, ContextState context, @Nullable QueueState queue, boolean user, GateSet gates) {
        super(Kind.EVENT, address, context);
        this.gates = gates;
        USER_STATUS.set(this, CL_SUBMITTED);
        this.queue = queue;
        this.user = user;
    }

    /** One for the binding's own use. */
    static EventState newUserEvent(Call call) {
        ContextState context = call.context();
        long errcode = call.slot();
        long address = Native.clCreateUserEvent(context.function(Entries.clCreateUserEvent), context.address, errcode);
        Errors.check(call.name, call.intAt(errcode));
        return new EventState(address, context, null, true);
    }

    public @Nullable QueueState queue() {
        return queue;
    }

    /** The execution status of a pinned event, or the error that kept the driver from giving it. */
    public int status() {
        int failure = gates.failure();
        return failure < 0 ? failure : driverStatus();
    }

    GateSet gates() {
        return gates;
    }

    boolean isUnsetUserEvent() {
        return user && userStatus > CL_COMPLETE;
    }

    int userStatus() {
        // The driver can end the commands behind this event before it tells us that it accepted the failure.
        while (beingFailed) {
            LockSupport.parkNanos(10_000);
        }
        return userStatus;
    }

    /** As the driver has it, which may not yet know, or ever say, that the command has failed. */
    int driverStatus() {
        int status = userStatus;
        return status <= CL_COMPLETE ? status : Info.eventStatus(context(), address);
    }

    /** Lets the command of a pinned event start, even if nobody waits in the driver. */
    public void flushQueue() {
        if (queue != null) {
            queue.flushIfAlive();
        }
    }

    /** Whether a flush runs its command, which no thread but the program's may then do. */
    public boolean runsInFlush() {
        return Quirk.SYNCHRONOUS.affects(this);
    }

    /** Waits for a pinned event, and returns its true status. */
    public int await() {
        if (HAS_SPARE_CORE && queue != null && queue.device().sleepsBetweenCommands()) {
            // Waking this thread would take longer than a short command.
            Patience.GLANCE.until(context(), () -> driverStatus() <= CL_COMPLETE);
        }
        try (Call call = new Call("await")) {
            long list = call.slot();
            call.scratch().putLong(list, address);
            int waited = Native.clWaitForEvents(function(Entries.clWaitForEvents), 1, list);
            // A wait's success is doubted only once something has failed, as asking costs a GPU microseconds.
            int status = waited == CL_SUCCESS && !context().gates.anyFailed() ? CL_COMPLETE : status();
            if (status < 0) {
                context().gates.noteFailure();
            }
            return status < 0 ? status : waited;
        }
    }

    /** Registers a callback for the end of a pinned event, which may have been closed. Returns the driver's status. */
    public int whenEnded(IntConsumer handler) {
        try (Call call = new Call("clSetEventCallback")) {
            long function = function(Entries.clSetEventCallback);
            Registration registration = new EventRegistration(this, CL_COMPLETE, handler);
            long ticket = call.register(registration);
            int status = call.status(Native.clSetEventCallback(
                    function, address, CL_COMPLETE, Registration.function(registration), ticket));
            call.settle(status, null);
            return status;
        }
    }

    /** Sets the status of a pinned user event. */
    public int setStatus(@Nullable Call call, int status) {
        // NVIDIA's driver would accept a status that is no end, and a second one.
        if (user && (status > CL_COMPLETE || userStatus <= CL_COMPLETE)) {
            return status > CL_COMPLETE ? CL_INVALID_VALUE : CL_INVALID_OPERATION;
        }
        long function = function(Entries.clSetUserEventStatus);
        if (status == CL_COMPLETE) {
            openLatch();
        }
        boolean exclusive = status < 0 && context().gates.beginFailing();
        long result;
        try {
            if (status < 0) {
                beingFailed = true;
            }
            result = Native.clSetUserEventStatus(function, address, status);
            if ((int) result == CL_SUCCESS) {
                noteStatus(status);
            }
        } finally {
            if (status < 0) {
                beingFailed = false;
            }
            if (exclusive) {
                context().gates.resumeEnqueueing();
            }
        }
        int outcome = call != null ? call.status(result) : Callbacks.statusAfterQueueing(result);
        if (outcome != CL_OUT_OF_HOST_MEMORY && outcome != CL_OUT_OF_RESOURCES) {
            openLatch();
        }
        if (outcome == CL_SUCCESS) {
            afterSet(status < 0, Callbacks.wasCollected(result));
        }
        return outcome;
    }

    /** It must be a fence once two threads use the event. */
    private void noteStatus(int status) {
        if (bias.tryEnter()) {
            USER_STATUS.setRelease(this, status);
            bias.leave();
        } else {
            share();
            userStatus = status;
        }
    }

    /** The event of this user event's {@link Latch}, pinned by the call, or null if it needs none any more. */
    @Nullable
    EventState pinLatch(Call call) {
        Latch own;
        synchronized (this) {
            own = latch;
            if (own == null) {
                own = new Latch();
                latch = own;
            }
        }
        return isUnsetUserEvent() ? own.pin(call, this) : null;
    }

    private void openLatch() {
        Latch own = latch;
        if (own != null) {
            own.open();
        }
    }

    private void afterSet(boolean failed, boolean oneFired) {
        EventRegistration newest = listeners;
        if (newest != null && !(oneFired && newest.older == null && !gating)) {
            for (EventRegistration listener = newest; listener != null; listener = listener.older) {
                Watchlist.add(listener);
            }
        }
        if (failed) {
            Watchlist.sweepSoon();
        }
        if (gating && failed && Quirk.SLOW_FAILURE.affects(this)) {
            Upkeep.after(GatedCommand.NOTIFYING_MILLIS, () -> context().gates.remove(this));
        } else if (gating) {
            context().gates.remove(this);
        }
    }

    /** Called for each event of a wait list, before the command is enqueued. */
    void willBeAwaited() {
        if (isUnsetUserEvent() && !gating) {
            context().gates.add(this);
            gating = true;
            if (userStatus <= CL_COMPLETE || !isOpen()) {
                context().gates.remove(this);
            }
        }
    }

    void watch(EventRegistration listener) {
        if (user && bias.tryEnter()) {
            listener.older = listeners;
            LISTENERS.setRelease(this, listener);
            bias.leave();
        } else if (user) {
            do {
                listener.older = listeners;
            } while (!LISTENERS.compareAndSet(this, listener.older, listener));
        }
        if (!user || userStatus <= CL_COMPLETE) {
            Watchlist.add(listener);
        }
    }

    @Override
    void onClose() {
        LongList.afterClose(this);
        if (!isUnsetUserEvent()) {
            return;
        }
        if (!gating && pins() == 1) {
            completeUnused();
        } else {
            // Nobody can set it any more. Failing it frees its waiters, and runs nothing on data that never came.

            if (setStatus(null, CL_INVALID_EVENT) == CL_SUCCESS) {
                return;
            }
            pinAgain();
            Upkeep.when(this::failOrFindSet, () -> {
                afterSet(true, false);
                unpin();
            });
        }
    }

    /** NVIDIA's driver hangs in releasing a context with an unset user event, even one that nothing waits for. */
    private void completeUnused() {
        ContextState context = context();
        if (context.isOpen()
                && Bridge.getNumber(function(Entries.clGetEventInfo), address, CL_EVENT_REFERENCE_COUNT) > 1) {
            // Other code has it too, and may still set it.
            pinAgain();
            context.beforeDestroy(() -> {
                setStatus(null, CL_COMPLETE);
                unpin();
            });
        } else {
            setStatus(null, CL_COMPLETE);
        }
    }

    private boolean failOrFindSet() {
        int status = setStatus(null, CL_INVALID_EVENT);
        return status != CL_OUT_OF_HOST_MEMORY && status != CL_OUT_OF_RESOURCES;
    }
}
