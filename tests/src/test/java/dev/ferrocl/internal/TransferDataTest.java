package dev.ferrocl.internal;

import static dev.ferrocl.internal.TransferRig.noise;
import static dev.ferrocl.internal.TransferRig.readRun;
import static dev.ferrocl.internal.TransferRig.readRunLater;
import static dev.ferrocl.internal.TransferRig.state;
import static dev.ferrocl.internal.TransferRig.writeRun;
import static dev.ferrocl.opencl.CL10.CL_COMPLETE;
import static dev.ferrocl.opencl.CL10.clReleaseMemObject;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.internal.TransferRig.Route;
import dev.ferrocl.opencl.CLMem;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;

/** Every route moves the same bytes as plain Java does. */
class TransferDataTest {
    /** One for each property, since making a context takes a GPU's driver a long time. */
    private TransferRig rig;

    @BeforeProperty
    void open() {
        rig = new TransferRig(Route.DEFAULT);
    }

    @AfterProperty
    void close() {
        rig.close();
    }

    @Property(tries = 400, seed = "6")
    void everyRouteMovesExactlyTheRange(
            @ForAll Route route,
            @ForAll HostKind kind,
            @ForAll @IntRange(max = 3 * TransferRig.LANE_BYTES) int count,
            @ForAll long seed) {
        // Lanes keep the size that they were made with, so on a GPU the default would upset the small chunks.
        rig.take(route == Route.DEFAULT ? Route.PLAIN : route);
        check(rig, kind, count, seed);
    }

    @Property(tries = 8, seed = "6")
    void megabytesMoveWithTheMeasuredThresholds(@ForAll HostKind kind, @ForAll long seed) {
        check(rig, kind, new Random(seed).nextInt(14 << 20) / kind.elementBytes, seed);
    }

    @Property(tries = 200, seed = "6")
    void copiesMoveExactlyTheRange(
            @ForAll HostKind kind, @ForAll @IntRange(max = 300) int count, @ForAll @IntRange(max = 9) int offset) {
        if (kind == HostKind.DIRECT_BYTES || kind == HostKind.DIRECT_FLOATS) {
            kind = HostKind.BYTES;
        }
        int size = count * kind.elementBytes;
        byte[] inArray = kind.held(noise(size + 16, 1));
        byte[] inBuffer = noise(size + 16, 2);
        Object array = kind.of(inArray);
        ByteBuffer buffer = TransferRig.direct(inBuffer);

        Transfers.copy("put", TransferRig.packed(array, 8), buffer, offset, size, false);
        System.arraycopy(inArray, 8, inBuffer, offset, size);
        assertArrayEquals(inBuffer, TransferRig.bytes(buffer));

        Transfers.copy("toArray", TransferRig.packed(array, 0), buffer, 16 - offset, size, true);
        System.arraycopy(inBuffer, 16 - offset, inArray, 0, size);
        assertArrayEquals(kind.held(inArray), kind.bytes(array, inArray.length));
    }

    /** A write, a read and a later read, each between ranges at random offsets. */
    static void check(TransferRig rig, HostKind kind, int count, long seed) {
        Random random = new Random(seed);
        int size = count * kind.elementBytes;
        int hostSize = size + 64;
        byte[] device = noise(size + 64, seed);
        CLMem buffer = rig.bufferOf(device);

        byte[] source = kind.held(noise(hostSize, seed + 1));
        int offset = random.nextInt(65);
        int hostOffset = random.nextInt(65) & -kind.elementBytes;
        writeRun(rig.queue, state(buffer), offset, kind.of(source), hostOffset, size, null, null);
        System.arraycopy(source, hostOffset, device, offset, size);
        assertArrayEquals(device, rig.contents(buffer), "written");

        for (boolean later : new boolean[] {false, true}) {
            byte[] expected = noise(hostSize, seed + 2);
            Object target = kind.of(expected);
            offset = random.nextInt(65);
            hostOffset = random.nextInt(65) & -kind.elementBytes;
            if (later) {
                LongBuffer event = LongBuffer.allocate(1);
                Runnable fill = readRunLater(rig.queue, state(buffer), offset, target, hostOffset, size, null, event);
                assertEquals(CL_COMPLETE, rig.outcome(event));
                fill.run();
            } else {
                readRun(rig.queue, state(buffer), offset, target, hostOffset, size, null);
            }
            System.arraycopy(device, offset, expected, hostOffset, size);
            assertArrayEquals(kind.held(expected), kind.bytes(target, hostSize), later ? "read later" : "read");
        }
        clReleaseMemObject(buffer);
    }

    /** For a JVM without {@code -Xcheck:jni}, under which arrays are copied another way. */
    public static void main(String[] arguments) {
        for (Route route : Route.values()) {
            try (TransferRig rig = new TransferRig(route)) {
                for (HostKind kind : HostKind.values()) {
                    check(rig, kind, route == Route.DEFAULT ? 5_000_001 / kind.elementBytes : 20_001, 7);
                    for (int seed = 0; seed < 5; seed++) {
                        TransferShapeTest.checkRect(rig, kind, 1000L * seed + kind.elementBytes);
                    }
                }
            }
        }
        System.out.println("moved");
    }
}
