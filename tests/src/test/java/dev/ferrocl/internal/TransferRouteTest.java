package dev.ferrocl.internal;

import static dev.ferrocl.internal.TransferRig.direct;
import static dev.ferrocl.internal.TransferRig.noise;
import static dev.ferrocl.internal.TransferRig.readRunLater;
import static dev.ferrocl.internal.TransferRig.state;
import static dev.ferrocl.internal.TransferRig.writeRun;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.CL_DEVICE_HOST_UNIFIED_MEMORY;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.internal.TransferRig.Route;
import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Execution;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import dev.ferrocl.testing.Expect;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Which commands a transfer becomes, and what happens when the driver is slow or fails. */
@Scripted
class TransferRouteTest {
    private static final int MIB = 1 << 20;
    private static final int SIZE = 3 * TransferRig.LANE_BYTES + 17;

    private static TransferRig open(Route route, Platform platform) {
        CL.create();
        return new TransferRig(
                route,
                CLPlatform.getPlatforms().stream()
                        .filter(it -> it.getInfoString(CL_PLATFORM_NAME).equals(platform.platformName()))
                        .findFirst()
                        .orElseThrow()
                        .getDevices(CL_DEVICE_TYPE_ALL)
                        .get(0));
    }

    private static TransferRig open(Route route) {
        return open(route, Platform.FULL);
    }

    private static TransferRig discrete() {
        TransferRig rig = newDiscrete();
        assertTrue(Staging.hasPaid(rig.queue.context(), TransferTuning.MEASURED.pinAfterBytes()));
        return rig;
    }

    private static TransferRig newDiscrete() {
        ScriptedDriver.overrideInfoInt("clGetDeviceInfo", CL_DEVICE_HOST_UNIFIED_MEMORY, 0);
        return open(Route.DEFAULT);
    }

    private static int calls(String function) {
        return ScriptedDriver.calls(function).size();
    }

    @AfterEach
    void nothingOutlivesTheContext() {
        ScriptedDriver.stopFailing();
        eventually("the driver's objects are released", () -> {
            ScriptedDriver.runCommands();
            return ScriptedDriver.liveObjects().isEmpty();
        });
    }

    @Test
    void sharedMemoryMapsLargeArraysOnly() {
        try (TransferRig rig = open(Route.DEFAULT)) {
            CLMem buffer = rig.rig.buffer(MIB);
            rig.write(buffer, new byte[64], 64, null);
            rig.write(buffer, direct(new byte[MIB]), MIB, null);
            assertEquals(List.of(2, 0), List.of(calls("clEnqueueWriteBuffer"), calls("clEnqueueMapBuffer")));

            rig.write(buffer, new byte[MIB], MIB, null);
            rig.read(buffer, new byte[MIB], MIB, null);
            assertEquals(List.of(2, 2), List.of(calls("clEnqueueWriteBuffer"), calls("clEnqueueMapBuffer")));
            assertEquals(List.of(0, 2), List.of(calls("clEnqueueReadBuffer"), calls("clEnqueueUnmapMemObject")));
        }
    }

    @Test
    void aDiscreteDeviceGetsChunksThroughPinnedMemoryThatNoReportLists() {
        try (TransferRig rig = discrete()) {
            CLMem buffer = rig.rig.buffer(4 * MIB);
            List<Resource> open = Leaks.open();
            writeRun(rig.queue, state(buffer), 0, noise(4 * MIB, 1), 0, 4 * MIB, null, null);
            ByteBuffer target = direct(new byte[4 * MIB]);
            rig.read(buffer, target, 4 * MIB, null);

            assertArrayEquals(noise(4 * MIB, 1), TransferRig.bytes(target));
            assertEquals(List.of(4, 4), List.of(calls("clEnqueueWriteBuffer"), calls("clEnqueueReadBuffer")));
            assertEquals(
                    CL_MEM_ALLOC_HOST_PTR,
                    ScriptedDriver.lastCall("clCreateBuffer").value("flags"));
            assertEquals(open, Leaks.open());
        }
    }

    @Test
    void nothingIsPinnedUntilEnoughHasMovedToPayForIt() {
        try (TransferRig rig = newDiscrete()) {
            CLMem buffer = rig.rig.buffer(4 * MIB);
            for (long moved = 4 * MIB; moved < TransferTuning.MEASURED.pinAfterBytes(); moved += 4 * MIB) {
                rig.read(buffer, new byte[4 * MIB], 4 * MIB, null);
            }
            assertEquals(1, calls("clCreateBuffer"));
            rig.read(buffer, new byte[4 * MIB], 4 * MIB, null);
            assertEquals(2, calls("clCreateBuffer"));
        }
    }

