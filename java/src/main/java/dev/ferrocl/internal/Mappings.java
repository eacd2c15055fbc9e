package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.nio.ByteBuffer;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The mapped regions of one memory object. Each pins the object and its queue until it is unmapped. */
public final class Mappings {
    /** Device memory puts no pressure on the collector, so past this much abandoned memory it is asked to run. */
    private static final long ABANDONED_BYTES_BEFORE_COLLECTING = 256L << 20;

    /** No OpenCL status: the driver was not called. */
    private static final int UNSAFE = Integer.MAX_VALUE;

    private static final AtomicLong ABANDONED_BYTES = new AtomicLong();

    /** One mapped region. */
    public record Mapping(long address, QueueState queue, Runnable endLoan) {}

    final MapTraffic traffic = new MapTraffic();

    private final MemState mem;
    private final IdentityHashMap<ByteBuffer, Mapping> mapped = new IdentityHashMap<>(2);

    Mappings(MemState mem) {
        this.mem = mem;
    }

    /** The view of a region that the command has just mapped, or null if it failed. */
    public static @Nullable ByteBuffer map(
            Command command, int status, Resource pinnedMem, long address, long sizeBytes, String parameter) {
        if (status != CL_SUCCESS) {
            return null;
        }
        MemState mem = (MemState) pinnedMem;
        Mappings mappings = mem.mappings();
        mem.traffic().mapped(address, command.takeEvent());
        mem.pinAgain();
        command.queue().pinAgain();
        Mapping mapping = new Mapping(address, command.queue(), Views.lend(mem, address, sizeBytes));
        if (sizeBytes > Integer.MAX_VALUE) {
            // An image's pitches are known only now.
            mappings.unmapAbandoned(mapping);
            Views.checkSize(command, sizeBytes, parameter);
        }
        ByteBuffer view = Views.of(address, sizeBytes);
        synchronized (mappings) {
            mappings.mapped.put(view, mapping);
        }
        if (!mem.isOpen()) {
            mappings.abandon();
        }
        return view;
    }

    /** Takes a mapping away from the program, to be unmapped. {@link Unmapping#settle} must follow. */
    public static Unmapping unmap(Call call, Resource pinnedMem, ByteBuffer view, String parameter) {
        Mappings mappings = ((MemState) pinnedMem).mappings();
        synchronized (mappings) {
            ByteBuffer original = mappings.mapped.containsKey(view) ? view : mappings.originalOf(view);
            Mapping mapping = original == null ? null : mappings.mapped.remove(original);
            if (original == null || mapping == null) {
                if (!pinnedMem.isOpen()) {
                    throw call.closed("memobj", pinnedMem);
                }
                throw call.invalid(parameter, "is no mapping of this memory object, or has already been unmapped");
            }
            return mappings.new Unmapping(original, mapping);
        }
    }

    /** The view that a duplicate or a slice came from: the one that starts nearest before it. */
    private @Nullable ByteBuffer originalOf(ByteBuffer derived) {
        if (!derived.isDirect() || derived.capacity() == 0) {
            return null;
        }
        long address = Bridge.address(derived);
        return mapped.entrySet().stream()
                .filter(it -> Long.compareUnsigned(
                                address - it.getValue().address(), it.getKey().capacity())
                        < 0)
                .max(Comparator.comparingLong(it -> it.getValue().address()))
                .map(Map.Entry::getKey)
                .orElse(null);
    }

    /** An unmap in progress. */
    public final class Unmapping {
        private final ByteBuffer view;
        private final Mapping mapping;
        private boolean putOff;

        private Unmapping(ByteBuffer view, Mapping mapping) {
            this.view = view;
            this.mapping = mapping;
        }

        /** Calls the driver, and returns its status. The parameters are the driver's. */
        public int enqueue(long function, Resource pinnedQueue, int waitCount, long waitList, long event) {
            QueueState queue = (QueueState) pinnedQueue;
            int status = unmapIfSafe(function, queue, mapping, waitCount, waitList, event);
            putOff = status == UNSAFE;
            return putOff ? Markers.enqueue(queue, false, waitCount, waitList, event) : status;
        }

        public void settle(int status) {
            if (status == CL_SUCCESS) {
                Views.revoke(view);
                if (putOff) {
                    unmapOnceSafe(mapping);
                } else {
                    end(mapping);
                }
            } else {
                synchronized (Mappings.this) {
                    mapped.put(view, mapping);
                }
            }
        }
    }

    private int unmapIfSafe(
            long function, QueueState queue, Mapping mapping, int waitCount, long waitList, long event) {
        MapTraffic all = mem.traffic();
        synchronized (all) {
            if (queue.device().mapsInPlace() && !all.canUnmap(mapping.address())) {
                return UNSAFE;
            }
            int status = Native.clEnqueueUnmapMemObject(
                    function, queue.address, mem.address, mapping.address(), waitCount, waitList, event);
            if (status == CL_SUCCESS) {
                all.unmapped(mapping.address());
            }
            return status;
        }
    }

    private void unmapOnceSafe(Mapping mapping) {
        Upkeep.when(() -> mem.traffic().canUnmap(mapping.address()), () -> unmapAbandoned(mapping));
    }

    private void end(Mapping mapping) {
        mapping.endLoan().run();
        mapping.queue().unpin();
        mem.unpin();
    }

    /** The object was released while mapped. Its views stay valid for as long as the program can reach them. */
    synchronized void abandon() {
        mapped.forEach((view, mapping) -> {
            Views.afterCollection(view, () -> unmapAbandoned(mapping));
            if (ABANDONED_BYTES.addAndGet(view.capacity()) > ABANDONED_BYTES_BEFORE_COLLECTING) {
                ABANDONED_BYTES.set(0);
                Upkeep.after(0, System::gc);
            }
        });
        mapped.clear();
    }

    private void unmapAbandoned(Mapping mapping) {
        QueueState queue = mapping.queue();
        mem.context().gates.runUngated(() -> {
            // A later gate may be open by now, so this is a command like any other.
            int status;
            try (Command unmap = new Command("clEnqueueUnmapMemObject")) {
                unmap.pinClosed(queue);
                unmap.findQueue();
                long function = queue.function(Entries.clEnqueueUnmapMemObject);
                long event = unmap.eventSlot(null, "event");
                status = unmap.admit();
                status = unmap.enqueued(
                        status == CL_SUCCESS ? unmapIfSafe(function, queue, mapping, 0, 0, event) : status);
            }
            if (status == UNSAFE) {
                unmapOnceSafe(mapping);
            } else {
                queue.flush();
                end(mapping);
            }
        });
    }
}
