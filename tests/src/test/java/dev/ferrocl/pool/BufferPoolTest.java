package dev.ferrocl.pool;

import static dev.ferrocl.ElementType.INT;
import static dev.ferrocl.testing.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ferrocl.BufferPool;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.Kernel;
import dev.ferrocl.Launch;
import dev.ferrocl.Range;
import dev.ferrocl.UserEvent;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLMem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A pool on a real driver. */
class BufferPoolTest {
    private final Context cl = Context.create();
    private final BufferPool pool = BufferPool.create(cl);

    @BeforeEach
    void needsAPoolThatKeeps() {
        assumeFalse(cl.device().platformName().equals("Oclgrind"), "a pool keeps nothing on Oclgrind");
    }

    @AfterEach
    void close() {
        cl.close();
    }

    private static int[] all(int length, int value) {
        int[] values = new int[length];
        Arrays.fill(values, value);
        return values;
    }

    @Test
    void memoryIsReusedButTheOldBufferStaysClosed() {
        Kernel mark = cl.build("kernel void mark(global int* x) { x[get_global_id(0)] = 7; }")
                .kernel("mark");
        DeviceBuffer<int[]> old = pool.buffer(INT, 1000);
        CLMem oldHandle = old.handle();
        long address = old.address();
        Launch launch = mark.bind(Range.of(1000), old);
        cl.queue().launch(launch);
        cl.queue().finish();
        old.close();

        DeviceBuffer<int[]> fresh = pool.buffer(INT, 990);
        for (int tries = 0; fresh.address() != address && tries < 1000; tries++) {
            cl.queue().finish();
            fresh = pool.buffer(INT, 990);
        }
        assertEquals(address, fresh.address());
        cl.queue().write(fresh, all(990, 1));
        old.close();
        refused(IllegalStateException.class, () -> cl.queue().read(old), "released");
        refused(IllegalStateException.class, () -> cl.queue().launch(launch), "released");
        refused(IllegalStateException.class, () -> CL10.clReleaseMemObject(oldHandle), "released");
        assertArrayEquals(all(990, 1), cl.queue().read(fresh));
    }

    @Test
    void aBufferBehindAUserEventIsNotLentAgain() {
        CommandQueue held = cl.newQueue();
        DeviceBuffer<int[]> first = pool.buffer(INT, 64);
        held.write(first, all(64, 1));
        UserEvent gate = cl.userEvent();
        CompletableFuture<int[]> result = held.readAsync(first, gate);
        first.close();

        cl.queue().write(pool.buffer(INT, 64), all(64, 2));
        cl.queue().finish();
        gate.complete();
        assertArrayEquals(all(64, 1), result.join());
    }

    @Test
    void slicesKeepTheirMemory() {
        DeviceBuffer<int[]> whole = pool.buffer(INT, 64);
        cl.queue().write(whole, all(64, 1));
        DeviceBuffer<int[]> part = whole.slice(0, 32);
        whole.close();
        DeviceBuffer<int[]> smaller = part.slice(0, 16);
        part.close();
        cl.queue().finish();

        cl.queue().write(pool.buffer(INT, 64), all(64, 2));
        assertArrayEquals(all(16, 1), cl.queue().read(smaller));
    }

    @Test
    void threadsAndQueuesNeverShareALoan() {
        IntStream.range(0, 4).parallel().forEach(thread -> {
            CommandQueue queue = cl.newQueue();
            List<CompletableFuture<int[]>> results = new ArrayList<>();
            for (int round = 0; round < 100; round++) {
                try (DeviceBuffer<int[]> buffer = pool.buffer(INT, 4096)) {
                    queue.write(buffer, all(4096, 100 * thread + round));
                    results.add(queue.readAsync(buffer));
                }
            }
            for (int round = 0; round < 100; round++) {
                assertArrayEquals(
                        all(4096, 100 * thread + round), results.get(round).join());
            }
        });
    }

    @Test
    void buffersOutliveTheirPool() {
        DeviceBuffer<int[]> buffer = pool.buffer(INT, 4);
        pool.buffer(INT, 4).close();
        pool.close();
        cl.queue().write(buffer, all(4, 3));
        assertArrayEquals(all(4, 3), cl.queue().read(buffer));
        buffer.close();
        assertEquals(0, pool.spareBytes());
        refused(IllegalStateException.class, () -> pool.buffer(INT, 4), "the pool has been closed");
    }

    @Test
    void badArgumentsAreRefused() {
        Class<IllegalArgumentException> bad = IllegalArgumentException.class;
        refused(bad, () -> pool.buffer(INT, 0), "BufferPool.buffer: length");
        refused(bad, () -> pool.buffer(INT, Long.MAX_VALUE), "at most");
        refused(bad, () -> BufferPool.create(cl, -1, Duration.ZERO), "maxSpareBytes");
        refused(bad, () -> BufferPool.create(cl, 1, Duration.ofSeconds(-1)), "idleTime");
        refused(bad, () -> cl.queue().write(pool.buffer(INT, 3), new int[4]), "has 3 elements");
    }
}
