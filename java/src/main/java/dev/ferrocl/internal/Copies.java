package dev.ferrocl.internal;

import dev.ferrocl.internal.HostRange.Flow;
import org.jspecify.annotations.Nullable;

/** The native side of bulk copies. Nothing here checks its arguments: {@link HostRange} does. */
final class Copies {
    private static final int PLACE_BYTES = 5 * Long.BYTES;

    static {
        Library.loadNative();
    }

    private Copies() {}

    /**
     * Copies some of a transfer's bytes, and holds up the collector meanwhile if there is an array.
     *
     * @param descriptor the JVM's letter for the array's elements
     * @param host where the transfer's first byte is: an offset in the array or, with none, an address
     */
    static void copy(
            @Nullable Object array,
            char descriptor,
            long host,
            Pitches inHost,
            long address,
            Pitches atAddress,
            long startBytes,
            long sizeBytes,
            Flow flow) {
        Scratch scratch = Scratch.current();
        int mark = scratch.enter();
        try {
            long places = scratch.allocate(2 * PLACE_BYTES);
            putPlace(scratch, places, host, inHost);
            putPlace(scratch, places + PLACE_BYTES, address, atAddress);
            int threads = TransferTuning.current.threadsFor(sizeBytes);
            copy(array, descriptor, places, startBytes, sizeBytes, flow.intoHost, flow.uncached, threads);
        } finally {
            scratch.leave(mark);
        }
    }

    /** As {@code place.rs} has it. */
    private static void putPlace(Scratch scratch, long at, long first, Pitches pitches) {
        scratch.putLong(at, first);
        scratch.putLong(at + 8, pitches.rowBytes());
        scratch.putLong(at + 16, pitches.sliceRows());
        scratch.putLong(at + 24, pitches.rowPitch());
        scratch.putLong(at + 32, pitches.slicePitch());
    }

    private static native void copy(
            @Nullable Object array,
            char descriptor,
            long places,
            long startBytes,
            long sizeBytes,
            boolean intoHost,
            boolean uncached,
            int threads);

    /** Returns 0 if there is not enough memory. */
    static native long allocate(long sizeBytes);

    static native void free(long address, long sizeBytes);
}
