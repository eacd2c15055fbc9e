package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_FALSE;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;
import static dev.ferrocl.internal.Constants.CL_TRUE;

import java.nio.LongBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * One checked transfer, and the chain of commands that carries it out. The first waits for the program's events and
 * each other for the one before it. So the last stands for them all, on an out-of-order queue too, and fails if any did.
 */
final class Transfer implements AutoCloseable {
    /** A command's place in the chain. */
    enum Link {
        /** More follows, so its event is kept. */
        INNER,
        /** The program gets its event. */
        LAST,
        /** The program gets its event, and it is kept as well. */
        LAST_KEPT,
        /** It has ended when the call returns, so the next need not wait for it. */
        BLOCKING
    }

    final Command command;
    final QueueState queue;
    final DeviceRange range;
    final long sizeBytes;
    final boolean reads;

    // The driver's parameters of these names, for the command that has just been opened.
    int blocking;
    int waitCount;
    long waitList;
    long event;

    private final HandleList after;
    private final @Nullable LongBuffer eventOut;
    private @Nullable EventState latest;

    Transfer(
            Command command,
            Resource queue,
            DeviceRange range,
            boolean reads,
            @Nullable Resource @Nullable [] after,
            @Nullable LongBuffer eventOut) {
        this.command = command;
        this.queue = (QueueState) command.pin(queue, "queue");
        range.check(command);
        this.range = range;
        sizeBytes = range.sizeBytes;
        this.reads = reads;
        this.after = HandleList.of(command, after, "an event to wait for", true);
        this.eventOut = eventOut;
        if (eventOut != null) {
            Values.checkWritable(command, eventOut, 1, "event");
        }
        command.findQueue();
    }

    boolean givesEvent() {
        return eventOut != null;
    }

    /** Whether a user event may hold the transfer up. A borrowed event can be one without our knowing. */
    boolean mayBeGated() {
        for (int i = 0; i < after.count(); i++) {
            EventState earlier = (EventState) after.get(i);
            if (earlier.queue() == null && earlier.status() > CL_COMPLETE) {
                return true;
            }
        }
        return queue.context().isGated();
    }

    /** The kept event of the latest command. It is pinned until the next is enqueued. */
    EventState latest() {
        return Objects.requireNonNull(latest);
    }

    /** Opens the next command. Returns success if the driver may be called; {@link #enqueued} must follow. */
    int open(Link link) {
        command.begin(link == Link.INNER || link == Link.LAST_KEPT);
        HandleList awaited = latest == null ? after : HandleList.ofPinned(command, latest);
        command.waitList(awaited);
        waitCount = awaited.count();
        waitList = awaited.address();
        blocking = command.blocking(link == Link.BLOCKING ? CL_TRUE : CL_FALSE);
        event = command.eventSlot(link == Link.LAST || link == Link.LAST_KEPT ? eventOut : null, "event");
        return command.admit();
    }

    /** Takes the driver's status and returns the command's. After a failure the chain is as it was. */
    int enqueued(int status) {
        int outcome = command.enqueued(status);
        EventState kept = command.takeEvent();
        if (kept != null) {
            close();
            latest = kept;
        }
        return outcome;
    }

    /** Enqueues the read or write of one piece, which is packed at this host address. */
    void move(Link link, long startBytes, long address, long pieceBytes) {
        int status = open(link);
        check(enqueued(status == CL_SUCCESS ? range.move(this, startBytes, pieceBytes, address) : status));
    }

    /** As {@link #move}, for all the bytes from {@code startBytes}, which may take several commands. */
    void moveRest(Link link, long startBytes, long address) {
        for (long at = startBytes, piece; at < sizeBytes; at += piece) {
            piece = range.pieceAt(at, sizeBytes - at);
            move(at + piece < sizeBytes ? Link.INNER : link, at, address + at - startBytes, piece);
        }
    }

    /** Enqueues a command that does nothing but wait its turn. */
    void mark(Link link) {
        int status = open(link);
        check(enqueued(status == CL_SUCCESS ? Markers.enqueue(queue, false, waitCount, waitList, event) : status));
    }

    /** Returns whether the latest command ended in time, well or not. */
    boolean endsWithin(Patience patience) {
        EventState awaited = latest();
        queue.flush();
        return patience.until(queue.context(), () -> awaited.status() <= CL_COMPLETE);
    }

    void check(int status) {
        Errors.check(command.name, status);
    }

    @Override
    public void close() {
        if (latest != null) {
            latest.unpin();
            latest = null;
        }
    }
}
