package dev.ferrocl.cl11;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;

/** One side of a rect copy, and a model of it that visits every byte. */
record Box(int x, int y, int z, int width, int height, int depth, int rowPitch, int slicePitch) {
    /** A valid side for a region, whose pitches may be 0. */
    static Box random(Random random, int width, int height, int depth) {
        int rowPitch = random.nextBoolean() ? 0 : width + random.nextInt(9);
        int slicePitch = random.nextBoolean() ? 0 : (rowPitch == 0 ? width : rowPitch) * (height + random.nextInt(3));
        return new Box(
                random.nextInt(7), random.nextInt(4), random.nextInt(3), width, height, depth, rowPitch, slicePitch);
    }

    private int rowBytes() {
        return rowPitch == 0 ? width : rowPitch;
    }

    private int sliceBytes() {
        return slicePitch == 0 ? rowBytes() * height : slicePitch;
    }

    boolean isValid() {
        return width > 0
                && height > 0
                && depth > 0
                && rowBytes() >= width
                && sliceBytes() >= rowBytes() * height
                && sliceBytes() % rowBytes() == 0;
    }

    int[] offsets() {
        return IntStream.range(0, width * height * depth)
                .map(i -> (z + i / (width * height)) * sliceBytes()
                        + (y + i / width % height) * rowBytes()
                        + x
                        + i % width)
                .toArray();
    }

    int end() {
        return Arrays.stream(offsets()).max().orElseThrow() + 1;
    }

    static void copy(byte[] source, Box from, byte[] target, Box to) {
        int[] read = from.offsets();
        int[] written = to.offsets();
        for (int i = 0; i < read.length; i++) {
            target[written[i]] = source[read[i]];
        }
    }
}
