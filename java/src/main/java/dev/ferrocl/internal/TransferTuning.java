package dev.ferrocl.internal;

/**
 * The sizes at which a transfer changes route, and how it is cut up. docs/transfers.md explains them.
 *
 * @param mappedFromBytes the smallest array that a device which shares the host's memory maps
 * @param writeStagedFromBytes the smallest write from an array that a discrete device stages
 * @param readStagedFromBytes the same for a read into an array
 * @param directStagedFromBytes the smallest direct buffer that a discrete device stages
 * @param chunks how many chunks a staged transfer aims for, within the next two limits
 * @param laneBytes the size of each of a context's pinned buffers
 * @param readAhead how many chunks of a read are enqueued at a time
 * @param bytesPerThread the least copying that is worth waking a thread for
 * @param alwaysDiscrete treats every device as discrete, so that staging can be tested without a GPU
 */
record TransferTuning(
        long mappedFromBytes,
        long writeStagedFromBytes,
        long readStagedFromBytes,
        long directStagedFromBytes,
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
            256 * KIB, 32 * KIB, 4 * KIB, 2 * MIB, 4, MIB, 4 * MIB, 12 * MIB, 3, 128 * KIB, 8, false);

    /** Only tests replace it, and only between contexts. */
    static volatile TransferTuning current = MEASURED;

    long stagedFromBytes(boolean isArray, boolean reads) {
        return !isArray ? directStagedFromBytes : reads ? readStagedFromBytes : writeStagedFromBytes;
    }

    /** A whole number of elements of any type. */
    long chunkBytes(long sizeBytes) {
        return Math.max(smallestChunkBytes, Math.min(largestChunkBytes, sizeBytes / chunks + 63)) & -64;
    }

    int threadsFor(long sizeBytes) {
        return (int) Math.max(1, Math.min(threads, sizeBytes / bytesPerThread));
    }
}
