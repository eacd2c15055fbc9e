package dev.ferrocl.internal;

import static dev.ferrocl.internal.TransferRig.after;
import static dev.ferrocl.internal.TransferRig.direct;
import static dev.ferrocl.internal.TransferRig.noise;
import static dev.ferrocl.internal.TransferRig.readRun;
import static dev.ferrocl.internal.TransferRig.readRunLater;
import static dev.ferrocl.internal.TransferRig.state;
import static dev.ferrocl.internal.TransferRig.writeRun;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.clCreateUserEvent;
import static dev.ferrocl.opencl.CL11.clSetUserEventStatus;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.internal.TransferRig.Route;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.testing.ChildJvm;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Transfers among other commands, threads and user events, on a real driver. */
class TransferOrderTest {
    private static final int SIZE = 5 * TransferRig.LANE_BYTES + 17;

    @ParameterizedTest
    @EnumSource
    void anArrayIsTakenAtTheCallEvenBehindAUserEvent(Route route) {
        try (TransferRig rig = new TransferRig(route)) {
            CLMem first = rig.rig.buffer(SIZE);
            CLMem second = rig.rig.buffer(SIZE);
            CLEvent gate = clCreateUserEvent(rig.rig.context, null);
            byte[] data = noise(SIZE, 1);

            rig.write(first, data, SIZE, after(gate));
            System.arraycopy(noise(SIZE, 2), 0, data, 0, SIZE);
            LongBuffer behind = rig.write(second, data, SIZE, null);
            Arrays.fill(data, (byte) 0);
            ok(clSetUserEventStatus(gate, CL_COMPLETE));

            assertEquals(CL_COMPLETE, rig.outcome(behind));
            assertArrayEquals(noise(SIZE, 1), rig.contents(first));
            assertArrayEquals(noise(SIZE, 2), rig.contents(second));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aFailedUserEventFailsTransfersAndLeaksNothing(Route route) {
        try (TransferRig rig = new TransferRig(route)) {
            CLMem buffer = rig.bufferOf(noise(SIZE, 1));
            CLEvent gate = clCreateUserEvent(rig.rig.context, null);
            LongBuffer written = rig.write(buffer, noise(SIZE, 2), SIZE, after(gate));
            LongBuffer read = LongBuffer.allocate(1);
            byte[] target = new byte[SIZE];
            readRunLater(rig.queue, state(buffer), 0, target, 0, SIZE, after(gate), read);
            ok(clSetUserEventStatus(gate, -1));

            assertTrue(rig.outcome(written) < 0);
            assertTrue(rig.outcome(read) < 0);
            assertThrows(OpenCLException.class, () -> rig.read(buffer, target, SIZE, after(gate)));
            assertArrayEquals(new byte[SIZE], target);
        }
        eventually("the snapshots are freed", () -> {
            System.gc();
            return Snapshot.liveBytes() == 0;
        });
    }

    @ParameterizedTest
    @EnumSource
    void eventsOrderTransfersOnAnOutOfOrderQueue(Route route) {
        try (TransferRig rig = new TransferRig(route)) {
            long outOfOrder =
                    rig.rig.device.getInfoLong(CL_DEVICE_QUEUE_PROPERTIES) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
            assumeTrue(outOfOrder != 0, "the device has no out-of-order queues");
            Resource queue = state(clCreateCommandQueue(rig.rig.context, rig.rig.device, outOfOrder, null));
            Resource buffer = state(rig.rig.buffer(SIZE));
            for (int round = 0; round < 20; round++) {
                LongBuffer first = LongBuffer.allocate(1);
                LongBuffer second = LongBuffer.allocate(1);
                byte[] result = new byte[SIZE];
                writeRun(queue, buffer, 0, direct(noise(SIZE, -round)), 0, SIZE, null, first);
                writeRun(queue, buffer, 0, noise(SIZE, round + 1), 0, SIZE, first, second);
                readRun(queue, buffer, 0, result, 0, SIZE, second);
                assertArrayEquals(noise(SIZE, round + 1), result);
            }
        }
    }

    @ParameterizedTest
    @EnumSource
    void moreThreadsThanLanesKeepTheirDataApart(Route route) throws Exception {
        int threads = Staging.MOST_LANES + 2;
        ExecutorService executor = Executors.newFixedThreadPool(threads);
        try (TransferRig rig = new TransferRig(route)) {
            assumeFalse(Quirk.SYNCHRONOUS.affects(rig.queue), "the driver is not thread-safe");
            byte[] shared = new byte[threads * SIZE];
            List<Callable<Void>> jobs = new ArrayList<>();
            for (int i = 0; i < threads; i++) {
                int index = i;
                CLCommandQueue queue =
                        i % 2 == 0 ? rig.rig.queue : clCreateCommandQueue(rig.rig.context, rig.rig.device, 0, null);
                Resource buffer = state(rig.rig.buffer(SIZE));
                jobs.add(() -> {
                    for (int round = 0; round < 15; round++) {
                        byte[] data = noise(SIZE, 100L * index + round);
                        writeRun(state(queue), buffer, 0, data, 0, SIZE, null, null);
                        readRun(state(queue), buffer, 0, shared, (long) index * SIZE, SIZE, null);
                        assertArrayEquals(data, Arrays.copyOfRange(shared, index * SIZE, (index + 1) * SIZE));
                    }
                    return null;
                });
            }
            for (Future<Void> job : executor.invokeAll(jobs)) {
                job.get();
            }
        } finally {
            executor.shutdown();
        }
    }

    @Test
    void arraysMoveInCriticalSectionsAndTheHelpersLetTheJvmExit() {
        ChildJvm.of(TransferDataTest.class)
                .withoutJniChecks()
                .run()
                .assertSuccess()
                .assertPrinted("moved");
    }

    @Test
    void badRangesAreRefusedBeforeAnythingMoves() {
        try (TransferRig rig = new TransferRig(Route.STAGED)) {
            CLMem buffer = rig.bufferOf(noise(SIZE, 1));
            Resource mem = state(buffer);
            Class<IllegalArgumentException> bad = IllegalArgumentException.class;
            byte[] data = new byte[SIZE];

            refused(bad, () -> writeRun(rig.queue, mem, 1, data, 0, SIZE, null, null), "write: buffer has " + SIZE);
            refused(bad, () -> writeRun(rig.queue, mem, Long.MAX_VALUE, data, 0, 8, null, null), "buffer has");
            refused(bad, () -> writeRun(rig.queue, mem, 0, data, 1, SIZE, null, null), "array needs");
            refused(bad, () -> writeRun(rig.queue, mem, 0, data, Long.MAX_VALUE, 8, null, null), "overflows");
            refused(bad, () -> readRun(rig.queue, mem, 0, data, -1, 8, null), "read: hostOffsetBytes");
            refused(bad, () -> rig.write(buffer, data, -1, null), "sizeBytes must not be negative");
            refused(bad, () -> rig.write(buffer, new int[4], 6, null), "elements of 4 bytes");
            refused(bad, () -> rig.write(buffer, new Integer[4], 4, null), "array of primitives");
            refused(bad, () -> rig.write(buffer, ByteBuffer.allocate(8), 8, null), "Java heap");
            refused(bad, () -> rig.write(buffer, direct(data).position(1), SIZE, null), "needs " + SIZE);
            refused(bad, () -> rig.read(buffer, direct(data).asReadOnlyBuffer(), 8, null), "read-only");
            refused(
                    bad,
                    () -> Transfers.copy("toArray", TransferRig.packed(data, 0), direct(data), 1, SIZE, true),
                    "toArray: buffer needs");
            refused(
                    bad,
                    () -> Transfers.copy(
                            "put", TransferRig.packed(data, 0), direct(data).asReadOnlyBuffer(), 0, 8, false),
                    "read-only");
            assertArrayEquals(noise(SIZE, 1), rig.contents(buffer));

            ok(clReleaseMemObject(buffer));
            refused(IllegalStateException.class, () -> rig.write(buffer, data, 8, null), "buffer has been released");
        }
    }
}