    @Test
    void mappedMemoryAndProfiledWritesGoAsOneCommand() {
        try (TransferRig rig = discrete()) {
            CLMem buffer = rig.rig.buffer(4 * MIB);
            CLMem pinned = clCreateBuffer(rig.rig.context, CL_MEM_ALLOC_HOST_PTR, 4 * MIB, null);
            ByteBuffer view =
                    clEnqueueMapBuffer(rig.rig.queue, pinned, CL_TRUE, CL_MAP_WRITE, 0, 4 * MIB, null, null, null);
            assertEquals(CL_COMPLETE, rig.outcome(rig.write(buffer, view, 4 * MIB, null)));
            ok(clEnqueueUnmapMemObject(rig.rig.queue, pinned, view, null, null));
            assertEquals(1, calls("clEnqueueWriteBuffer"));

            Resource timed =
                    state(clCreateCommandQueue(rig.rig.context, rig.rig.device, CL_QUEUE_PROFILING_ENABLE, null));
            writeRun(timed, state(buffer), 0, new byte[4 * MIB], 0, 4 * MIB, null, LongBuffer.allocate(1));
            assertEquals(2, calls("clEnqueueWriteBuffer"));
        }
    }

    @Test
    void aContextPinsLessThan64Mib() {
        try (TransferRig rig = discrete()) {
            List<Lane> lanes = Stream.generate(() -> Staging.lease((QueueState) rig.queue, false, Patience.BRIEF))
                    .limit(100)
                    .takeWhile(Objects::nonNull)
                    .toList();
            long pinnedBytes = ScriptedDriver.calls("clCreateBuffer").stream()
                    .mapToLong(it -> it.value("size"))
                    .sum();
            assertTrue(pinnedBytes > 0 && pinnedBytes < 64 * MIB, () -> pinnedBytes + " bytes");

            TransferDataTest.check(rig, HostKind.BYTES, MIB, 1);
            lanes.forEach(Lane::putBack);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"MAPPED", "STAGED"})
    void aWriteDoesNotWaitForAStuckDevice(Route route) {
        try (TransferRig rig = open(route)) {
            CLMem buffer = rig.rig.buffer(SIZE);
            rig.outcome(rig.write(buffer, new byte[SIZE], SIZE, null));
            ScriptedDriver.execution(Execution.HELD);
            byte[] data = noise(SIZE, 1);
            LongBuffer written = rig.write(buffer, data, SIZE, null);
            Arrays.fill(data, (byte) 0);

            ScriptedDriver.execution(Execution.IMMEDIATE);
            ScriptedDriver.runCommands();
            assertEquals(CL_COMPLETE, rig.outcome(written));
            assertArrayEquals(noise(SIZE, 1), rig.contents(buffer));
        }
    }

    @Test
    void aDirectBufferIsNotStagedBeforeAnEarlierReadHasFilledIt() {
        try (TransferRig rig = open(Route.STAGED)) {
            CLMem source = rig.bufferOf(noise(SIZE, 1));
            CLMem target = rig.rig.buffer(SIZE);
            ByteBuffer between = direct(new byte[SIZE]);
            ScriptedDriver.execution(Execution.ON_WAIT);
            readRunLater(rig.queue, state(source), 0, between, 0, SIZE, null, LongBuffer.allocate(1));
            rig.write(target, between, SIZE, null);
            assertArrayEquals(noise(SIZE, 1), rig.contents(target));
        }
    }

    @Test
    void laterReadsKeepTheirDataButNotEveryLane() {
        int size = TransferRig.LANE_BYTES;
        try (TransferRig rig = open(Route.STAGED)) {
            CLMem buffer = rig.rig.buffer(size);
            byte[][] results = new byte[2 * Staging.MOST_LANES][size];
            List<Runnable> fills = new ArrayList<>();
            for (int i = 0; i < results.length; i++) {
                ScriptedDriver.clearCalls();
                rig.write(buffer, noise(size, i), size, null);
                assertEquals(4, calls("clEnqueueWriteBuffer"));
                LongBuffer event = LongBuffer.allocate(1);
                fills.add(readRunLater(rig.queue, state(buffer), 0, results[i], 0, size, null, event));
                assertEquals(CL_COMPLETE, rig.outcome(event));
            }
            // The first is never run, and its lane must still be freed.
            for (int i = 1; i < results.length; i++) {
                fills.get(i).run();
                assertArrayEquals(noise(size, i), results[i]);
            }
            WeakReference<Runnable> dropped = new WeakReference<>(fills.remove(0));
            Expect.collected("the fill", dropped);
        }
    }

