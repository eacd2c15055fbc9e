package dev.ferrocl.internal;

import dev.ferrocl.internal.HostRange.Flow;
import dev.ferrocl.internal.Transfer.Link;
import java.nio.Buffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Moves data between part of a memory object and a primitive array or a direct buffer, by the fastest route that the
 * device has. Errors throw.
 */
public final class Transfers {
    /** Past this much in snapshots, a write waits for the device rather than let them pile up. */
    private static final long BACKLOG_BYTES = 64 << 20;

    private static final long READ_PIECE_BYTES = 4 << 20;

    private Transfers() {}

    /**
     * Enqueues a write. An array's data is taken before this returns; a direct buffer must stay unchanged until the
     * command has ended. It may wait for the device to catch up, but never for a user event.
     */
    public static void write(
            Resource queue,
            DeviceRange range,
            HostPart host,
            @Nullable Resource @Nullable [] after,
            @Nullable LongBuffer eventOut) {
        try (Command command = new Command("write");
                Transfer transfer = new Transfer(command, queue, range, false, after, eventOut)) {
            HostRange source = HostRange.of(command, host, range.sizeBytes, false);
            if (range.sizeBytes == 0) {
                transfer.mark(Link.LAST);
            } else if (source instanceof HostRange.Direct direct) {
                writeDirect(transfer, direct, Link.LAST);
            } else {
                writeArray(transfer, source);
            }
        }
    }

    /** Writes from a direct buffer, and returns when it may be changed again. It needs no event. */
    public static void writeNow(Resource queue, DeviceRange range, HostPart direct) {
        try (Command command = new Command("write");
                Transfer transfer = new Transfer(command, queue, range, false, null, null)) {
            writeDirect(
                    transfer, (HostRange.Direct) HostRange.of(command, direct, range.sizeBytes, false), Link.BLOCKING);
        }
    }

    /** Reads, and returns when the data is there. */
    public static void read(Resource queue, DeviceRange range, HostPart host, @Nullable Resource @Nullable [] after) {
        try (Command command = new Command("read");
                Transfer transfer = new Transfer(command, queue, range, true, after, null)) {
            HostRange target = HostRange.of(command, host, range.sizeBytes, true);
            if (range.sizeBytes == 0) {
                transfer.mark(Link.INNER);
                transfer.check(transfer.latest().await());
                return;
            }
            Route route = Route.of(transfer, target);
            if (!(route == Route.MAPPED && MappedTransfer.move(transfer, target))
                    && !(route == Route.STAGED && StagedTransfer.read(transfer, target, Patience.BRIEF))) {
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
            DeviceRange range,
            HostPart host,
            @Nullable Resource @Nullable [] after,
            LongBuffer eventOut) {
        try (Command command = new Command("read");
                Transfer transfer = new Transfer(command, queue, range, true, after, eventOut)) {
            command.required(eventOut, "event");
            HostRange target = HostRange.of(command, host, range.sizeBytes, true);
            if (range.sizeBytes == 0) {
                transfer.mark(Link.LAST);
            } else if (target instanceof HostRange.Direct direct) {
                moveDirect(transfer, direct, 0, Link.LAST);
            } else {
                Runnable staged =
                        Route.of(transfer, target) == Route.STAGED ? StagedTransfer.readLater(transfer, target) : null;
                return staged != null ? staged : readLaterPlainly(transfer, target);
            }
            return () -> {};
        }
    }

    /** Copies between an array and a direct buffer, from an offset past the buffer's position. */
    public static void copy(
            String name, HostPart array, Buffer buffer, long bufferOffset, long sizeBytes, boolean intoArray) {
        try (Call call = new Call(name)) {
            HostRange elements = HostRange.Elements.of(call, array, sizeBytes);
            long address = HostRange.Direct.of(
                            call, call.required(buffer, "buffer"), bufferOffset, sizeBytes, !intoArray)
                    .start();
            Resource lender = Views.pinLender(address);
            try {
                elements.copy(0, sizeBytes, address, intoArray ? Flow.IN : Flow.OUT);
            } finally {
                if (lender != null) {
                    lender.unpin();
                }
            }
        }
    }

    private static void writeArray(Transfer transfer, HostRange source) {
        Route route = Route.of(transfer, source);
        if (route == Route.MAPPED && MappedTransfer.move(transfer, source)) {
            return;
        }
        long done = route == Route.STAGED ? StagedTransfer.write(transfer, source, Patience.USUAL) : 0;
        long rest = transfer.sizeBytes - done;
        if (rest == 0) {
            return;
        }
        boolean mustCatchUp = Snapshot.liveBytes() > BACKLOG_BYTES && !transfer.mayBeGated();
        Snapshot snapshot = new Snapshot(transfer.command, rest);
        try {
            source.copy(done, rest, snapshot.address, Flow.of(transfer));
            transfer.moveRest(mustCatchUp ? Link.LAST_KEPT : Link.LAST, done, snapshot.address);
        } finally {
            // After a failure too, since earlier pieces may be on their way.
            transfer.queue.ledger.add(snapshot);
        }
        if (mustCatchUp) {
            transfer.endsWithin(Patience.LONG);
        }
    }

    private static void writeDirect(Transfer transfer, HostRange.Direct source, Link link) {
        long done = 0;
        if (Route.of(transfer, source) == Route.STAGED) {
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
        // Past the start there may be several pieces, of which only the last blocks.
        if (link != Link.BLOCKING || startBytes != 0) {
            transfer.command.hold(host.buffer());
        }
        transfer.moveRest(link, startBytes, host.start() + startBytes);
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
            for (long done = 0, size; done < transfer.sizeBytes; done += size) {
                size = transfer.range.pieceAt(done, READ_PIECE_BYTES);
                transfer.move(Link.BLOCKING, done, piece.address, size);
                target.copy(done, size, piece.address, Flow.of(transfer));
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
