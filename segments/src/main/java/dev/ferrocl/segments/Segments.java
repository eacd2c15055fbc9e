package dev.ferrocl.segments;

import dev.ferrocl.Access;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Event;
import dev.ferrocl.internal.Call;
import java.lang.foreign.MemorySegment;
import java.util.concurrent.CompletableFuture;

/**
 * Moves device buffers to and from memory segments, which may be larger than 2 GiB.
 *
 * <p>A segment holds whole elements in native byte order, and all of it is transferred. Offsets and counts are in the
 * buffer's elements. An arena cannot be closed under a transfer: until that has ended, {@code Arena.close()} throws
 * {@link IllegalStateException}.
 */
public final class Segments {
    private Segments() {}

    /** A new buffer with a copy of a segment. */
    public static <A> DeviceBuffer<A> buffer(Context context, ElementType<A> type, MemorySegment data) {
        Call call = new Call("Segments.buffer");
        long length = Transfer.elements(call, call.required(type, "type"), data, "data");
        DeviceBuffer<A> buffer = call.required(context, "context").buffer(type, length);
        // A queue of its own does not wait behind the program's commands.
        try (CommandQueue queue = context.newQueue()) {
            new Transfer(call, queue, buffer, 0, data, false).run();
            return buffer;
        } catch (RuntimeException | Error failure) {
            buffer.close();
            throw failure;
        }
    }

    /** Writes a native or heap segment to an offset in a buffer. It has taken the data when it returns. */
    public static void write(CommandQueue queue, DeviceBuffer<?> buffer, long offset, MemorySegment data) {
        new Transfer(new Call("Segments.write"), queue, buffer, offset, data, false).run();
    }

    /** Fills a native or heap segment from an offset in a buffer. */
    public static void read(CommandQueue queue, DeviceBuffer<?> buffer, long offset, MemorySegment target) {
        new Transfer(new Call("Segments.read"), queue, buffer, offset, target, true).run();
    }

    /**
     * Enqueues a write after some events. Leave the segment unchanged until the future completes; then its arena can be
     * closed. Cancelling the future stops nothing.
     *
     * @param data a native segment whose arena is not confined
     */
    public static CompletableFuture<MemorySegment> writeAsync(
            CommandQueue queue, DeviceBuffer<?> buffer, long offset, MemorySegment data, Event... after) {
        return new Transfer(new Call("Segments.writeAsync"), queue, buffer, offset, data, false).start(after);
    }

    /**
     * Enqueues a read after some events. The future gives the segment once it is filled and its arena can be closed.
     * Cancelling the future stops nothing.
     *
     * @param target a native segment whose arena is not confined
     */
    public static CompletableFuture<MemorySegment> readAsync(
            CommandQueue queue, DeviceBuffer<?> buffer, long offset, MemorySegment target, Event... after) {
        return new Transfer(new Call("Segments.readAsync"), queue, buffer, offset, target, true).start(after);
    }

    /** Maps a whole buffer, and waits until the host can use it. */
    public static MappedSegment map(CommandQueue queue, DeviceBuffer<?> buffer, Access access) {
        return map(
                queue,
                buffer,
                0,
                new Call("Segments.map").required(buffer, "buffer").length(),
                access);
    }

    /** Maps part of a buffer, and waits until the host can use it. */
    public static MappedSegment map(
            CommandQueue queue, DeviceBuffer<?> buffer, long offset, long count, Access access) {
        Call call = new Call("Segments.map");
        Transfer.checkWithin(call, queue, buffer, offset, count);
        if (count == 0) {
            throw call.invalid("count", "must be at least 1, but is 0");
        }
        return new MappedSegment(call, queue, buffer, offset, count, call.required(access, "access"));
    }
}
