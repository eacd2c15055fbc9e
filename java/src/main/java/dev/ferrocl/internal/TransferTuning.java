package dev.ferrocl.internal;

/**
 * The sizes at which a transfer changes route, and how it is cut up. docs/transfers.md explains them.
 *
 * @param mappedFromBytes the smallest array that a device which shares the host's memory maps
 * @param stagedFromBytes the smallest array that a discrete device stages
 * @param runStagedFromBytes the same for a write of consecutive bytes, which NVIDIA's driver takes at once if it is small
 * @param directStagedFromBytes the smallest direct buffer that a discrete device stages
 * @param pinAfterBytes how much a context moves plainly before pinning memory is worth its milliseconds
 * @param uncachedFromBytes the smallest mapped or plain transfer whose copy bypasses the processor's caches
 * @param chunks how many chunks a staged transfer aims for, within the next two limits
 * @param laneBytes the size of each of a context's pinned buffers
 * @param readAhead how many chunks of a read are enqueued at a time
 * @param bytesPerThread the least copying that is worth waking a thread for
 * @param alwaysDiscrete treats every device as discrete, so that staging can be tested without a GPU
 */
record TransferTuning(
        long mappedFromBytes,
        long stagedFromBytes,
        long runStagedFromBytes,
        long directStagedFromBytes,
        long pinAfterBytes,
        long uncachedFromBytes,
        int chunks,
        long smallestChunkBytes,
        long largestChunkBytes,
        long laneBytes,
        int readAhead,
        long bytesPerThread,
        int threads,
        boolean alwaysDiscrete) {
    private static final long KIB = 1024;
    private static final long MIB = 1024 * KIB;

    static final TransferTuning MEASURED = new TransferTuning(
            256 * KIB, 1, 32 * KIB, 2 * MIB, 32 * MIB, 8 * MIB, 4, MIB, 5 * MIB, 15 * MIB, 3, 128 * KIB, 12, false);

    /** Only tests replace it, and only between contexts. */
    static volatile TransferTuning current = MEASURED;

    /** Mapping takes a second command, and a write waits for both. */
    boolean isWorthMapping(Transfer transfer) {
        long size = transfer.sizeBytes;
        return size >= mappedFromBytes
                && (!transfer.queue.device().sleepsBetweenCommands()
                        || size / (transfer.reads ? 2 : 4) >= mappedFromBytes);
    }

    long stagedFromBytes(boolean isArray, Transfer transfer) {
        if (!isArray) {
            return directStagedFromBytes;
        }
        return !transfer.reads && transfer.range instanceof BufferRun ? runStagedFromBytes : stagedFromBytes;
    }

    /** A whole number of elements of any type. */
    long chunkBytes(long sizeBytes) {
        return Math.max(smallestChunkBytes, Math.min(largestChunkBytes, sizeBytes / chunks + 63)) & -64;
    }

    int threadsFor(long sizeBytes) {
        return (int) Math.max(1, Math.min(threads, sizeBytes / bytesPerThread));
    }
}
