package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_TRUE;

import dev.ferrocl.Commands.Enqueue;
import dev.ferrocl.Commands.Label;
import dev.ferrocl.Recorder.Activity;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL20;
import dev.ferrocl.opencl.CLPointer;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A queue's mappings. Each has references of its own, so that it and its buffer can be closed in either order. */
final class MapCommands {
    private static final String CALL = "map";

    private final Commands commands;

    MapCommands(Commands commands) {
        this.commands = commands;
    }

    static long checkFitsView(String call, ElementType<?> type, long count) {
        if (Checks.atLeast(call, "the length", count, 1) > Integer.MAX_VALUE / type.sizeBytes()) {
            throw Checks.invalid(
                    call, "the length", "is " + count + " " + type + "s, but the host sees at most 2 GiB at a time");
        }
        return count * type.sizeBytes();
    }

    /** Maps, and leaves the unmapping to the caller. */
    ByteBuffer view(DeviceBuffer<?> buffer, long offset, long count, Access access) {
        Checks.within(
                CALL,
                "buffer",
                offset,
                count,
                commands.usable(CALL, "buffer", buffer).length());
        long sizeBytes = checkFitsView(CALL, buffer.type(), count);
        long flags = Checks.required(CALL, "access", access).mapFlags;
        long at = offset * buffer.type().sizeBytes();
        ByteBuffer[] view = new ByteBuffer[1];
        commands.runBlocking(
                new Label(CALL, Activity.MAP, sizeBytes),
                (after, event) -> view[0] = Checks.created(
                        CALL,
                        status -> CL10.clEnqueueMapBuffer(
                                commands.handle(), buffer.handle, CL_TRUE, flags, at, sizeBytes, null, event, status)));
        return view[0];
    }

    <A> HostBuffer<A> map(DeviceBuffer<A> buffer, long offset, long count, Access access) {
        ByteBuffer view = view(buffer, offset, count, access);
        Errors.check(CALL, CL10.clRetainMemObject(buffer.handle));
        return hostBuffer(
                buffer.type(),
                view,
                access,
                buffer.state,
                all -> (after, event) -> Errors.check(
                        "unmap", CL10.clEnqueueUnmapMemObject(commands.handle(), buffer.handle, all, null, event)));
    }

    <A> HostBuffer<A> map(SharedBuffer<A> buffer, Access access) {
        CLPointer pointer = Checks.required(CALL, "buffer", buffer).handle();
        long sizeBytes = checkFitsView(CALL, buffer.type(), buffer.length());
        long flags = Checks.required(CALL, "access", access).mapFlags;
        commands.runBlocking(
                new Label(CALL, Activity.MAP, sizeBytes),
                (after, event) -> Errors.check(
                        CALL,
                        CL20.clEnqueueSVMMap(commands.handle(), CL_TRUE, flags, pointer, sizeBytes, null, event)));
        return buffer.track(hostBuffer(
                buffer.type(),
                pointer.asByteBuffer(),
                access,
                null,
                all -> (after, event) ->
                        Errors.check("unmap", CL20.clEnqueueSVMUnmap(commands.handle(), pointer, null, event))));
    }

    private <A> HostBuffer<A> hostBuffer(
            ElementType<A> type,
            ByteBuffer view,
            Access access,
            @Nullable Resource retained,
            Function<ByteBuffer, Enqueue> unmap) {
        Errors.check(CALL, CL10.clRetainCommandQueue(commands.handle()));
        return new HostBuffer<>(type, view, access, all -> {
            try {
                if (commands.state().isOpen()) {
                    runUnmap(all.capacity(), unmap.apply(all));
                }
            } finally {
                OpenCLObject.dropReference(commands.state());
                if (retained != null) {
                    OpenCLObject.dropReference(retained);
                }
            }
        });
    }

    /** The program may have closed its own object for the queue. */
    private void runUnmap(long sizeBytes, Enqueue unmap) {
        if (!commands.isRecorded()) {
            unmap.run(Commands.NO_STATES, null);
            return;
        }
        try (CommandQueue queue = CommandQueue.borrow(commands.context, commands.state().address)) {
            queue.commands.run(new Label("unmap", Activity.UNMAP, sizeBytes), Commands.NONE, unmap);
        }
    }
}
