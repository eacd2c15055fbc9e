package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_MAP_READ;
import static dev.ferrocl.internal.Constants.CL_MAP_WRITE;
import static dev.ferrocl.internal.Constants.CL_MEM_ALLOC_HOST_PTR;
import static dev.ferrocl.internal.Constants.CL_TRUE;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** A ring of pinned memory that one transfer at a time fills. Its commands can outlast the transfer's call. */
final class Lane implements Held {
    private record Use(long start, long end, EventState event) {}

    final long address;
    final long sizeBytes;

    private final Resource mem;
    private final Deque<Use> uses = new ArrayDeque<>();
    private final AtomicBoolean leased = new AtomicBoolean(true);
    private long room;
    private volatile long latestQueue;

    private Lane(Resource mem, long address, long sizeBytes) {
        this.mem = mem;
        this.address = address;
        this.sizeBytes = sizeBytes;
        room = address;
    }

    /** A leased lane, or null if the driver has no memory for one. The queue is one that nothing can hold up. */
    static @Nullable Lane allocate(Resource queue, long sizeBytes) {
        ContextState context = queue.context();
        try (Call call = new Call("clCreateBuffer")) {
            long create = context.function(Entries.clCreateBuffer);
            long map = context.function(Entries.clEnqueueMapBuffer);
            long handle =
                    Native.clCreateBuffer(create, context.address, CL_MEM_ALLOC_HOST_PTR, sizeBytes, 0, call.slot());
            if (handle == 0) {
                return null;
            }
            Resource mem = new Resource(Kind.MEM, handle, context);
            long flags = CL_MAP_READ | CL_MAP_WRITE;
            long address = Native.clEnqueueMapBuffer(
                    map, queue.address, handle, CL_TRUE, flags, 0, sizeBytes, 0, 0, 0, call.slot());
            if (address == 0) {
                mem.close();
                return null;
            }
            return new Lane(mem, address, sizeBytes);
        }
    }

    boolean lease() {
        return leased.compareAndSet(false, true);
    }

    /** Ends the lease of a transfer on a pinned queue. */
    void giveBack(QueueState queue) {
        boolean busy;
        synchronized (this) {
            busy = !uses.isEmpty();
        }
        if (busy) {
            latestQueue = queue.address;
            queue.ledger.add(List.of(this));
        }
        putBack();
    }

    boolean isLeased() {
        return leased.get();
    }

    /** Ends a lease whose commands, if any, are in a ledger. */
    void putBack() {
        leased.set(false);
    }

    boolean wasLastUsedBy(QueueState queue) {
        return latestQueue == queue.address;
    }

    /** Forgets the commands that have ended, and returns whether that was all of them. */
    synchronized boolean isIdle() {
        while (dropOldestIfEnded()) {}
        return uses.isEmpty();
    }

    private boolean dropOldestIfEnded() {
        if (uses.isEmpty() || uses.getFirst().event().driverStatus() > CL_COMPLETE) {
            return false;
        }
        uses.removeFirst().event().unpin();
        return true;
    }

    /** Returns whether this many bytes at {@link #room} are free. */
    synchronized boolean makeRoom(long size) {
        // Starting over keeps to the memory that is still in the processor's cache.
        if (uses.isEmpty() || room + size > address + sizeBytes) {
            room = address;
        }
        while (isInUse(room, room + size)) {
            if (!dropOldestIfEnded()) {
                return false;
            }
        }
        return true;
    }

    private boolean isInUse(long start, long end) {
        for (Use use : uses) {
            if (use.start() < end && start < use.end()) {
                return true;
            }
        }
        return false;
    }

    synchronized long room() {
        return room;
    }

    /** Notes that a range is in use until the command of a pinned event has ended. */
    synchronized void occupy(long start, long size, EventState event) {
        event.pinAgain();
        uses.add(new Use(start, start + size, event));
        room = (start + size + 63) & -64;
    }

    /** So that no event lingers, which would keep its queue alive in the driver. */
    @Override
    public boolean letGo() {
        isIdle();
        return true;
    }

    /** The lane is idle and leased, and the queue is the one that allocated it. */
    void free(Resource queue) {
        long unmap = queue.function(Entries.clEnqueueUnmapMemObject);
        Native.clEnqueueUnmapMemObject(unmap, queue.address, mem.address, address, 0, 0, 0);
        Native.clFinish(queue.function(Entries.clFinish), queue.address);
        mem.close();
    }
}
