package dev.ferrocl.internal;

import static dev.ferrocl.internal.TransferRig.direct;
import static dev.ferrocl.internal.TransferRig.noise;
import static dev.ferrocl.internal.TransferRig.state;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.internal.TransferRig.Route;
import dev.ferrocl.opencl.CLImageFormat;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.util.Random;
import java.util.stream.IntStream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

/** Every route moves the same rects of buffers and images as plain Java does, however it cuts them up. */
class TransferShapeTest {
    private TransferRig rig;

    /** A box of bytes in memory that has just enough room for it, but for a margin on each side. */
    private record Box(int rowBytes, int rows, int slices, int x, int y, int z, int rowPitch, int sliceRows) {
        static Box around(int width, int rows, int slices, int unit, Random random) {
            int x = random.nextInt(3);
            int y = random.nextInt(3);
            return new Box(
                    width * unit,
                    rows,
                    slices,
                    x * unit,
                    y,
                    random.nextInt(2),
                    (x + width + random.nextInt(3)) * unit,
                    y + rows + random.nextInt(3));
        }

        int sizeBytes() {
            return rowBytes * rows * slices;
        }

        int memoryBytes() {
            return rowPitch * sliceRows * (z + slices + 1);
        }

        int rowStart(int row) {
            return ((z + row / rows) * sliceRows + y + row % rows) * rowPitch + x;
        }

        Pitches pitches() {
            return new Pitches(rowBytes, rows, rowPitch, (long) rowPitch * sliceRows);
        }

        void copyTo(byte[] source, Box other, byte[] target) {
            IntStream.range(0, rows * slices)
                    .forEach(row -> System.arraycopy(source, rowStart(row), target, other.rowStart(row), rowBytes));
        }
    }

    @BeforeProperty
    void open() {
        rig = new TransferRig(Route.DEFAULT);
    }

    @AfterProperty
    void close() {
        rig.close();
    }

    /** Rows from a byte to longer than a chunk. */
    private static int width(Random random) {
        return 1 + random.nextInt(1 << random.nextInt(11));
    }

    @Property(tries = 300, seed = "6")
    void rectsOfBuffersMoveExactly(@ForAll Route route, @ForAll HostKind kind, @ForAll long seed) {
        rig.take(route == Route.DEFAULT ? Route.MAPPED : route);
        checkRect(rig, kind, seed);
    }

    static void checkRect(TransferRig rig, HostKind given, long seed) {
        HostKind kind = given == HostKind.DIRECT_BYTES || given == HostKind.DIRECT_FLOATS ? HostKind.FLOATS : given;
        Random random = new Random(seed);
        int width = width(random);
        int rows = 1 + random.nextInt(9);
        int slices = 1 + random.nextInt(4);
        Box inBuffer = Box.around(width, rows, slices, kind.elementBytes, random);
        Box inArray = Box.around(width, rows, slices, kind.elementBytes, random);
        byte[] device = noise(inBuffer.memoryBytes(), seed);
        CLMem buffer = rig.bufferOf(device);
        DeviceRange range =
                DeviceRange.ofBuffer(state(buffer), inBuffer.rowStart(0), inBuffer.sizeBytes(), inBuffer.pitches());

        byte[] expected = noise(inArray.memoryBytes(), seed + 1);
        Object target = kind.of(expected);
        Transfers.read(rig.queue, range, new HostPart(target, inArray.rowStart(0), inArray.pitches()), null);
        inBuffer.copyTo(device, inArray, expected);
        assertArrayEquals(kind.held(expected), kind.bytes(target, expected.length), "read");

        byte[] source = kind.held(noise(inArray.memoryBytes(), seed + 2));
        Transfers.write(
                rig.queue, range, new HostPart(kind.of(source), inArray.rowStart(0), inArray.pitches()), null, null);
        inArray.copyTo(source, inBuffer, device);
        assertArrayEquals(device, rig.contents(buffer), "written");
        clReleaseMemObject(buffer);
    }

