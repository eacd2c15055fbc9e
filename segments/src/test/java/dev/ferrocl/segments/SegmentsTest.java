package dev.ferrocl.segments;

import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static java.lang.foreign.ValueLayout.JAVA_INT;
import static java.lang.foreign.ValueLayout.JAVA_LONG;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.Access;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Kernel;
import dev.ferrocl.Range;
import dev.ferrocl.UserEvent;
import dev.ferrocl.opencl.OpenCLException;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class SegmentsTest {
    private final Context cl = Context.create();
    private final CommandQueue queue = cl.queue();

    /** Twelve bytes, which divide no piece size. */
    public record Triple(int a, int b, int c) {}

    @AfterEach
    void close() {
        cl.close();
    }

    @Test
    void nativeSegmentsGoBothWays() {
        try (Arena arena = Arena.ofConfined()) {
            DeviceBuffer<int[]> x = Segments.buffer(cl, ElementType.INT, arena.allocateFrom(JAVA_INT, 1, 2, 3, 4));
            Segments.write(
                    queue,
                    x,
                    1,
                    arena.allocateFrom(JAVA_INT, 7, 8, 9).asSlice(4).asReadOnly());
            Segments.write(queue, x, 4, arena.allocate(0));
            assertArrayEquals(new int[] {1, 8, 9, 4}, queue.read(x));

            MemorySegment target = arena.allocate(JAVA_INT, 4);
            Segments.read(queue, x, 2, target.asSlice(4, 8));
            assertArrayEquals(new int[] {0, 9, 4, 0}, target.toArray(JAVA_INT));
        }
    }

    @Test
    void heapSegmentsOfRecordsGoBothWaysInPieces() {
        int[] data = new Random(1).ints(3 * 1_500_000).toArray();
        DeviceBuffer<Triple[]> x = Segments.buffer(cl, ElementType.of(Triple.class), MemorySegment.ofArray(data));
        assertArrayEquals(data, queue.read(x.as(ElementType.INT)));
        int[] back = new int[data.length - 3];
        Segments.read(queue, x, 1, MemorySegment.ofArray(back));
        assertArrayEquals(Arrays.copyOfRange(data, 3, data.length), back);
    }

    @Test
    void transfersAndMapsPastTwoGibibytes() {
        long length = (1L << 28) + 1024;
        assumeTrue(cl.device().maxBufferBytes() >= length * Long.BYTES, "the device's largest buffer is too small");
        long[] marked = {0, (1L << 27) - 1, 1L << 27, (1L << 28) - 1, 1L << 28, length - 1};
        Kernel negate = cl.build("kernel void negate(global long *x, long i) { x[i] = -x[i]; }")
                .kernel("negate");
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment host = arena.allocate(JAVA_LONG, length);
            Arrays.stream(marked).forEach(i -> host.setAtIndex(JAVA_LONG, i, i + 1));
            DeviceBuffer<long[]> x = Segments.buffer(cl, ElementType.LONG, host);
            Arrays.stream(marked).forEach(i -> queue.launch(negate, Range.of(1), x, i));
            Segments.read(queue, x, 0, host);
            Arrays.stream(marked).forEach(i -> assertEquals(-i - 1, host.getAtIndex(JAVA_LONG, i)));

            try (MappedSegment mapped = Segments.map(queue, x, Access.READ_WRITE)) {
                assertEquals(-1, mapped.segment().mismatch(host));
                mapped.segment().setAtIndex(JAVA_LONG, length - 2, 42);
            }
            assertArrayEquals(new long[] {42, -length}, queue.read(x, length - 2, 2));
        }
    }

    @Test
    @SuppressWarnings("MustBeClosedChecker") // when the arena closes is what is tested
    void anArenaCannotCloseUnderAnAsynchronousTransfer() {
        DeviceBuffer<int[]> x = cl.buffer(ElementType.INT, 2);
        UserEvent gate = cl.userEvent();
        Arena sources = Arena.ofShared();
        Arena targets = Arena.ofShared();
        MemorySegment target = targets.allocate(JAVA_INT, 2);
        CompletableFuture<?> written = Segments.writeAsync(queue, x, 0, sources.allocateFrom(JAVA_INT, 5, 6), gate);
        CompletableFuture<MemorySegment> read = Segments.readAsync(queue, x, 0, target);
        assertThrows(IllegalStateException.class, sources::close);
        assertThrows(IllegalStateException.class, targets::close);

        gate.complete();
        // Oclgrind runs nothing unless it is waited for.
        queue.finish();
        written.join();
        assertSame(target, read.join());
        assertArrayEquals(new int[] {5, 6}, target.toArray(JAVA_INT));
        sources.close();
        targets.close();
    }

    @Test
    @SuppressWarnings("MustBeClosedChecker") // when the arena closes is what is tested
    void anArenaCannotCloseUnderABlockedRead() throws InterruptedException {
        DeviceBuffer<int[]> x = cl.buffer(new int[] {3});
        UserEvent gate = cl.userEvent();
        queue.waitFor(gate);
        Arena arena = Arena.ofShared();
        MemorySegment target = arena.allocate(JAVA_INT);
        Thread reader = Thread.ofPlatform().daemon().start(() -> Segments.read(queue, x, 0, target));
        eventually(
                "the read has begun",
                () -> Arrays.stream(reader.getStackTrace())
                        .anyMatch(frame -> frame.getClassName().equals(CommandQueue.class.getName())));
        assertThrows(IllegalStateException.class, arena::close);

        gate.complete();
        reader.join();
        assertEquals(3, target.get(JAVA_INT, 0));
        arena.close();
    }

    @Test
    void aFailedTransferLetsItsArenaGo() {
        DeviceBuffer<int[]> x = cl.buffer(new int[] {3});
        try (Arena arena = Arena.ofShared()) {
            MemorySegment segment = arena.allocate(JAVA_INT);
            UserEvent gate = cl.userEvent();
            CompletableFuture<?> read = Segments.readAsync(queue, x, 0, segment, gate);
            gate.close();
            assertInstanceOf(
                    OpenCLException.class,
                    assertThrows(CompletionException.class, read::join).getCause());

            x.close();
            refused(IllegalStateException.class, () -> Segments.read(queue, x, 0, segment), "released");
            refused(IllegalStateException.class, () -> Segments.writeAsync(queue, x, 0, segment), "released");
        }
    }

    @Test
    void closingTheContextEndsAWaitingTransfer() {
        try (Arena arena = Arena.ofShared()) {
            CompletableFuture<?> read =
                    Segments.readAsync(queue, cl.buffer(new int[] {3}), 0, arena.allocate(JAVA_INT), cl.userEvent());
            cl.close();
            assertInstanceOf(
                    OpenCLException.class,
                    assertThrows(CompletionException.class, read::join).getCause());
        }
    }

    @Test
    void aMappingEndsWithAllItsSlices() {
        DeviceBuffer<int[]> x = cl.buffer(new int[] {1, 2, 3});
        MappedSegment mapped = Segments.map(queue, x, 1, 2, Access.READ);
        MemorySegment slice = mapped.segment().asSlice(4);
        assertTrue(slice.isReadOnly());
        assertArrayEquals(new int[] {3}, slice.toArray(JAVA_INT));
        mapped.close();
        mapped.close();
        assertThrows(IllegalStateException.class, () -> slice.get(JAVA_INT, 0));
    }

    @Test
    void aMappingOutlivesItsQueueBufferAndContext() {
        DeviceBuffer<int[]> x = cl.buffer(new int[] {1, 2});
        CommandQueue other = cl.newQueue();
        try (MappedSegment mapped = Segments.map(other, x, Access.READ_WRITE)) {
            other.close();
            mapped.segment().set(JAVA_INT, 0, 9);
        }
        try (MappedSegment mapped = Segments.map(queue, x, Access.READ)) {
            cl.close();
            System.gc();
            assertArrayEquals(new int[] {9, 2}, mapped.segment().toArray(JAVA_INT));
        }
    }

    @Test
    void misuseIsRefusedBeforeAnythingMoves() {
        Class<IllegalArgumentException> invalid = IllegalArgumentException.class;
        DeviceBuffer<int[]> x = cl.buffer(new int[] {1, 2});
        MemorySegment one;
        try (Arena arena = Arena.ofConfined()) {
            one = arena.allocate(JAVA_INT);
            refused(invalid, () -> Segments.write(queue, x, 2, one), "Segments.write: buffer has 2 elements");
            refused(invalid, () -> Segments.write(queue, x, Long.MAX_VALUE, one), "do not fit");
            refused(invalid, () -> Segments.write(queue, x, 0, arena.allocate(6)), "data has 6 bytes");
            refused(invalid, () -> Segments.write(queue, x, 0, null), "data is null");
            refused(invalid, () -> Segments.read(queue, x, 0, one.asReadOnly()), "target is read-only");
            refused(invalid, () -> Segments.readAsync(queue, x, 0, one), "Arena.ofShared()");
            refused(invalid, () -> Segments.map(queue, x, 1, 2, Access.READ), "do not fit");
        }
        refused(IllegalStateException.class, () -> Segments.write(queue, x, 0, one), "arena that has been closed");
        assertArrayEquals(new int[] {1, 2}, queue.read(x));
    }
}
