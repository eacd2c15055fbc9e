package dev.ferrocl.internal;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * Ordinary native memory that stands in for an array while a command uses it. Unlike a direct buffer, it can pass
 * 2 GiB, is not zeroed, and does not wait for the collector.
 */
final class Snapshot implements Held {
    private static final long KEPT_FROM_BYTES = 1 << 20;
    private static final long KEPT_MILLIS = 1000;
    private static final AtomicLong LIVE_BYTES = new AtomicLong();

    /** The latest large one to be let go. Faulting new memory in takes several times as long as a transfer. */
    private static final AtomicReference<@Nullable Snapshot> KEPT = new AtomicReference<>();

    final long address;
    private final long sizeBytes;
    private final AtomicInteger users = new AtomicInteger(1);

    Snapshot(Call call, long sizeBytes) {
        Snapshot kept = KEPT.get();
        boolean reused = kept != null
                && kept.sizeBytes >= sizeBytes
                && kept.sizeBytes / 2 <= sizeBytes
                && KEPT.compareAndSet(kept, null);
        this.sizeBytes = kept != null && reused ? kept.sizeBytes : sizeBytes;
        address = kept != null && reused ? kept.address : Copies.allocate(sizeBytes);
        if (address == 0) {
            throw new OutOfMemoryError(call.name + ": no native memory for a copy of " + sizeBytes + " bytes");
        }
        LIVE_BYTES.addAndGet(this.sizeBytes);
    }

    static long liveBytes() {
        return LIVE_BYTES.get();
    }

    /** Adds a user, who must also let go. */
    Snapshot share() {
        users.incrementAndGet();
        return this;
    }

    @Override
    public boolean letGo() {
        if (users.decrementAndGet() == 0) {
            LIVE_BYTES.addAndGet(-sizeBytes);
            if (sizeBytes < KEPT_FROM_BYTES) {
                free();
            } else {
                keepBriefly();
            }
        }
        return true;
    }

    private void keepBriefly() {
        Snapshot older = KEPT.getAndSet(this);
        if (older != null) {
            older.free();
        }
        Upkeep.after(KEPT_MILLIS, () -> {
            if (KEPT.compareAndSet(this, null)) {
                free();
            }
        });
    }

    private void free() {
        Copies.free(address, sizeBytes);
    }
}
