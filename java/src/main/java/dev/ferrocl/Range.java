package dev.ferrocl;

import java.util.Arrays;
import java.util.Objects;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The work-items of a launch, in one to three dimensions: {@code Range.of(width, height).inGroupsOf(16, 16)}. It is
 * immutable. Launching an empty range runs nothing.
 */
public final class Range {
    private static final int GROUP = 3;
    private static final int OFFSET = 6;

    /** Three global sizes, three group sizes and three offsets. What is not given is 0. */
    final long[] sizes;

    final boolean isEmpty;
    private final int dimensions;

    private Range(String call, int dimensions, long[] sizes) {
        this.dimensions = dimensions;
        this.sizes = sizes;
        long items = 1;
        for (int i = 0; i < dimensions; i++) {
            Checks.atLeast(call, "each size", sizes[i], 0);
            if (Math.multiplyHigh(items, sizes[i]) != 0 || items * sizes[i] < 0 || sizes[i] + sizes[OFFSET + i] < 0) {
                throw Checks.invalid(call, "the range", "has work-items beyond " + Long.MAX_VALUE);
            }
            items *= sizes[i];
        }
        isEmpty = items == 0;
    }

    /** A line of work-items. */
    public static Range of(long x) {
        return new Range("Range.of", 1, new long[] {x, 0, 0, 0, 0, 0, 0, 0, 0});
    }

    /** A rectangle of work-items. */
    public static Range of(long x, long y) {
        return new Range("Range.of", 2, new long[] {x, y, 0, 0, 0, 0, 0, 0, 0});
    }

    /** A box of work-items. */
    public static Range of(long x, long y, long z) {
        return new Range("Range.of", 3, new long[] {x, y, z, 0, 0, 0, 0, 0, 0});
    }

    /** As {@link #of(long)}, for Kotlin, which does not widen an {@code Int}. */
    public static Range of(int x) {
        return of((long) x);
    }

    /** As {@link #of(long, long)}, for Kotlin. */
    public static Range of(int x, int y) {
        return of((long) x, (long) y);
    }

    /** As {@link #of(long, long, long)}, for Kotlin. */
    public static Range of(int x, int y, int z) {
        return of((long) x, (long) y, (long) z);
    }

    /** With work-groups of this size along each dimension. Without it, the driver chooses. */
    public Range inGroupsOf(long... groupSizes) {
        return with("inGroupsOf", GROUP, groupSizes, 1);
    }

    /**
     * With work-groups of this size, and each dimension rounded up to whole groups. The kernel must ignore the
     * work-items that this adds.
     */
    public Range roundedUpToGroupsOf(long... groupSizes) {
        long[] rounded = with("roundedUpToGroupsOf", GROUP, groupSizes, 1).sizes;
        for (int i = 0; i < dimensions; i++) {
            rounded[i] += Math.floorMod(-rounded[i], rounded[GROUP + i]);
        }
        return new Range("roundedUpToGroupsOf", dimensions, rounded);
    }

    /** As {@link #inGroupsOf(long...)}, for Kotlin. */
    public Range inGroupsOf(int... groupSizes) {
        return inGroupsOf(widened("inGroupsOf", groupSizes));
    }

    /** As {@link #roundedUpToGroupsOf(long...)}, for Kotlin. */
    public Range roundedUpToGroupsOf(int... groupSizes) {
        return roundedUpToGroupsOf(widened("roundedUpToGroupsOf", groupSizes));
    }

    private static long[] widened(String call, int[] values) {
        return Arrays.stream(Checks.required(call, "the values", values))
                .asLongStream()
                .toArray();
    }

    /** With the first work-item's global id along each dimension. */
    public Range startingAt(long... offsets) {
        return with("startingAt", OFFSET, offsets, 0);
    }

    private Range with(String call, int at, long[] values, long least) {
        if (Checks.required(call, "the values", values).length != dimensions) {
            throw Checks.invalid(
                    call, "the range", "has " + dimensions + " dimensions, but got " + values.length + " values");
        }
        long[] changed = sizes.clone();
        for (int i = 0; i < dimensions; i++) {
            changed[at + i] = Checks.atLeast(call, "each value", values[i], least);
        }
        return new Range(call, dimensions, changed);
    }

    /** 1, 2 or 3. */
    public int dimensions() {
        return dimensions;
    }

    /** The work-items along a dimension, which counts from 0. */
    public long size(int dimension) {
        return sizes[Objects.checkIndex(dimension, dimensions)];
    }

    /** A work-group's work-items along a dimension, or 0 if the driver chooses. */
    public long groupSize(int dimension) {
        return sizes[GROUP + Objects.checkIndex(dimension, dimensions)];
    }

    /** The first global id along a dimension. */
    public long offset(int dimension) {
        return sizes[OFFSET + Objects.checkIndex(dimension, dimensions)];
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Range range && dimensions == range.dimensions && Arrays.equals(sizes, range.sizes);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(sizes);
    }

    @Override
    public String toString() {
        boolean shifted = (sizes[OFFSET] | sizes[OFFSET + 1] | sizes[OFFSET + 2]) != 0;
        return join(0, "x")
                + (sizes[GROUP] == 0 ? "" : " in groups of " + join(GROUP, "x"))
                + (shifted ? " starting at " + join(OFFSET, ",") : "");
    }

    private String join(int from, String separator) {
        return Arrays.stream(sizes, from, from + dimensions)
                .mapToObj(Long::toString)
                .collect(Collectors.joining(separator));
    }
}
