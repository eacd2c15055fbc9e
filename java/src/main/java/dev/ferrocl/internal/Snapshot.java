package dev.ferrocl.internal;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;

/**
 * Ordinary native memory that stands in for an array while a command uses it. Unlike a direct buffer, it can pass
 * 2 GiB, is not zeroed, and goes as soon as its last user lets go.
 */
final class Snapshot implements Held {
    private static final AtomicLong LIVE_BYTES = new AtomicLong();

    final long address;
    private final long sizeBytes;
    private final AtomicInteger users = new AtomicInteger(1);

    Snapshot(Call call, long sizeBytes) {
        this.sizeBytes = sizeBytes;
        address = Copies.allocate(sizeBytes);
        if (address == 0) {
            throw new OutOfMemoryError(call.name + ": no native memory for a copy of " + sizeBytes + " bytes");
        }
        LIVE_BYTES.addAndGet(sizeBytes);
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
            Copies.free(address, sizeBytes);
            LIVE_BYTES.addAndGet(-sizeBytes);
        }
        return true;
    }
}
