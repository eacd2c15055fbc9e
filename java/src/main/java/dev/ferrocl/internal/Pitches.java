package dev.ferrocl.internal;

/**
 * How the bytes of a transfer are spread over memory: in rows, and those in slices. The caller has made sure that rows
 * do not overlap, and that no offset overflows.
 */
public record Pitches(long rowBytes, long sliceRows, long rowPitch, long slicePitch) {
    /** One endless row. */
    public static final Pitches PACKED = new Pitches(Long.MAX_VALUE, 1, 0, 0);

    boolean isPacked() {
        return rowBytes == Long.MAX_VALUE;
    }

    /** Where a byte of the transfer lies, from the first. */
    public long offsetOf(long index) {
        if (index < rowBytes) {
            return index;
        }
        long row = index / rowBytes;
        return row / sliceRows * slicePitch + row % sliceRows * rowPitch + index % rowBytes;
    }

    /** The memory that so many bytes cover, gaps included. */
    long spanOf(long sizeBytes) {
        return sizeBytes == 0 ? 0 : offsetOf(sizeBytes - 1) + 1;
    }
}
