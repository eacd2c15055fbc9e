package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_PROFILING_COMMAND_END;
import static dev.ferrocl.internal.Constants.CL_PROFILING_COMMAND_START;
import static dev.ferrocl.internal.Constants.CL_PROFILING_INFO_NOT_AVAILABLE;
import static dev.ferrocl.internal.Constants.CL_QUEUED;
import static dev.ferrocl.internal.Constants.CL_RUNNING;
import static dev.ferrocl.internal.Constants.CL_SUBMITTED;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.EventState;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Upkeep;
import dev.ferrocl.internal.VirtualThreads;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.OpenCLException;
import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.function.ToIntFunction;

/**
 * The progress of one command. Only the methods that end in {@code Async}, and {@link CommandQueue#marker}, make one.
 *
 * <p>Unlike other objects it need not be closed: one that the program has dropped is released, unless its handle or
 * address was taken. Closing it frees the driver's event sooner, and affects neither the command nor a future.
 */
public sealed class Event extends OpenCLObject<CLEvent> permits UserEvent {
    /** How far a command has come. */
    public enum Status {
        /** It waits in its queue. */
        QUEUED,
        /** It has gone to the device. */
        SUBMITTED,
        /** It is running. */
        RUNNING,
        /** It has ended well. */
        COMPLETE,
        /** It, or an event that it waited for, has failed. */
        FAILED
    }

    private static final Cleaner CLEANER = Cleaner.create();

    /** Releases the event once, on closing or on collection. */
    private static final class Release implements Runnable {
        final Resource state;
        volatile boolean awaitsClose;

        Release(Resource state) {
            this.state = state;
        }

        @Override
        public void run() {
            if (!awaitsClose && state.isOpen()) {
                Upkeep.after(0, () -> release(state));
            }
        }
    }

    final Context context;
    private final Release onCollection;
    private final Cleaner.Cleanable cleanable;

    Event(Context context, CLEvent handle) {
        super(handle, Kind.EVENT, context);
        this.context = context;
        onCollection = new Release(state);
        cleanable = CLEANER.register(this, onCollection);
    }

    /** Uses a {@code cl_event} that other code made and goes on owning. */
    public static Event borrow(Context context, long address) {
        return new Event(context, CLEvent.borrow(Checks.open("Event.borrow", "context", context), address));
    }

    /** Takes over the caller's reference to a {@code cl_event}. */
    public static Event adopt(Context context, long address) {
        return new Event(context, CLEvent.adopt(Checks.open("Event.adopt", "context", context), address));
    }

    /** Waits for every event, and then throws the first failure. */
    public static void awaitAll(Event... events) {
        OpenCLException first = null;
        for (Event event : Checks.required("awaitAll", "events", events)) {
            try {
                Checks.required("awaitAll", "an element of events", event).await();
            } catch (OpenCLException failure) {
                first = first == null ? failure : first;
            }
        }
        if (first != null) {
            throw first;
        }
    }

    @Override
    public CLEvent handle() {
        onCollection.awaitsClose = true;
        return super.handle();
    }

    /** Its status now. This flushes its queue, so that polling ends. Only waiting makes results visible to the host. */
    public Status status() {
        int status = pinned("status", event -> {
            event.flushQueue();
            return event.status();
        });
        return switch (status) {
            case CL_QUEUED -> Status.QUEUED;
            case CL_SUBMITTED -> Status.SUBMITTED;
            case CL_RUNNING -> Status.RUNNING;
            case CL_COMPLETE -> Status.COMPLETE;
            default -> Status.FAILED;
        };
    }

    /**
     * Waits until the command has ended. A virtual thread parks, which frees its carrier. An interrupt does not end
     * the wait; {@code future().get()} heeds it.
     *
     * @throws OpenCLException if the command failed
     */
    public void await() {
        if (!VirtualThreads.isCurrent()) {
            throwIfFailed(pinned("await", EventState::await));
            context.waited();
            return;
        }
        EventFuture.joinUnwrapped(future());
    }

    /**
     * A new future that completes when the command ends, with an {@link OpenCLException} if it fails. Stages that
     * depend on it run on a pool of daemon threads or on a thread that joins it, so they may block. Cancelling it does
     * not stop the command.
     */
    public CompletableFuture<Void> future() {
        return EventFuture.of(this, null, EventFuture.NOTHING);
    }

    /** As {@link #future()}, but completed by an executor, such as a render thread's. */
    public CompletableFuture<Void> future(Executor executor) {
        return EventFuture.of(this, Checks.required("future", "executor", executor), EventFuture.NOTHING);
    }

    /** Waits, and gives the time that the command ran for. Its queue needs {@link CommandQueue.Option#PROFILING}. */
    public Duration duration() {
        await();
        try {
            long start = handle.getProfilingInfoLong(CL_PROFILING_COMMAND_START);
            return Duration.ofNanos(handle.getProfilingInfoLong(CL_PROFILING_COMMAND_END) - start);
        } catch (OpenCLException failure) {
            if (failure.errorCode() == CL_PROFILING_INFO_NOT_AVAILABLE) {
                throw new IllegalStateException(
                        "duration: the event is not from a queue with Option.PROFILING", failure);
            }
            throw failure;
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    @Override
    public void close() {
        onCollection.awaitsClose = true;
        cleanable.clean();
        super.close();
    }

    /** Another object for the same event, with a reference of its own. */
    final Event share() {
        Errors.check("clRetainEvent", CL10.clRetainEvent(handle));
        return new Event(context, handle);
    }

    final int pinned(String name, ToIntFunction<EventState> action) {
        checkOpen(name, "the event");
        try (Call call = new Call(name)) {
            return action.applyAsInt((EventState) call.pin(state, "the event"));
        } finally {
            Reference.reachabilityFence(this);
        }
    }

    static void throwIfFailed(int status) {
        if (status < 0) {
            throw new OpenCLException(
                    "The command, or an event before it, failed with " + Errors.describe(status), status);
        }
    }
}
