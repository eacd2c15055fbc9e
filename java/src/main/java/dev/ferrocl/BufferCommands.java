package dev.ferrocl;

import dev.ferrocl.Commands.Enqueue;
import dev.ferrocl.Commands.Label;
import dev.ferrocl.Recorder.Activity;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Transfers;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL12;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** A queue's reads, writes, copies and fills of runs of elements. An empty run just waits. */
final class BufferCommands {
    private static final int LARGEST_PATTERN_BYTES = 128;

    private final Commands commands;

    BufferCommands(Commands commands) {
        this.commands = commands;
    }

    /** The type of a buffer that the queue can use. */
    <A> ElementType<A> typeOf(String call, DeviceBuffer<A> buffer) {
        return commands.usable(call, "buffer", buffer).type();
    }

    private static long offsetBytes(String call, DeviceBuffer<?> buffer, long offset, HostData host) {
        Checks.within(call, "buffer", offset, host.sizeBytes() / buffer.type().sizeBytes(), buffer.length());
        return offset * buffer.type().sizeBytes();
    }

    void write(String call, DeviceBuffer<?> buffer, long offset, HostData given) {
        HostData data = commands.isGated() ? given.snapshot(call) : given;
        if (data.isDirect() && !commands.isRecorded() && data.sizeBytes() > 0) {
            long at = offsetBytes(call, buffer, offset, data);
            commands.parkIfVirtual(call);
            Transfers.writeNow(commands.state(), buffer.state, at, data.memory(), data.offsetBytes(), data.sizeBytes());
        } else if (data.isDirect()) {
            try (Event written = startWrite(call, buffer, offset, data, Commands.NONE)) {
                written.await();
            }
        } else {
            commands.run(
                    new Label(call, Activity.WRITE, data.sizeBytes()),
                    Commands.NONE,
                    writing(call, buffer, offset, data));
        }
    }

    Event startWrite(String call, DeviceBuffer<?> buffer, long offset, HostData data, Event[] after) {
        return commands.start(
                new Label(call, Activity.WRITE, data.sizeBytes()), after, writing(call, buffer, offset, data));
    }

    private Enqueue writing(String call, DeviceBuffer<?> buffer, long offset, HostData data) {
        long at = offsetBytes(call, buffer, offset, data);
        return data.sizeBytes() == 0
                ? commands.marker(call)
                : (waitList, event) -> Transfers.write(
                        commands.state(),
                        buffer.state,
                        at,
                        data.memory(),
                        data.offsetBytes(),
                        data.sizeBytes(),
                        Commands.longs(waitList),
                        Commands.longs(event));
    }

    void read(String call, DeviceBuffer<?> buffer, long offset, HostData target) {
        if (commands.isRecorded() || target.sizeBytes() == 0) {
            EventFuture.joinUnwrapped(startRead(call, buffer, offset, target, target, Commands.NONE));
            return;
        }
        long at = offsetBytes(call, buffer, offset, target);
        commands.parkIfVirtual(call);
        Transfers.read(
                commands.state(), buffer.state, at, target.memory(), target.offsetBytes(), target.sizeBytes(), null);
        target.afterRead().run();
    }

    <T> CompletableFuture<T> startRead(
            String call, DeviceBuffer<?> buffer, long offset, HostData target, T result, Event[] after) {
        long at = offsetBytes(call, buffer, offset, target);
        Runnable[] fill = {() -> {}};
        Enqueue reading = target.sizeBytes() == 0
                ? commands.marker(call)
                : (waitList, event) -> fill[0] = Transfers.readLater(
                        commands.state(),
                        buffer.state,
                        at,
                        target.memory(),
                        target.offsetBytes(),
                        target.sizeBytes(),
                        Commands.longs(waitList),
                        Objects.requireNonNull(Commands.longs(event)));
        try (Event read = commands.start(new Label(call, Activity.READ, target.sizeBytes()), after, reading)) {
            return EventFuture.of(read, null, () -> {
                fill[0].run();
                target.afterRead().run();
                return result;
            });
        }
    }

    void checkSameType(String call, DeviceBuffer<?> source, DeviceBuffer<?> target) {
        if (!commands.usable(call, "source", source)
                .type()
                .equals(commands.usable(call, "target", target).type())) {
            throw Checks.invalid(call, "target", "holds " + target.type() + ", but source holds " + source.type());
        }
    }

    void copy(DeviceBuffer<?> source, long sourceOffset, DeviceBuffer<?> target, long targetOffset, long count) {
        String call = "copy";
        checkSameType(call, source, target);
        Checks.within(call, "source", sourceOffset, count, source.length());
        Checks.within(call, "target", targetOffset, count, target.length());
        long size = source.type().sizeBytes();
        if (count > 0) {
            copyBytes(call, source, sourceOffset * size, target, targetOffset * size, count * size, Activity.COPY);
        }
    }

    private void copyBytes(
            String call,
            DeviceBuffer<?> source,
            long from,
            DeviceBuffer<?> target,
            long to,
            long bytes,
            Activity activity) {
        commands.run(
                new Label(call, activity, bytes),
                Commands.NONE,
                (waitList, event) -> Errors.check(
                        call,
                        CL10.clEnqueueCopyBuffer(
                                commands.handle(), source.handle, target.handle, from, to, bytes, waitList, event)));
    }

    void fill(DeviceBuffer<?> buffer, long offset, long count, Object value) {
        String call = "fill";
        ElementType<?> type = typeOf(call, buffer);
        Checks.within(call, "buffer", offset, count, buffer.length());
        Scalar scalar = Scalar.ofTag(Checks.required(call, "value", value).getClass());
        if (!type.layout.equals(scalar) && !type.arrayType.getComponentType().isInstance(value)) {
            String given = scalar != null ? scalar.toString() : value.getClass().getSimpleName();
            throw Checks.invalid(call, "value", "is a Java " + given + ", but the buffer's elements are " + type);
        }
        int size = type.sizeBytes();
        ByteBuffer pattern = ByteBuffer.allocate(size).order(ByteOrder.nativeOrder());
        type.layout.put(pattern, 0, value);
        if (count == 0) {
            return;
        }
        if (size > LARGEST_PATTERN_BYTES
                || Integer.bitCount(size) != 1
                || !commands.state().support().has(Entries.clEnqueueFillBuffer)) {
            fillByDoubling(buffer, offset, count, pattern.array());
            return;
        }
        commands.run(
                new Label(call, Activity.FILL, count * size),
                Commands.NONE,
                (waitList, event) -> Errors.check(
                        call,
                        CL12.clEnqueueFillBuffer(
                                commands.handle(),
                                buffer.handle,
                                ByteBuffer.allocateDirect(size).put(0, pattern.array()),
                                offset * size,
                                count * size,
                                waitList,
                                event)));
    }

    /** OpenCL fills only with patterns of a power of two up to 128 bytes, and only since 1.2. */
    private void fillByDoubling(DeviceBuffer<?> buffer, long offset, long count, byte[] element) {
        String call = "fill";
        long size = element.length;
        write(call, buffer, offset, HostData.of(call, element, false));
        for (long done = 1; done < count; done *= 2) {
            commands.barrier(call).run(null, null);
            long bytes = Math.min(done, count - done) * size;
            copyBytes(call, buffer, offset * size, buffer, (offset + done) * size, bytes, Activity.FILL);
        }
    }
}
