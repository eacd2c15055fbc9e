package dev.ferrocl.internal;

import dev.ferrocl.internal.HostRange.Flow;
import dev.ferrocl.internal.Transfer.Link;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A pipeline through pinned memory: the host copies one chunk while a discrete device moves another. */
final class StagedTransfer {
    private record Chunk(long startBytes, long sizeBytes, long address, EventState event) {}

    private StagedTransfer() {}

    /** Returns how many bytes it took. Another route must carry the rest. */
    static long write(Transfer transfer, HostRange source, Patience patience) {
        Lane lane = Staging.lease(transfer.queue, false, patience);
        if (lane == null) {
            return 0;
        }
        long done = 0;
        try {
            long chunkBytes = TransferTuning.current.chunkBytes(transfer.sizeBytes);
            while (done < transfer.sizeBytes) {
                long size = transfer.range.pieceAt(done, chunkBytes);
                if (!patience.until(transfer.queue.context(), () -> lane.makeRoom(size))) {
                    break;
                }
                long address = lane.room();
                // A device reads memory faster than it reads the caches of several cores.
                source.copy(done, size, address, Flow.OUT_UNCACHED);
                transfer.move(done + size < transfer.sizeBytes ? Link.INNER : Link.LAST_KEPT, done, address, size);
                lane.occupy(address, size, transfer.latest());
                transfer.queue.flush();
                done += size;
            }
        } finally {
            lane.giveBack(transfer.queue);
        }
        return done;
    }

    /** Returns false if another route must carry the data. */
    static boolean read(Transfer transfer, HostRange target, Patience patience) {
        Lane lane = Staging.lease(transfer.queue, true, patience);
        if (lane == null) {
            return false;
        }
        Deque<Chunk> coming = new ArrayDeque<>();
        try {
            long chunkBytes = TransferTuning.current.chunkBytes(transfer.sizeBytes);
            long depth = Math.min(TransferTuning.current.readAhead(), lane.sizeBytes / chunkBytes);
            for (long asked = 0, count = 0; asked < transfer.sizeBytes || !coming.isEmpty(); ) {
                while (asked < transfer.sizeBytes && coming.size() < depth) {
                    long address = lane.address + count++ % depth * chunkBytes;
                    long size = transfer.range.pieceAt(asked, chunkBytes);
                    transfer.move(Link.INNER, asked, address, size);
                    transfer.latest().pinAgain();
                    coming.add(new Chunk(asked, size, address, transfer.latest()));
                    transfer.queue.flush();
                    asked += size;
                }
                Chunk chunk = coming.getFirst();
                transfer.check(chunk.event().await());
                target.copy(chunk.startBytes(), chunk.sizeBytes(), chunk.address(), Flow.IN);
                coming.removeFirst().event().unpin();
            }
        } finally {
            // After a failure, these may still be writing to the lane.
            for (Chunk chunk : coming) {
                lane.occupy(chunk.address(), chunk.sizeBytes(), chunk.event());
                chunk.event().unpin();
            }
            lane.giveBack(transfer.queue);
        }
        return true;
    }

    /** A read that stays in a lane until the result is run. Null if another route must carry the data. */
    static @Nullable Runnable readLater(Transfer transfer, HostRange target) {
        Lane lane =
                transfer.sizeBytes <= TransferTuning.current.laneBytes() ? Staging.leaseForLong(transfer.queue) : null;
        if (lane == null) {
            return null;
        }
        try {
            transfer.move(Link.LAST_KEPT, 0, lane.address, transfer.sizeBytes);
            lane.occupy(lane.address, transfer.sizeBytes, transfer.latest());
            transfer.queue.ledger.add(List.of(lane));
            return new LaterFill(target, lane.address, transfer.sizeBytes, lane::putBack);
        } catch (RuntimeException | Error failure) {
            lane.putBack();
            throw failure;
        }
    }
}
