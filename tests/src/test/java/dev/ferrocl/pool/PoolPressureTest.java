package dev.ferrocl.pool;

import static dev.ferrocl.ElementType.BYTE;
import static dev.ferrocl.opencl.CL10.CL_MEM_OBJECT_ALLOCATION_FAILURE;
import static dev.ferrocl.testing.Expect.eventually;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrocl.BufferPool;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Execution;
import dev.ferrocl.scripted.ScriptedDriver.Kind;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import java.time.Duration;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** When a pool asks the driver for memory, and when it gives it back. */
@Scripted
class PoolPressureTest {
    private static final int SIZE = 4096;

    private Context cl;
    private BufferPool pool;

    @BeforeEach
    void open() {
        cl = Context.create(Device.best(it -> it.platformName().equals(Platform.FULL.platformName())));
        pool = BufferPool.create(cl, 3 * SIZE, Duration.ofDays(1));
    }

    @AfterEach
    void closingTheContextFreesEverything() {
        cl.close();
        eventually("the driver's objects are released", () -> {
            ScriptedDriver.runCommands();
            return ScriptedDriver.liveObjects().isEmpty();
        });
    }

    private static int allocations() {
        return ScriptedDriver.calls("clCreateBuffer").size();
    }

    private void useAtOnce(int buffers) {
        Stream.generate(() -> pool.buffer(BYTE, SIZE)).limit(buffers).toList().forEach(DeviceBuffer::close);
    }

    @Test
    void aLoopNeedsTwoBuffersEvenIfMarkersAreSlow() {
        ScriptedDriver.execution(Execution.ON_WAIT);
        for (int round = 0; round < 50; round++) {
            try (DeviceBuffer<byte[]> buffer = pool.buffer(BYTE, SIZE - round)) {
                cl.queue().fill(buffer, (byte) 1);
                cl.queue().read(buffer);
            }
        }
        assertEquals(2, allocations());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aBufferWaitsForItsCommandsOnAnyQueue(boolean queueIsClosed) {
        cl.queue().finish();
        CommandQueue other = cl.newQueue();
        ScriptedDriver.execution(Execution.HELD);
        try (DeviceBuffer<byte[]> buffer = pool.buffer(BYTE, SIZE)) {
            other.fill(buffer, (byte) 1);
        }
        if (queueIsClosed) {
            other.close();
        }
        pool.buffer(BYTE, SIZE);
        assertEquals(2, allocations());

        ScriptedDriver.runCommands();
        pool.buffer(BYTE, SIZE);
        assertEquals(2, allocations());
    }

    @Test
    void aFailedMarkerProvesNothing() {
        try (DeviceBuffer<byte[]> buffer = pool.buffer(BYTE, SIZE)) {
            cl.queue().fill(buffer, (byte) 1);
        }
        ScriptedDriver.failNextCommand(-9999);
        pool.buffer(BYTE, SIZE);
        assertEquals(2, allocations());
        pool.buffer(BYTE, SIZE);
        assertEquals(2, allocations());
    }

    @Test
    void aBufferThatOtherCodeStillHoldsIsNotLentAgain() {
        DeviceBuffer<byte[]> buffer = pool.buffer(BYTE, SIZE);
        long address = buffer.address();
        buffer.close();
        DeviceBuffer.borrow(cl, BYTE, address);
        pool.buffer(BYTE, SIZE);
        assertEquals(2, allocations());
    }

    @Test
    void itKeepsNoMoreThanItsLimit() {
        useAtOnce(5);
        pool.buffer(BYTE, 4 * SIZE).close();
        assertEquals(3 * SIZE, pool.spareBytes());
        assertEquals(3, ScriptedDriver.liveObjects(Kind.MEM));
        pool.trim();
        assertEquals(0, ScriptedDriver.liveObjects(Kind.MEM));
    }

    @Test
    void idleMemoryGoesBack() {
        pool = BufferPool.create(cl, 3 * SIZE, Duration.ofMillis(20));
        useAtOnce(2);
        eventually("the spare buffers are released", () -> ScriptedDriver.liveObjects(Kind.MEM) == 0);
        assertEquals(0, pool.spareBytes());
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aFailedAllocationEmptiesThePoolAndIsTriedAgain(boolean pooled) {
        useAtOnce(2);
        ScriptedDriver.failNext("clCreateBuffer", CL_MEM_OBJECT_ALLOCATION_FAILURE);
        DeviceBuffer<byte[]> buffer = pooled ? pool.buffer(BYTE, 2 * SIZE) : cl.buffer(BYTE, 2 * SIZE);
        assertEquals(2 * SIZE, buffer.length());
        assertEquals(1, ScriptedDriver.liveObjects(Kind.MEM));

        ScriptedDriver.failNext("clCreateBuffer", CL_MEM_OBJECT_ALLOCATION_FAILURE);
        assertThrows(OpenCLException.class, () -> pool.buffer(BYTE, SIZE));
    }

    @Test
    void aCommandThatFindsMemoryShortEmptiesThePool() {
        DeviceBuffer<byte[]> buffer = cl.buffer(BYTE, SIZE);
        useAtOnce(2);
        ScriptedDriver.failNext("clEnqueueFillBuffer", CL_MEM_OBJECT_ALLOCATION_FAILURE);
        assertThrows(OpenCLException.class, () -> cl.queue().fill(buffer, (byte) 1));
        assertEquals(1, ScriptedDriver.liveObjects(Kind.MEM));
    }
}
