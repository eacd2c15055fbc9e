package dev.ferrocl.internal;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;

/** Fills an array from the snapshot that a read has written. If nobody runs it, the collector frees the snapshot. */
final class LaterFill implements Runnable {
    private static final Cleaner CLEANER = Cleaner.create();

    private final HostRange target;
    private final long address;
    private final long sizeBytes;
    private final Cleaner.Cleanable share;
    private boolean ran;

    LaterFill(HostRange target, Snapshot snapshot, long sizeBytes) {
        this.target = target;
        this.sizeBytes = sizeBytes;
        address = snapshot.address;
        share = CLEANER.register(this, snapshot.share()::letGo);
    }

    @Override
    public synchronized void run() {
        if (ran) {
            return;
        }
        ran = true;
        try {
            target.copy(0, address, sizeBytes, true);
        } finally {
            share.clean();
            Reference.reachabilityFence(this);
        }
    }
}
