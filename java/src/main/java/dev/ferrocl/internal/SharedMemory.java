package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The shared memory functions that do more than pass their arguments on. */
public final class SharedMemory {
    /** The prototype of {@code clEnqueueSVMFree} and its twin. */
    @FunctionalInterface
    public interface FreeCommand {
        int enqueue(
                long function,
                long queue,
                int count,
                long pointers,
                long callback,
                long ticket,
                int waitCount,
                long waitList,
                long event);
    }

    private SharedMemory() {}

    public static int free(
            Entry entry, boolean blocking, @Nullable Resource context, @Nullable Location location, String parameter) {
        try (Call call = new Call(entry.name())) {
            call.pin(context, "context");
            long function = call.function(entry);
            if (location == null) {
                return CL_SUCCESS;
            }
            Allocation allocation = freeable(call, entry, location, parameter);
            if (allocation == null) {
                return Allocation.freeNow(function, entry, call.context().address, location.address());
            }
            for (QueueState queue : blocking ? call.context().queues : Set.<QueueState>of()) {
                if (queue.mayBeBusy() && queue.pinIfAlive()) {
                    queue.finish();
                    queue.unpin();
                }
            }
            return allocation.release(call, entry, parameter);
        }
    }

    /** The allocation that starts there, or null for a raw address that is not one of ours. */
    private static @Nullable Allocation freeable(Call call, Entry entry, Location location, String parameter) {
        Allocation allocation = location.allocation();
        if (allocation == null && location.host() == null) {
            return (Allocation) call.context().find(Kind.ALLOCATION, location.address());
        }
        if (allocation != null && !allocation.isOpen()) {
            throw call.closed(parameter, allocation);
        }
        if (allocation == null || location.offsetBytes() != 0) {
            throw call.invalid(parameter, "is not the start of an allocation");
        }
        if (allocation.contextOrNull() != call.context()) {
            throw call.invalid(parameter, "belongs to another context");
        }
        if (!allocation.isFreedBy(entry)) {
            throw call.invalid(parameter, "was allocated by another extension's function");
        }
        return allocation;
    }

    /**
     * Without a callback of the program's, the driver gets one that does nothing and we free the memory ourselves, so
     * that it is freed once whether the command runs or fails.
     */
    public static int enqueueFree(
            Entry entry,
            FreeCommand driver,
            @Nullable Resource queue,
            @Nullable Location @Nullable [] locations,
            @Nullable Runnable callback,
            @Nullable LongBuffer waitList,
            @Nullable LongBuffer event) {
        try (Command call = new Command(entry.name())) {
            call.pin(queue, "command_queue");
            call.findQueue();
            HandleList awaited = HandleList.of(call, Kind.EVENT, waitList, "event_wait_list", true);
            long function = call.function(entry);
            List<Location> all = present(call, locations);
            List<Allocation> owned = new ArrayList<>();
            for (Location location : all) {
                Allocation allocation = freeable(call, entry, location, "svm_pointers");
                if (allocation == null && callback == null) {
                    throw call.invalid("svm_pointers", "holds a raw address, which only a callback can free");
                } else if (allocation != null) {
                    owned.add(allocation);
                }
            }
            long pointers = addresses(call, all, null);
            call.waitList(awaited);
            long eventSlot = call.eventSlot(event, "event");
            CommandRegistration registration = new CommandRegistration(Registration.Shape.SVM_FREE) {
                @Override
                void deliver() {
                    if (callback != null) {
                        callback.run();
                    }
                }
            };
            long ticket = call.register(registration);
            call.hold(registration);
            int status = call.admit();
            if (status == CL_SUCCESS) {
                status = driver.enqueue(
                        function,
                        call.queue().address,
                        all.size(),
                        pointers,
                        Registration.function(registration),
                        ticket,
                        awaited.count(),
                        awaited.address(),
                        eventSlot);
            }
            call.settle(status, null);
            status = call.enqueued(status);
            if (status == CL_SUCCESS && callback == null) {
                owned.forEach(Resource::close);
            }
            return status;
        }
    }

    public static int migrate(
            @Nullable Resource queue,
            @Nullable Location @Nullable [] locations,
            @Nullable LongBuffer sizes,
            long flags,
            @Nullable LongBuffer waitList,
            @Nullable LongBuffer event) {
        try (Command call = new Command("clEnqueueSVMMigrateMem")) {
            call.pin(queue, "command_queue");
            call.findQueue();
            HandleList awaited = HandleList.of(call, Kind.EVENT, waitList, "event_wait_list", true);
            long function = call.function(Entries.clEnqueueSVMMigrateMem);
            List<Location> all = present(call, locations);
            long sizesCopy = Values.sizes(call, sizes, all.size(), "sizes");
            long pointers = addresses(call, all, sizesCopy == 0 ? null : i -> call.longAt(sizesCopy + 8L * i));
            call.waitList(awaited);
            all.forEach(location -> Location.forCommand(call, location, 0, false, "svm_pointers"));
            long eventSlot = call.eventSlot(event, "event");
            int status = call.admit();
            if (status == CL_SUCCESS) {
                status = Native.clEnqueueSVMMigrateMem(
                        function,
                        call.queue().address,
                        all.size(),
                        pointers,
                        sizesCopy,
                        flags,
                        awaited.count(),
                        awaited.address(),
                        eventSlot);
            }
            return call.enqueued(status);
        }
    }

    private static List<Location> present(Call call, @Nullable Location @Nullable [] locations) {
        List<Location> all = new ArrayList<>();
        for (Location location : call.required(locations, "svm_pointers")) {
            all.add(call.required(location, "svm_pointers[" + all.size() + "]"));
        }
        return all;
    }

    private static long addresses(Call call, List<Location> locations, @Nullable IntFunction<Long> sizes) {
        LongBuffer addresses = LongBuffer.allocate(locations.size());
        for (int i = 0; i < locations.size(); i++) {
            addresses.put(
                    i,
                    Location.forCall(
                            call, locations.get(i), sizes == null ? 0 : sizes.apply(i), false, "svm_pointers"));
        }
        return locations.isEmpty() ? 0 : Values.copy(call, addresses, locations.size(), "svm_pointers");
    }
}