    @Test
    void pinnedMemoryOutlivesTheContextUntilItsCommandsEnd() {
        try (TransferRig rig = open(Route.STAGED)) {
            CLMem buffer = rig.rig.buffer(1024);
            rig.outcome(rig.write(buffer, new byte[1024], 1024, null));
            ScriptedDriver.execution(Execution.HELD);
            rig.write(buffer, new byte[1024], 1024, null);
        }
        assertEquals(0, calls("clEnqueueUnmapMemObject"));
        ScriptedDriver.execution(Execution.IMMEDIATE);
        ScriptedDriver.runCommands();
        eventually("the lane is unmapped", () -> calls("clEnqueueUnmapMemObject") == 1);
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAIN", "MAPPED", "STAGED"})
    void everyRouteWorksOnOpenCl11AndWithLateExecution(Route route) {
        ScriptedDriver.execution(Execution.ON_FLUSH);
        try (TransferRig rig = open(route, Platform.LEGACY)) {
            for (HostKind kind : HostKind.values()) {
                TransferDataTest.check(rig, kind, 0, 1);
                TransferDataTest.check(rig, kind, 5000, 2);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "MAPPED,clEnqueueMapBuffer",
        "STAGED,clEnqueueMapBuffer",
        "STAGED,clCreateBuffer",
        "STAGED,clCreateCommandQueue"
    })
    void aRouteThatTheDriverRefusesGivesWayToThePlainOne(Route route, String function) {
        try (TransferRig rig = open(route)) {
            CLMem buffer = rig.rig.buffer(SIZE);
            ScriptedDriver.failAlways(function, CL_OUT_OF_RESOURCES);
            byte[] result = new byte[SIZE];
            rig.write(buffer, noise(SIZE, 1), SIZE, null);
            rig.read(buffer, result, SIZE, null);
            assertArrayEquals(noise(SIZE, 1), result);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "PLAIN,clEnqueueWriteBuffer,1",
        "PLAIN,clEnqueueReadBuffer,1",
        "MAPPED,clEnqueueUnmapMemObject,1",
        "MAPPED,clEnqueueUnmapMemObject,2",
        "STAGED,clEnqueueWriteBuffer,6",
        "STAGED,clEnqueueReadBuffer,6"
    })
    void aRefusedCommandThrowsAndTheNextTransferWorks(Route route, String function, int nth) {
        try (TransferRig rig = open(route)) {
            CLMem buffer = rig.rig.buffer(SIZE);
            ScriptedDriver.failNth(function, nth, CL_OUT_OF_RESOURCES);
            OpenCLException thrown = assertThrows(OpenCLException.class, () -> {
                rig.write(buffer, new byte[SIZE], SIZE, null);
                rig.read(buffer, new byte[SIZE], SIZE, null);
            });
            assertEquals(CL_OUT_OF_RESOURCES, thrown.errorCode());
            TransferDataTest.check(rig, HostKind.BYTES, SIZE, 1);
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"PLAIN", "MAPPED", "STAGED"})
    void aCommandThatFailsOnTheDeviceFailsTheWholeTransfer(Route route) {
        try (TransferRig rig = open(route)) {
            CLMem buffer = rig.bufferOf(noise(SIZE, 1));
            byte[] target = new byte[SIZE];
            rig.read(buffer, new byte[SIZE], SIZE, null);

            ScriptedDriver.failNextCommand(CL_OUT_OF_RESOURCES);
            assertThrows(OpenCLException.class, () -> rig.read(buffer, target, SIZE, null));
            assertArrayEquals(new byte[SIZE], target);
        }
        // A new context, since the old one's upkeep could enqueue the command that fails.
        eventually("the context is gone", () -> ScriptedDriver.liveObjects().isEmpty());
        try (TransferRig rig = open(route)) {
            CLMem buffer = rig.rig.buffer(SIZE);
            byte[] target = new byte[SIZE];
            rig.read(buffer, target, SIZE, null);

            ScriptedDriver.failNextCommand(CL_OUT_OF_RESOURCES);
            int status;
            try {
                status = rig.outcome(rig.write(buffer, target, SIZE, null));
            } catch (OpenCLException failure) {
                status = failure.errorCode();
            }
            assertTrue(status < 0);
        }
    }
}
