package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_FALSE;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;
import static dev.ferrocl.internal.Constants.CL_TRUE;

import java.nio.LongBuffer;
import java.util.List;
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

    /** The driver's call. {@code blocking} and the rest are its parameters of those names. */
    @FunctionalInterface
    interface Enqueue {
        int call(int blocking, int waitCount, long waitList, long event);
    }

    final Command command;
    final QueueState queue;
    final MemState mem;
    final long offsetBytes;
    final long sizeBytes;
    final boolean reads;

    private final HandleList waitList;
    private final @Nullable LongBuffer eventOut;
    private @Nullable EventState latest;

    Transfer(
            Command command,
            Resource queue,
            Resource mem,
            long offsetBytes,
            long sizeBytes,
            boolean reads,
            @Nullable LongBuffer waitList,
            @Nullable LongBuffer eventOut) {
        this.command = command;
        this.queue = (QueueState) command.pin(queue, "queue");
        this.mem = (MemState) command.pin(mem, "buffer");
        this.offsetBytes = command.nonNegative(offsetBytes, "offsetBytes");
        this.sizeBytes = command.nonNegative(sizeBytes, "sizeBytes");
        this.reads = reads;
        this.waitList = HandleList.of(command, Kind.EVENT, waitList, "waitList", true);
        this.eventOut = eventOut;
        this.mem.checkIsBuffer(command, "buffer");
        // The driver would find these faults only after part of the data had moved.
        long capacityBytes = this.mem.sizeBytes();
        if (sizeBytes > capacityBytes - offsetBytes) {
            throw command.invalid(
                    "buffer",
                    "has " + capacityBytes + " bytes, but the range is " + sizeBytes + " bytes from byte "
                            + offsetBytes);
        }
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
        for (int i = 0; i < waitList.count(); i++) {
            EventState event = (EventState) waitList.get(i);
            if (event.queue() == null && event.status() > CL_COMPLETE) {
                return true;
            }
        }
        return queue.context().isGated();
    }

    /** The kept event of the latest command. It is pinned until the next is enqueued. */
    EventState latest() {
        return Objects.requireNonNull(latest);
    }

    /** Returns the status. After a failure the chain is as it was. */
    int enqueue(Link link, Enqueue driver) {
        command.begin(latest, link == Link.INNER || link == Link.LAST_KEPT);
        HandleList awaited = latest == null ? waitList : listOf(latest);
        command.waitList(awaited);
        int blocking = command.blocking(link == Link.BLOCKING ? CL_TRUE : CL_FALSE);
        long event = command.eventSlot(link == Link.LAST || link == Link.LAST_KEPT ? eventOut : null, "event");
        int status = command.admit();
        if (status == CL_SUCCESS) {
            status = driver.call(blocking, awaited.count(), awaited.address(), event);
        }
        status = command.enqueued(status);
        EventState kept = command.takeEvent();
        if (kept != null) {
            close();
            latest = kept;
        }
        return status;
    }

    private HandleList listOf(EventState pinned) {
        HandleList list = HandleList.of(command, Kind.EVENT, null, "waitList", true);
        list.append(command, List.of(pinned));
        return list;
    }

    /** Enqueues the read or write of the transfer's bytes from {@code startBytes}, with this host memory. */
    void move(Link link, long startBytes, long address, long size) {
        long function = queue.function(entry());
        long offset = offsetBytes + startBytes;
        check(enqueue(
                link,
                (blocking, count, list, event) -> reads
                        ? Native.clEnqueueReadBuffer(
                                function,
                                queue.address,
                                mem.address,
                                blocking,
                                offset,
                                size,
                                address,
                                count,
                                list,
                                event)
                        : Native.clEnqueueWriteBuffer(
                                function,
                                queue.address,
                                mem.address,
                                blocking,
                                offset,
                                size,
                                address,
                                count,
                                list,
                                event)));
    }

    /** Enqueues a command that does nothing but wait its turn. */
    void mark(Link link) {
        check(enqueue(link, (blocking, count, list, event) -> Fence.enqueueMarker(queue, count, list, event)));
    }

    /** Returns whether the latest command ended in time, well or not. */
    boolean endsWithin(Patience patience) {
        EventState event = latest();
        queue.flush();
        return patience.until(queue.context(), () -> event.status() <= CL_COMPLETE);
    }

    void check(int status) {
        Errors.check(entry().name(), status);
    }

    private Entry entry() {
        return reads ? Entries.clEnqueueReadBuffer : Entries.clEnqueueWriteBuffer;
    }

    @Override
    public void close() {
        if (latest != null) {
            latest.unpin();
            latest = null;
        }
    }
}
