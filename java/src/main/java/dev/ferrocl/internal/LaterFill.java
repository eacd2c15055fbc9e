package dev.ferrocl.internal;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;

/** Fills an array from the memory that a read has written. If nobody runs it, the collector lets that memory go. */
final class LaterFill implements Runnable {
    private static final Cleaner CLEANER = Cleaner.create();

    private final HostRange target;
    private final long address;
    private final long sizeBytes;
    private final Cleaner.Cleanable share;
    private boolean ran;

    LaterFill(HostRange target, long address, long sizeBytes, Runnable letGo) {
        this.target = target;
        this.sizeBytes = sizeBytes;
        this.address = address;
        share = CLEANER.register(this, letGo);
    }

    @Override
    public synchronized void run() {
        if (ran) {
            return;
        }
        ran = true;
        try {
            target.copy(0, sizeBytes, address, HostRange.Flow.IN);
        } finally {
            share.clean();
            Reference.reachabilityFence(this);
        }
    }
}
