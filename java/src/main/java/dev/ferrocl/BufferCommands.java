package dev.ferrocl;

import dev.ferrocl.Commands.Label;
import dev.ferrocl.Recorder.Activity;
import dev.ferrocl.internal.DeviceRange;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Fills;
import dev.ferrocl.opencl.CL10;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.concurrent.CompletableFuture;

/** A queue's reads, writes, copies and fills of runs of elements. */
final class BufferCommands {
    private final Commands commands;
    private final TransferCommands transfers;

    BufferCommands(Commands commands, TransferCommands transfers) {
        this.commands = commands;
        this.transfers = transfers;
    }

    /** The type of a buffer that the queue can use. */
    <A> ElementType<A> typeOf(String call, DeviceBuffer<A> buffer) {
        return commands.usable(call, "buffer", buffer).type();
    }

    private static DeviceRange range(String call, DeviceBuffer<?> buffer, long offset, HostData host) {
        int elementBytes = buffer.type().sizeBytes();
        Checks.within(call, "buffer", offset, host.sizeBytes() / elementBytes, buffer.length());
        return DeviceRange.ofBuffer(buffer.state, offset * elementBytes, host.sizeBytes());
    }

    void write(String call, DeviceBuffer<?> buffer, long offset, HostData data) {
        transfers.write(call, range(call, buffer, offset, data), data);
    }

    Event startWrite(String call, DeviceBuffer<?> buffer, long offset, HostData data, Event[] after) {
        return transfers.startWrite(call, range(call, buffer, offset, data), data, after);
    }

    void read(String call, DeviceBuffer<?> buffer, long offset, HostData target) {
        transfers.read(call, range(call, buffer, offset, target), target);
    }

    <T> CompletableFuture<T> startRead(
            String call, DeviceBuffer<?> buffer, long offset, HostData target, T result, Event[] after) {
        return transfers.startRead(call, range(call, buffer, offset, target), target, result, after);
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
                (after, event) -> Errors.check(
                        call,
                        CL10.clEnqueueCopyBuffer(
                                commands.handle(), source.handle, target.handle, from, to, bytes, null, event)));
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
        if (size > Fills.LARGEST_PATTERN_BYTES
                || Integer.bitCount(size) != 1
                || !commands.state().support().has(Entries.clEnqueueFillBuffer)) {
            fillByDoubling(buffer, offset, count, pattern.array());
            return;
        }
        commands.run(
                new Label(call, Activity.FILL, count * size),
                Commands.NONE,
                (after, event) -> Fills.enqueue(
                        commands.state(),
                        buffer.state,
                        pattern.array(),
                        offset * size,
                        count * size,
                        Commands.longs(event)));
    }

    /** OpenCL fills only with patterns of a power of two up to 128 bytes, and only since 1.2. */
    private void fillByDoubling(DeviceBuffer<?> buffer, long offset, long count, byte[] element) {
        String call = "fill";
        long size = element.length;
        write(call, buffer, offset, HostData.of(call, element, false));
        for (long done = 1; done < count; done *= 2) {
            commands.barrier(call).run(Commands.NO_STATES, null);
            long bytes = Math.min(done, count - done) * size;
            copyBytes(call, buffer, offset * size, buffer, (offset + done) * size, bytes, Activity.FILL);
        }
    }
}
