package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_DEVICE_HOST_UNIFIED_MEMORY;
import static dev.ferrocl.internal.Constants.CL_DEVICE_TYPE;
import static dev.ferrocl.internal.Constants.CL_DEVICE_TYPE_CPU;
import static dev.ferrocl.internal.Constants.CL_QUEUE_PROFILING_ENABLE;
import static dev.ferrocl.internal.Constants.CL_QUEUE_PROPERTIES;

import dev.ferrocl.internal.HostRange.Flow;
import dev.ferrocl.internal.Transfer.Link;
import dev.ferrocl.opencl.OpenCLException;
import java.nio.Buffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Moves data between a buffer object and a primitive array or a direct buffer, by the fastest route that the device
 * has. A direct buffer's offset counts from its position, which is left unchanged. Errors throw.
 */
public final class Transfers {
    /** Past this much in snapshots, a write waits for the device rather than let them pile up. */
    private static final long BACKLOG_BYTES = 64 << 20;

    private static final long READ_PIECE_BYTES = 4 << 20;

    private enum Route {
        PLAIN,
        MAPPED,
        STAGED
    }

    private Transfers() {}

    /**
     * Enqueues a write. An array's data is taken before this returns; a direct buffer must stay unchanged until the
     * command has ended. It may wait for the device to catch up, but never for a user event.
     */
    public static void write(
            Resource queue,
            Resource mem,
            long offsetBytes,
            Object arrayOrDirectBuffer,
            long hostOffsetBytes,
            long sizeBytes,
            @Nullable LongBuffer waitList,
            @Nullable LongBuffer eventOut) {
        try (Command command = new Command("write");
                Transfer transfer =
                        new Transfer(command, queue, mem, offsetBytes, sizeBytes, false, waitList, eventOut)) {
            HostRange source = HostRange.of(command, arrayOrDirectBuffer, hostOffsetBytes, sizeBytes, false);
            if (sizeBytes == 0) {
                transfer.mark(Link.LAST);
            } else if (source instanceof HostRange.Direct direct) {
                writeDirect(transfer, direct, Link.LAST);
            } else {
                writeArray(transfer, source);
            }
        }
    }

    /** Writes from a direct buffer, and returns when it may be changed again. It needs no event. */
    public static void writeNow(
            Resource queue, Resource mem, long offsetBytes, Object directBuffer, long hostOffsetBytes, long sizeBytes) {
        try (Command command = new Command("write");
                Transfer transfer = new Transfer(command, queue, mem, offsetBytes, sizeBytes, false, null, null)) {
            writeDirect(
                    transfer,
                    (HostRange.Direct) HostRange.of(command, directBuffer, hostOffsetBytes, sizeBytes, false),
                    Link.BLOCKING);
        }
    }

    /** Reads, and returns when the data is there. */
    public static void read(
            Resource queue,
            Resource mem,
            long offsetBytes,
            Object arrayOrDirectBuffer,
            long hostOffsetBytes,
            long sizeBytes,
            @Nullable LongBuffer waitList) {
        try (Command command = new Command("read");
                Transfer transfer = new Transfer(command, queue, mem, offsetBytes, sizeBytes, true, waitList, null)) {
            HostRange target = HostRange.of(command, arrayOrDirectBuffer, hostOffsetBytes, sizeBytes, true);
            if (sizeBytes == 0) {
                transfer.mark(Link.INNER);
                transfer.check(transfer.latest().await());
                return;
            }
            boolean done =
                    switch (route(transfer, target)) {
                        case MAPPED -> new MappedTransfer(transfer).read(target);
                        case STAGED -> StagedTransfer.read(transfer, target, Patience.BRIEF);
                        case PLAIN -> false;
                    };
            if (!done) {
                readPlainly(transfer, target);
            }
        }
    }

    /**
     * Enqueues a read. Once its event has completed, running the result fills the array; a direct buffer is filled by
     * then. After a failure, just drop the result.
     */
    public static Runnable readLater(
            Resource queue,
            Resource mem,
            long offsetBytes,
            Object arrayOrDirectBuffer,
            long hostOffsetBytes,
            long sizeBytes,
            @Nullable LongBuffer waitList,
            LongBuffer eventOut) {
        try (Command command = new Command("read");
                Transfer transfer =
                        new Transfer(command, queue, mem, offsetBytes, sizeBytes, true, waitList, eventOut)) {
            command.required(eventOut, "event");
            HostRange target = HostRange.of(command, arrayOrDirectBuffer, hostOffsetBytes, sizeBytes, true);
            if (sizeBytes == 0) {
                transfer.mark(Link.LAST);
            } else if (target instanceof HostRange.Direct direct) {
                moveDirect(transfer, direct, 0, Link.LAST);
            } else {
                Runnable staged =
                        route(transfer, target) == Route.STAGED ? StagedTransfer.readLater(transfer, target) : null;
                return staged != null ? staged : readLaterPlainly(transfer, target);
            }
            return () -> {};
        }
    }

    /** Copies from a direct buffer into a primitive array. */
    public static void copyToArray(
            Buffer source, long sourceOffsetBytes, Object array, long arrayOffsetBytes, long sizeBytes) {
        copy("copyToArray", source, sourceOffsetBytes, array, arrayOffsetBytes, sizeBytes, true);
    }

    /** Copies from a primitive array into a direct buffer. */
    public static void copyFromArray(
            Object array, long arrayOffsetBytes, Buffer target, long targetOffsetBytes, long sizeBytes) {
        copy("copyFromArray", target, targetOffsetBytes, array, arrayOffsetBytes, sizeBytes, false);
    }

