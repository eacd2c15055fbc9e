package dev.ferrocl;

import dev.ferrocl.internal.DeviceRange;
import dev.ferrocl.internal.Pitches;
import dev.ferrocl.opencl.PointerBuffer;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A rectangle or a box of elements or pixels. In a buffer or an array it also says how long the rows are: {@code
 * Rect.of(4, 4).at(2, 1).inRowsOf(100)} is 4 by 4 elements of a matrix with 100 columns. It is immutable.
 */
public final class Rect {
    private final long[] size;
    private final long[] origin;
    private final long rowLength;
    private final long sliceRows;

    private Rect(long[] size, long[] origin, long rowLength, long sliceRows) {
        this.size = size;
        this.origin = origin;
        this.rowLength = rowLength;
        this.sliceRows = sliceRows;
    }

    /** A rectangle at the origin, whose rows follow each other without a gap. */
    public static Rect of(long width, long height) {
        return of(width, height, 1);
    }

    /** A box at the origin, whose rows and slices follow each other without a gap. */
    public static Rect of(long width, long height, long depth) {
        return new Rect(checked("Rect.of", "each side", 1, width, height, depth), new long[3], 0, 0);
    }

    /** With its first element in column {@code x} of row {@code y}. */
    public Rect at(long x, long y) {
        return at(x, y, 0);
    }

    /** With its first element in column {@code x} of row {@code y} of slice {@code z}. */
    public Rect at(long x, long y, long z) {
        return new Rect(size, checked("at", "each coordinate", 0, x, y, z), rowLength, sliceRows);
    }

    /** In a buffer or an array whose rows have so many elements. */
    public Rect inRowsOf(long elements) {
        return new Rect(size, origin, Checks.atLeast("inRowsOf", "elements", elements, 1), sliceRows);
    }

    /** In a buffer or an array whose slices have so many rows. */
    public Rect inSlicesOf(long rows) {
        return new Rect(size, origin, rowLength, Checks.atLeast("inSlicesOf", "rows", rows, 1));
    }

    private static long[] checked(String call, String parameter, long least, long... values) {
        for (long value : values) {
            Checks.atLeast(call, parameter, value, least);
        }
        return values;
    }

    /** The elements of one of its rows. */
    public long width() {
        return size[0];
    }

    /** The rows of one of its slices. */
    public long height() {
        return size[1];
    }

    /** Its slices. */
    public long depth() {
        return size[2];
    }

    // What follows holds for a rect that has passed one of the checks.

    long count() {
        return size[0] * size[1] * size[2];
    }

    long rowStep() {
        return rowLength == 0 ? size[0] : rowLength;
    }

    long sliceStep() {
        return rowStep() * (sliceRows == 0 ? origin[1] + size[1] : sliceRows);
    }

    /** Whether its rows follow each other without a gap. */
    private boolean isContiguous() {
        return rowStart(size[1] * size[2] - 1) + size[0] - rowStart(0) == count();
    }

    /** The index of the first element of one of its rows, which count on through its slices. */
    long rowStart(long row) {
        return (origin[2] + row / size[1]) * sliceStep() + (origin[1] + row % size[1]) * rowStep() + origin[0];
    }

    Pitches pitches(int elementBytes) {
        return isContiguous()
                ? Pitches.PACKED
                : new Pitches(size[0] * elementBytes, size[1], rowStep() * elementBytes, sliceStep() * elementBytes);
    }

    DeviceRange in(DeviceBuffer<?> buffer) {
        int elementBytes = buffer.type().sizeBytes();
        return DeviceRange.ofBuffer(
                buffer.state, rowStart(0) * elementBytes, count() * elementBytes, pitches(elementBytes));
    }

    DeviceRange in(Image image) {
        return DeviceRange.ofImage(image.state, image.pixelBytes(), origin, size);
    }

    PointerBuffer origin(int elementBytes) {
        return triple(origin[0] * elementBytes, origin[1], origin[2]);
    }

    PointerBuffer region(int elementBytes) {
        return triple(size[0] * elementBytes, size[1], size[2]);
    }

    static PointerBuffer noOrigin() {
        return Commands.pointers(3);
    }

    private static PointerBuffer triple(long x, long y, long z) {
        return Commands.pointers(3).put(0, x).put(1, y).put(2, z);
    }

    void checkInElements(String call, String parameter, long length) {
        if (size[0] > rowStep() - origin[0]) {
            throw Checks.invalid(call, parameter, "is " + this + ", which runs past the end of its rows; see inRowsOf");
        }
        boolean slicesUnclear = sliceRows == 0 && origin[1] != 0 && (size[2] > 1 || origin[2] > 0);
        if (slicesUnclear || (sliceRows != 0 && size[1] > sliceRows - origin[1])) {
            throw Checks.invalid(
                    call, parameter, "is " + this + ", which runs past the end of its slices; see inSlicesOf");
        }
        if (endOrOverflow() > length) {
            throw Checks.invalid(call, parameter, "is " + this + ", which does not fit " + length + " elements");
        }
    }

    private long endOrOverflow() {
        try {
            long rows = Math.addExact(origin[1], size[1]);
            long slice = Math.multiplyExact(rowStep(), sliceRows == 0 ? rows : sliceRows);
            // Every pitch must still fit when it is counted in bytes.
            long all = Math.multiplyExact(slice, Math.addExact(origin[2], size[2]));
            return all > Long.MAX_VALUE >> 26 ? Long.MAX_VALUE : rowStart(size[1] * size[2] - 1) + size[0];
        } catch (ArithmeticException overflow) {
            return Long.MAX_VALUE;
        }
    }

    void checkInImage(String call, String parameter, Image image) {
        if (rowLength != 0 || sliceRows != 0) {
            throw Checks.invalid(call, parameter, "is " + this + ", but an image has rows and slices of its own");
        }
        if (size[0] > image.width() - origin[0]
                || size[1] > image.height() - origin[1]
                || size[2] > image.depth() - origin[2]) {
            throw Checks.invalid(call, parameter, "is " + this + ", which does not fit " + image);
        }
    }

    void checkSameSize(String call, Rect other) {
        if (!Arrays.equals(size, other.size)) {
            throw Checks.invalid(call, "the two rects", "must have one size, but are " + this + " and " + other);
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Rect rect
                && Arrays.equals(size, rect.size)
                && Arrays.equals(origin, rect.origin)
                && rowLength == rect.rowLength
                && sliceRows == rect.sliceRows;
    }

    @Override
    public int hashCode() {
        return Objects.hash(Arrays.hashCode(size), Arrays.hashCode(origin), rowLength, sliceRows);
    }

    @Override
    public String toString() {
        return size[0] + "x" + size[1] + "x" + size[2] + " at " + Arrays.toString(origin)
                + (rowLength == 0 ? "" : " in rows of " + rowLength)
                + (sliceRows == 0 ? "" : " in slices of " + sliceRows);
    }
}
