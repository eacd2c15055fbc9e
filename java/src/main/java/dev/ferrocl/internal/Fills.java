package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Fills a buffer with an element. */
public final class Fills {
    /** The most that OpenCL takes. */
    public static final int LARGEST_PATTERN_BYTES = 128;

    private Fills() {}

    /** Enqueues the fill, or throws. The element's size is a power of two that OpenCL takes. */
    public static void enqueue(
            Resource queue,
            Resource buffer,
            byte[] element,
            long offsetBytes,
            long sizeBytes,
            @Nullable LongBuffer eventOut) {
        try (Command command = new Command("fill")) {
            command.pin(queue, "the queue");
            command.pin(buffer, "buffer");
            long function = command.function(Entries.clEnqueueFillBuffer);
            command.findQueue();
            // PoCL stores one pattern at a time, so a CPU gets as many elements in one as divide the range.
            int patternBytes = command.queue().device().isCpu()
                    ? (int) Long.lowestOneBit(offsetBytes | sizeBytes | LARGEST_PATTERN_BYTES)
                    : element.length;
            long pattern = command.allocate(patternBytes, "value");
            ByteBuffer bytes = command.scratch().slice(pattern, patternBytes);
            while (bytes.hasRemaining()) {
                bytes.put(element);
            }
            HandleList awaited = HandleList.of(command, Kind.EVENT, null, "after", true);
            command.waitList(awaited);
            long event = command.eventSlot(eventOut, "event");
            int status = command.admit();
            if (status == CL_SUCCESS) {
                status = Native.clEnqueueFillBuffer(
                        function,
                        queue.address,
                        buffer.address,
                        pattern,
                        patternBytes,
                        offsetBytes,
                        sizeBytes,
                        awaited.count(),
                        awaited.address(),
                        event);
            }
            Errors.check(command.name, command.enqueued(status));
        }
    }
}
