package dev.ferrocl;

import dev.ferrocl.Recorder.Activity;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Markers;
import dev.ferrocl.internal.QueueState;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.VirtualThreads;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.PointerBuffer;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one way in which a queue's commands are enqueued: with a wait list, and an event if somebody wants one. */
final class Commands {
    static final Event[] NONE = {};
    static final Resource[] NO_STATES = {};

    /** Enqueues one command, or throws. */
    interface Enqueue {
        void run(Resource[] after, @Nullable PointerBuffer event);
    }

    /** What a recorder is told of a command. */
    record Label(String call, Activity activity, String text, long sizeBytes) {
        Label(String call, Activity activity, long sizeBytes) {
            this(call, activity, call, sizeBytes);
        }
    }

    final Context context;
    private final CommandQueue queue;

    Commands(CommandQueue queue, Context context) {
        this.queue = queue;
        this.context = context;
    }

    CLCommandQueue handle() {
        return queue.handle;
    }

    QueueState state() {
        return (QueueState) queue.state;
    }

    /** Checks that an object can be used with the queue. */
    <T extends OpenCLObject<?>> T usable(String call, String parameter, @Nullable T object) {
        queue.checkOpen(call, "the queue");
        T present = Checks.required(call, parameter, object);
        present.checkOpen(call, parameter);
        if (present.state.context() != context.state) {
            throw Checks.invalid(call, parameter, "belongs to another context than the queue");
        }
        return present;
    }

    boolean isRecorded() {
        return context.recorder != null;
    }

    /** Whether a command might wait for a user event that only this thread will complete. */
    boolean isGated() {
        return context.state.context().isGated();
    }

    /** Enqueues with no event, unless a recorder needs one. */
    void run(Label label, Event[] after, Enqueue enqueue) {
        if (isRecorded()) {
            start(label, after, enqueue).close();
        } else {
            enqueue(label, after, null, enqueue);
        }
    }

    Event start(Label label, Event[] after, Enqueue enqueue) {
        PointerBuffer slot = pointers(1);
        enqueue(label, after, slot, enqueue);
        CLEvent handle = context.handle.getCLEvent(slot.get(0));
        if (handle == null) {
            throw new IllegalStateException(label.call + ": the context has been released");
        }
        Event event = new Event(context, handle);
        Recorder recorder = context.recorder;
        if (recorder != null) {
            recorder.record(queue, label.activity, label.text, label.sizeBytes, event.share());
        }
        return event;
    }

    /** For a command that blocks in the driver. A virtual thread first parks until the queue has caught up. */
    void runBlocking(Label label, Enqueue enqueue) {
        parkIfVirtual(label.call);
        run(label, NONE, enqueue);
    }

    void parkIfVirtual(String call) {
        if (VirtualThreads.isCurrent()) {
            PointerBuffer slot = pointers(1);
            queue.checkOpen(call, "the queue");
            Errors.check(call, CL10.clEnqueueMarker(handle(), slot));
            try (Event marker = new Event(context, Objects.requireNonNull(context.handle.getCLEvent(slot.get(0))))) {
                // The blocking call that follows reports a failure.
                marker.future().exceptionally(failure -> null).join();
            }
        }
    }

    private void enqueue(Label label, Event[] after, @Nullable PointerBuffer slot, Enqueue enqueue) {
        queue.checkOpen(label.call, "the queue");
        Resource[] states =
                Checks.required(label.call, "after", after).length == 0 ? NO_STATES : new Resource[after.length];
        for (int i = 0; i < states.length; i++) {
            Event event = after[i];
            // The command checks the rest.
            states[i] = event != null && !event.wasClosed()
                    ? event.state
                    : usable(label.call, "an event to wait for", event).state;
        }
        try {
            enqueue.run(states, slot);
        } finally {
            Reference.reachabilityFence(after);
        }
    }

    /** The binding copies lists, so the heap serves, and is far cheaper. */
    static PointerBuffer pointers(int count) {
        return new PointerBuffer(ByteBuffer.allocate(Long.BYTES * count).order(ByteOrder.nativeOrder()));
    }

    static @Nullable LongBuffer longs(@Nullable PointerBuffer pointers) {
        return pointers == null ? null : pointers.getBuffer().asLongBuffer();
    }

    /** A command that does nothing but wait: for the events or, with none, for all before it. */
    Enqueue marker(String call) {
        return (after, event) -> Markers.enqueue(call, queue.state, false, after, longs(event));
    }

    /** As {@link #marker}, but later commands wait for it. */
    Enqueue barrier(String call) {
        return (after, event) -> Markers.enqueue(call, queue.state, true, after, longs(event));
    }
}
