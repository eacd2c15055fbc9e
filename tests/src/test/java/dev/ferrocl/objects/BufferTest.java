package dev.ferrocl.objects;

import static dev.ferrocl.ElementType.BYTE;
import static dev.ferrocl.ElementType.FLOAT;
import static dev.ferrocl.ElementType.INT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.Access;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.HostBuffer;
import dev.ferrocl.Kernel;
import dev.ferrocl.Range;
import dev.ferrocl.Rect;
import dev.ferrocl.SharedBuffer;
import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.testing.Expect;
import dev.ferrocl.testing.Rig;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class BufferTest extends OnDevice {
    record Triple(int a, int b, int c) {}

    private static int[] counting(int length) {
        return IntStream.range(0, length).toArray();
    }

    @Test
    void holdsEveryPrimitive() {
        assertArrayEquals(new byte[] {1, -2}, queue.read(cl.buffer(new byte[] {1, -2})));
        assertArrayEquals(new short[] {1, -2}, queue.read(cl.buffer(new short[] {1, -2})));
        assertArrayEquals(new char[] {'a', '\u20ac'}, queue.read(cl.buffer(new char[] {'a', '\u20ac'})));
        assertArrayEquals(new int[] {1, -2}, queue.read(cl.buffer(new int[] {1, -2})));
        assertArrayEquals(new long[] {1, -2}, queue.read(cl.buffer(new long[] {1, -2})));
        assertArrayEquals(new float[] {1, -2}, queue.read(cl.buffer(new float[] {1, -2})));
        assertArrayEquals(new double[] {1, -2}, queue.read(cl.buffer(new double[] {1, -2})));
    }

    @Test
    void movesEveryKindOfNioBufferFromPositionToLimit() {
        List<IntBuffer> kinds = List.of(
                IntBuffer.allocate(7).position(2).slice(),
                BufferUtils.createIntBuffer(5),
                ByteBuffer.allocateDirect(20).order(ByteOrder.BIG_ENDIAN).asIntBuffer(),
                ByteBuffer.allocate(20).asIntBuffer());
        for (IntBuffer host : kinds) {
            host.put(0, counting(5)).position(1).limit(4);
            assertArrayEquals(new int[] {1, 2, 3}, queue.read(cl.buffer(host)));
            assertArrayEquals(new int[] {1, 2, 3}, queue.read(cl.buffer(host.asReadOnlyBuffer())));
            DeviceBuffer<int[]> source = cl.buffer(new int[] {6, 7, 8, 9});
            queue.read(source, 1, host);
            assertEquals(1, host.position());
            assertEquals(
                    IntBuffer.wrap(new int[] {0, 7, 8, 9, 4}), host.duplicate().clear());
            assertEquals(6, queue.readAsync(source, 0, host).join().get(1));
            invalid(() -> queue.read(source, 0, host.asReadOnlyBuffer()), "read-only");
        }
        DeviceBuffer<int[]> ints = cl.buffer(INT, 2);
        queue.write(ints, 0, BufferUtils.createByteBuffer(8).putInt(0, 5).putInt(4, 6));
        assertArrayEquals(new int[] {5, 6}, queue.read(ints));
        invalid(() -> queue.write(ints, 0, ByteBuffer.allocate(8)), "BIG_ENDIAN");
        invalid(() -> queue.write(ints, 0, BufferUtils.createByteBuffer(5)), "5 bytes");
        invalid(() -> queue.write(ints, 0, FloatBuffer.allocate(2)), "float", "int");
    }

    @Test
    void movesPartsAndChecksTheirBounds() {
        DeviceBuffer<int[]> buffer = cl.buffer(new int[6]);
        queue.write(buffer, 2, counting(10), 7, 3);
        queue.write(buffer, 6, new int[0]);
        assertArrayEquals(new int[] {0, 7, 8}, queue.read(buffer, 1, 3));
        assertArrayEquals(new int[] {0, 8, 9, 0}, queue.read(buffer, 3, new int[4], 1, 2));
        assertArrayEquals(new int[0], queue.read(buffer, 6, 0));
        invalid(() -> queue.write(buffer, 4, new int[3]), "write: buffer has 6 elements");
        invalid(() -> queue.read(buffer, -1, 1), "offset -1");
        invalid(() -> queue.read(buffer, Long.MAX_VALUE, 2), "do not fit");
        invalid(() -> queue.read(buffer, 0, new int[2], 1, 2), "target has 2 elements");
        invalid(() -> cl.buffer(new int[0]), "length", "at least 1");
        invalid(() -> cl.buffer(INT, Long.MAX_VALUE), "at most");
        buffer.close();
        buffer.close();
        closed(() -> queue.read(buffer), "read: buffer", "released");
    }

    @Test
    void fillsAndCopies() {
        DeviceBuffer<float[]> a = cl.buffer(FLOAT, 4);
        DeviceBuffer<float[]> b = cl.buffer(FLOAT, 4);
        queue.fill(a, 1f);
        queue.fill(a, 1, 2, 5f);
        queue.copy(a, b);
        queue.copy(a, 1, b, 3, 1);
        assertArrayEquals(new float[] {1, 5, 5, 5}, queue.read(b));
        invalid(() -> queue.fill(a, 0), "Java int", "float");
        invalid(() -> queue.copy(a, 2, b, 0, 3), "source has 4");

        Triple zero = new Triple(0, 0, 0);
        Triple value = new Triple(1, 2, 3);
        DeviceBuffer<Triple[]> triples = cl.buffer(ElementType.of(Triple.class), 7);
        queue.fill(triples, zero);
        queue.fill(triples, 1, 5, value);
        assertArrayEquals(new Triple[] {zero, value, value, value, value, value, zero}, queue.read(triples));
    }

    @Test
    void slicesShareMemoryAndExplainAlignment() {
        int step = cl.device().sliceAlignmentBytes() / 4;
        DeviceBuffer<int[]> whole = cl.buffer(counting(4 * step));
        DeviceBuffer<int[]> part = whole.slice(step, 2L * step);
        queue.write(part, new int[] {-1});
        assertEquals(-1, queue.read(whole)[step]);
        invalid(() -> whole.slice(1, 1), "multiple of " + step + " elements", 4 * step + " bytes");
        invalid(() -> part.slice(step, step + 1), "do not fit");
        whole.close();
        assertArrayEquals(new int[] {2 * step, 2 * step + 1}, queue.read(part.slice(step, 2)));
    }

    @Test
    void movesRectsAsPlainLoopsDo() {
        Random random = new Random(5);
        for (int round = 0; round < 40; round++) {
            int[] size = random.ints(3, 1, 4).toArray();
            Place from = Place.random(random, size);
            Place to = Place.random(random, size);
            int[] source = random.ints(from.length()).toArray();
            int[] expected = new int[to.length()];
            for (int i = 0; i < size[0] * size[1] * size[2]; i++) {
                expected[to.index(i)] = source[from.index(i)];
            }
            try (DeviceBuffer<int[]> filled = cl.buffer(source);
                    DeviceBuffer<int[]> written = cl.buffer(new int[to.length()]);
                    DeviceBuffer<int[]> copied = cl.buffer(new int[to.length()])) {
                queue.write(written, to.rect(), source, from.rect());
                queue.copy(filled, from.rect(), copied, to.rect());
                assertArrayEquals(expected, queue.read(filled, from.rect(), new int[to.length()], to.rect()));
                assertArrayEquals(expected, queue.read(written));
                assertArrayEquals(expected, queue.read(copied));
            }
        }
    }

    private record Place(List<Integer> size, int x, int y, int z, int row, int rows) {
        static Place random(Random random, int[] size) {
            int x = random.nextInt(3);
            int y = random.nextInt(3);
            return new Place(
                    List.of(size[0], size[1], size[2]),
                    x,
                    y,
                    random.nextInt(2),
                    x + size[0] + random.nextInt(3),
                    y + size[1] + random.nextInt(3));
        }

        int length() {
            return row * rows * (z + size.get(2));
        }

        int index(int i) {
            int line = i / size.get(0);
            return ((z + line / size.get(1)) * rows + y + line % size.get(1)) * row + x + i % size.get(0);
        }

        Rect rect() {
            return Rect.of(size.get(0), size.get(1), size.get(2))
                    .at(x, y, z)
                    .inRowsOf(row)
                    .inSlicesOf(rows);
        }
    }

    @Test
    void refusesRectsThatDoNotFit() {
        DeviceBuffer<int[]> matrix = cl.buffer(counting(12));
        Rect two = Rect.of(2, 2);
        assertArrayEquals(
                new int[] {6, 7, 10, 11}, queue.read(matrix, two.at(2, 1).inRowsOf(4), new int[4], two));
        invalid(() -> queue.read(matrix, two.at(1, 0), new int[4], two), "inBuffer", "inRowsOf");
        invalid(() -> queue.read(matrix, two.at(0, 2).inRowsOf(4), new int[4], two), "12 elements");
        invalid(() -> queue.read(matrix, two, new int[3], two), "inArray", "3 elements");
        invalid(() -> queue.read(matrix, two, new int[4], Rect.of(4, 1)), "one size");
        invalid(() -> queue.read(matrix, Rect.of(1L << 32, 1L << 32), new int[4], two), "does not fit");
    }

    @Test
    void mapsAndEmptiesTheViewsOnClosing() {
        DeviceBuffer<int[]> buffer = cl.buffer(counting(4));
        HostBuffer<int[]> mapped = queue.map(buffer, 1, 2, Access.READ_WRITE);
        IntBuffer ints = mapped.ints();
        assertArrayEquals(new int[] {1, 2}, mapped.toArray());
        ints.put(0, 7);
        mapped.put(1, new int[] {8});
        invalid(mapped::floats, "holds int");
        mapped.close();
        mapped.close();
        assertArrayEquals(new int[] {0, 7, 8, 3}, queue.read(buffer));
        assertThrows(IndexOutOfBoundsException.class, () -> ints.get(0));
        assertEquals(0, ints.clear().remaining());
        closed(mapped::ints, "closed");
    }

    @Test
    void aMappingOutlivesItsBufferQueueAndContext() {
        int open = CL.openObjectCount();
        Context own = Context.create();
        CommandQueue second = own.newQueue();
        DeviceBuffer<int[]> buffer = own.buffer(counting(4));
        HostBuffer<int[]> early = second.map(buffer, 0, 2, Access.READ);
        HostBuffer<int[]> late = second.map(buffer, 2, 2, Access.READ);
        buffer.close();
        second.close();
        assertEquals(1, early.ints().get(1));
        early.close();
        own.close();
        assertEquals(3, late.ints().get(1));
        late.close();
        assertTrue(CL.openObjectCount() <= open);
    }

    @Test
    void transfersThroughPinnedMemory() {
        DeviceBuffer<float[]> device = cl.buffer(FLOAT, 3);
        FloatBuffer derived;
        try (HostBuffer<float[]> pinned = cl.pinnedBuffer(FLOAT, 3)) {
            pinned.put(0, new float[] {1, 2, 3});
            queue.write(device, 0, pinned.floats());
            queue.fill(device, 0, 1, 9f);
            queue.read(device, 0, pinned.floats());
            derived = pinned.floats().slice(0, 2);
        }
        assertEquals(FloatBuffer.wrap(new float[] {9, 2}), derived);
        invalid(() -> cl.pinnedBuffer(FLOAT, Integer.MAX_VALUE), "2 GiB");
    }

    @Test
    void kernelsFollowPointersInSharedMemory() {
        if (!cl.device().supportsSharedMemory()) {
            Expect.refused(UnsupportedOperationException.class, () -> cl.sharedBuffer(INT, 1), "shared virtual memory");
            return;
        }
        Kernel follow = cl.build("kernel void follow(global ulong* table) { *(global int*) table[0] += 1; }")
                .kernel("follow");
        SharedBuffer<int[]> value = cl.sharedBuffer(INT, 1);
        SharedBuffer<long[]> table = cl.sharedBuffer(ElementType.LONG, 1);
        try (HostBuffer<int[]> ints = queue.map(value, Access.WRITE);
                HostBuffer<long[]> pointers = queue.map(table, Access.WRITE)) {
            ints.ints().put(0, 41);
            pointers.longs().put(0, value.address());
        }
        follow.reach(value);
        queue.launch(follow, Range.of(1), table);
        IntBuffer view = queue.map(value, Access.READ).ints();
        assertEquals(42, view.get(0));
        invalid(() -> queue.launch(follow, Range.of(1), value), "table", "int[1]");
        value.close();
        table.close();
        assertEquals(0, view.capacity());
        closed(() -> queue.launch(follow, Range.of(1), table), "table", "freed");
    }

    @Test
    void borrowsButDoesNotAdoptWhatAlreadyHasAHandle() {
        CLMem raw = CL10.clCreateBuffer(cl.handle(), CL10.CL_MEM_COPY_HOST_PTR, Rig.ints(1, 2, 3), null);
        try (Context same = Context.borrow(cl.address());
                CommandQueue borrowed = CommandQueue.borrow(same, queue.address());
                DeviceBuffer<int[]> ints = DeviceBuffer.borrow(same, INT, raw.getPointer())) {
            assertArrayEquals(new int[] {1, 2, 3}, borrowed.read(ints));
            assertArrayEquals(new int[] {1, 2, 3}, queue.read(ints));
        }
        assertTrue(raw.isValid() && queue.isOpen() && cl.isOpen());
        invalid(() -> DeviceBuffer.adopt(cl, ElementType.LONG, raw.getPointer()), "12 bytes");
        invalid(() -> DeviceBuffer.adopt(cl, BYTE, raw.getPointer()), "already has an open handle");
        invalid(() -> CLMem.adopt(cl.handle(), raw.getPointer()), "already has an open handle");
        assertEquals(1, raw.getReferenceCount());
    }
}