    @Property(tries = 200, seed = "6")
    void rectsOfImagesMoveExactly(
            @ForAll Route route,
            @ForAll HostKind kind,
            @ForAll boolean volume,
            @ForAll boolean narrowPixels,
            @ForAll long seed) {
        rig.take(route == Route.DEFAULT ? Route.STAGED : route);
        Random random = new Random(seed);
        int pixelBytes = narrowPixels ? 1 : 4;
        // With eight rows the data is whole elements of any array, though one row need not be.
        Box near = Box.around(width(random), 8, volume ? 1 + random.nextInt(3) : 1, pixelBytes, random);
        Box box = volume ? near : new Box(near.rowBytes, 8, 1, near.x, near.y, 0, near.rowPitch, near.sliceRows);
        int depth = volume ? box.z + box.slices + 1 : 1;
        int width = box.rowPitch / pixelBytes;
        byte[] device = noise(box.rowPitch * box.sliceRows * depth, seed);
        CLImageFormat format = new CLImageFormat(narrowPixels ? CL_R : CL_RGBA, CL_UNSIGNED_INT8);
        CLMem image = volume
                ? CLMem.createImage3D(
                        rig.rig.context,
                        CL_MEM_COPY_HOST_PTR,
                        format,
                        width,
                        box.sliceRows,
                        depth,
                        0,
                        0,
                        direct(device),
                        null)
                : CLMem.createImage2D(
                        rig.rig.context, CL_MEM_COPY_HOST_PTR, format, width, box.sliceRows, 0, direct(device), null);
        Assume.that(image.isValid());
        long[] origin = {box.x / pixelBytes, box.y, box.z};
        long[] region = {box.rowBytes / pixelBytes, box.rows, box.slices};
        DeviceRange range = DeviceRange.ofImage(state(image), pixelBytes, origin, region);
        Box packed = new Box(box.rowBytes, box.rows, box.slices, 0, 0, 0, box.rowBytes, box.rows);

        byte[] expected = new byte[box.sizeBytes()];
        Object target = kind.of(noise(expected.length, seed + 1));
        Transfers.read(rig.queue, range, TransferRig.packed(target, 0), null);
        box.copyTo(device, packed, expected);
        assertArrayEquals(kind.held(expected), kind.bytes(target, expected.length), "read");

        byte[] source = kind.held(noise(expected.length, seed + 2));
        Object host = kind.of(source);
        Transfers.write(rig.queue, range, TransferRig.packed(host, 0), null, null);
        packed.copyTo(source, box, device);
        ByteBuffer all = direct(new byte[device.length]);
        PointerBuffer whole = PointerBuffer.of(width, box.sliceRows, depth);
        ok(clEnqueueReadImage(rig.rig.queue, image, CL_TRUE, PointerBuffer.of(0, 0, 0), whole, 0, 0, all, null, null));
        assertArrayEquals(device, TransferRig.bytes(all), "written");
        clReleaseMemObject(image);
    }

    @Property(tries = 500, seed = "6")
    void piecesAreBoxesThatAddUpToTheWhole(
            @ForAll @IntRange(min = 1, max = 40) int width,
            @ForAll @IntRange(min = 1, max = 6) int rows,
            @ForAll @IntRange(min = 1, max = 6) int slices,
            @ForAll long seed) {
        Random random = new Random(seed);
        DeviceRange range = DeviceRange.ofImage(null, 3, new long[3], new long[] {width, rows, slices});
        long rowBytes = 3L * width;
        long sliceBytes = rowBytes * rows;
        long at = 0;
        while (at < range.sizeBytes) {
            long wanted = 3L + random.nextInt(1 << random.nextInt(12));
            long piece = range.pieceAt(at, wanted);
            boolean inRow = at % rowBytes + piece <= rowBytes;
            boolean wholeRows = at % rowBytes == 0 && piece % rowBytes == 0 && at % sliceBytes + piece <= sliceBytes;
            boolean wholeSlices = at % sliceBytes == 0 && piece % sliceBytes == 0;
            assertTrue(
                    piece > 0 && piece <= wanted && piece % 3 == 0 && (inRow || wholeRows || wholeSlices),
                    piece + " bytes at " + at);
            at += piece;
        }
        assertEquals(range.sizeBytes, at);
    }
}
