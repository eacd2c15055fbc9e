package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Commands that do nothing but wait: for some events or, with none, for all before them. A barrier holds later ones back. */
public final class Markers {
    private Markers() {}

    /** Enqueues one, or throws. */
    public static void enqueue(
            String name, Resource queue, boolean barrier, @Nullable Resource[] after, @Nullable LongBuffer eventOut) {
        try (Command command = new Command(name)) {
            command.pin(queue, "the queue");
            HandleList awaited = HandleList.of(command, after, "an event to wait for", true);
            command.findQueue();
            command.waitList(awaited);
            long event = command.eventSlot(eventOut, "event");
            int status = command.admit();
            if (status == CL_SUCCESS) {
                status = enqueue(command.queue(), barrier, awaited.count(), awaited.address(), event);
            }
            Errors.check(name, command.enqueued(status));
        }
    }

    /** The driver's part, with a wait list and an event even before OpenCL 1.2. */
    static int enqueue(QueueState queue, boolean barrier, int waitCount, long waitList, long event) {
        Entry entry = barrier ? Entries.clEnqueueBarrierWithWaitList : Entries.clEnqueueMarkerWithWaitList;
        if (queue.support().has(entry)) {
            long function = queue.function(entry);
            return barrier
                    ? Native.clEnqueueBarrierWithWaitList(function, queue.address, waitCount, waitList, event)
                    : Native.clEnqueueMarkerWithWaitList(function, queue.address, waitCount, waitList, event);
        }
        int status = CL_SUCCESS;
        if (waitCount != 0) {
            long function = queue.function(Entries.clEnqueueWaitForEvents);
            status = Native.clEnqueueWaitForEvents(function, queue.address, waitCount, waitList);
        } else if (barrier) {
            status = Native.clEnqueueBarrier(queue.function(Entries.clEnqueueBarrier), queue.address);
        }
        return status != CL_SUCCESS || event == 0
                ? status
                : Native.clEnqueueMarker(queue.function(Entries.clEnqueueMarker), queue.address, event);
    }
}