    private static void copy(
            String name,
            Buffer buffer,
            long bufferOffset,
            Object array,
            long arrayOffset,
            long size,
            boolean intoArray) {
        try (Call call = new Call(name)) {
            HostRange elements = HostRange.Elements.of(call, array, arrayOffset, size);
            long address = HostRange.Direct.of(call, call.required(buffer, "buffer"), bufferOffset, size, !intoArray)
                    .start();
            Resource lender = Views.pinLender(address);
            try {
                elements.copy(0, address, size, intoArray ? Flow.IN : Flow.OUT);
            } finally {
                if (lender != null) {
                    lender.unpin();
                }
            }
        }
    }

    private static Route route(Transfer transfer, HostRange host) {
        TransferTuning tuning = TransferTuning.current;
        boolean isArray = host instanceof HostRange.Elements;
        boolean worthMapping = isArray && transfer.sizeBytes >= tuning.mappedFromBytes();
        boolean worthStaging = transfer.sizeBytes >= tuning.stagedFromBytes(isArray, transfer.reads);
        if (!(worthMapping || worthStaging)
                || transfer.mayBeGated()
                || isTimed(transfer)
                || (host instanceof HostRange.Direct direct && direct.isLent())) {
            return Route.PLAIN;
        }
        if (tuning.alwaysDiscrete() || isDiscrete(transfer.queue.device().root())) {
            return worthStaging ? Route.STAGED : Route.PLAIN;
        }
        return worthMapping ? Route.MAPPED : Route.PLAIN;
    }

    /** An event's times cover one command, so a transfer that may be profiled must be one. */
    private static boolean isTimed(Transfer transfer) {
        return transfer.givesEvent()
                && (Info.of(transfer.queue, CL_QUEUE_PROPERTIES).number() & CL_QUEUE_PROFILING_ENABLE) != 0;
    }

    private static boolean isDiscrete(DeviceState device) {
        if ((Info.of(device, CL_DEVICE_TYPE).number() & CL_DEVICE_TYPE_CPU) != 0) {
            return false;
        }
        try {
            return Info.of(device, CL_DEVICE_HOST_UNIFIED_MEMORY).number() == 0;
        } catch (OpenCLException queryIsDeprecated) {
            return true;
        }
    }

    private static void writeArray(Transfer transfer, HostRange source) {
        long done =
                switch (route(transfer, source)) {
                    case MAPPED -> new MappedTransfer(transfer).write(source) ? transfer.sizeBytes : 0;
                    case STAGED -> StagedTransfer.write(transfer, source, Patience.USUAL);
                    case PLAIN -> 0;
                };
        long rest = transfer.sizeBytes - done;
        if (rest == 0) {
            return;
        }
        boolean mustCatchUp = Snapshot.liveBytes() > BACKLOG_BYTES && !transfer.mayBeGated();
        Snapshot snapshot = new Snapshot(transfer.command, rest);
        transfer.command.hold(snapshot);
        source.copy(done, snapshot.address, rest, Flow.OUT);
        transfer.move(mustCatchUp ? Link.LAST_KEPT : Link.LAST, done, snapshot.address, rest);
        if (mustCatchUp) {
            transfer.endsWithin(Patience.LONG);
        }
    }

    private static void writeDirect(Transfer transfer, HostRange.Direct source, Link link) {
        long done = 0;
        if (route(transfer, source) == Route.STAGED) {
            // Staging reads the buffer now, and an earlier command may have yet to fill it.
            transfer.mark(Link.INNER);
            if (transfer.endsWithin(Patience.BRIEF)) {
                transfer.check(transfer.latest().await());
                done = StagedTransfer.write(transfer, source, Patience.BRIEF);
            }
        }
        if (done < transfer.sizeBytes) {
            moveDirect(transfer, source, done, link);
        }
    }

    /** Hands the driver the buffer's own memory, which lives until the command has ended. */
    private static void moveDirect(Transfer transfer, HostRange.Direct host, long startBytes, Link link) {
        Resource lender = Views.pinLender(host.start());
        if (lender != null) {
            transfer.command.holdPinned(lender);
            lender.unpin();
        }
        if (link != Link.BLOCKING) {
            transfer.command.hold(host.buffer());
        }
        transfer.move(link, startBytes, host.start() + startBytes, transfer.sizeBytes - startBytes);
    }

    private static Runnable readLaterPlainly(Transfer transfer, HostRange target) {
        Snapshot snapshot = new Snapshot(transfer.command, transfer.sizeBytes);
        transfer.command.hold(snapshot.share());
        try {
            transfer.move(Link.LAST, 0, snapshot.address, transfer.sizeBytes);
            return new LaterFill(target, snapshot.address, transfer.sizeBytes, snapshot.share()::letGo);
        } finally {
            snapshot.letGo();
        }
    }

    private static void readPlainly(Transfer transfer, HostRange target) {
        if (target instanceof HostRange.Direct direct) {
            moveDirect(transfer, direct, 0, Link.BLOCKING);
            return;
        }
        Snapshot piece = new Snapshot(transfer.command, Math.min(transfer.sizeBytes, READ_PIECE_BYTES));
        try {
            for (long done = 0; done < transfer.sizeBytes; done += READ_PIECE_BYTES) {
                long size = Math.min(READ_PIECE_BYTES, transfer.sizeBytes - done);
                transfer.move(Link.BLOCKING, done, piece.address, size);
                target.copy(done, piece.address, size, Flow.IN);
            }
        } catch (RuntimeException | Error failure) {
            // A wait that failed does not prove that the command has ended.
            transfer.queue.afterCommands(piece.share()::letGo);
            throw failure;
        } finally {
            piece.letGo();
        }
    }
}
