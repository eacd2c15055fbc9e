package dev.ferrocl.objects;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrocl.Access;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.HostBuffer;
import dev.ferrocl.Kernel;
import dev.ferrocl.Local;
import dev.ferrocl.Program;
import dev.ferrocl.Range;
import java.nio.IntBuffer;
import java.nio.ReadOnlyBufferException;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

/** Mistakes that a driver accepts, and answers with wrong numbers. */
class NewcomerTest extends OnDevice {
    record Item(float mass, int id) {}

    record Swapped(int id, float mass) {}

    record Pair(Item first, Swapped second) {}

    record Flat(float x, float y, float z, float unused, int id, int a, int b, int c) {}

    private final Range one = Range.of(1);
    private Program program;

    @BeforeAll
    void build() {
        program = cl.build("""
            typedef struct { float mass; int id; } Item;
            typedef struct { Item items[2]; } Pair;
            typedef struct { float3 position; int id; } Body;
            kernel void add(global Item *all, Item more) { all->id += more.id; }
            typedef long wide;
            kernel void store(global long *out, wide value) { *out = value; }
            kernel void pairs(global Pair *all) { all->items[1].id = 1; }
            kernel void bodies(global Body *all) { all->id = all->position.z; }
            kernel void points(global float3 *all, local float3 *spare) { all[1].x = 7; }
            """);
    }

    @Test
    void aRecordWithItsMembersInAnotherOrderIsRefused() {
        Kernel add = program.kernel("add");
        Item item = new Item(1, 2);
        DeviceBuffer<Item[]> items = cl.buffer(new Item[] {item});
        queue.launch(add, one, items, item);
        invalid(() -> queue.launch(add, one, items, new Swapped(2, 1)), "argument 1", "mass at byte 0", "Swapped");
        invalid(() -> queue.launch(add, one, items.as(ElementType.of(Swapped.class)), item), "argument 0", "mass");
        invalid(() -> queue.launch(program.kernel("pairs"), one, cl.buffer(ElementType.of(Pair.class), 1)), "items[2]");
        assertEquals(new Item(1, 4), queue.read(items)[0]);
    }

    @Test
    void aTypedefOfAPointersSizeIsAValue() {
        Kernel store = program.kernel("store");
        DeviceBuffer<long[]> out = cl.buffer(new long[1]);
        invalid(() -> queue.launch(store, one, out, null), "argument 1", "null");
        queue.launch(store, one, out, 1L << 40);
        assertEquals(1L << 40, queue.read(out)[0]);
    }

    @Test
    void aRecordMaySpellOutVectorsAndPadding() {
        DeviceBuffer<Flat[]> bodies = cl.buffer(new Flat[] {new Flat(1, 2, 3, 0, 0, 0, 0, 0)});
        queue.launch(program.kernel("bodies"), one, bodies);
        assertEquals(3, queue.read(bodies)[0].id());
    }

    @Test
    void packedTriplesAreRefusedForVectorsOfThree() {
        Kernel points = program.kernel("points");
        DeviceBuffer<float[]> padded = cl.buffer(new float[8]);
        Local spare = Local.of(ElementType.FLOAT, 4);
        invalid(() -> queue.launch(points, one, cl.buffer(new float[6]), spare), "room of four", "6 floats");
        invalid(() -> queue.launch(points, one, padded, Local.of(ElementType.FLOAT, 3)), "argument 1", "room of four");
        queue.launch(points, one, padded, spare);
        assertEquals(7, queue.read(padded)[4]);
    }

    @Test
    void aMappingForReadingCannotBeWritten() {
        DeviceBuffer<int[]> copy = cl.buffer(new int[2]);
        IntBuffer view;
        try (HostBuffer<int[]> mapped = queue.map(cl.buffer(new int[] {1, 2}), Access.READ)) {
            view = mapped.ints();
            assertThrows(ReadOnlyBufferException.class, () -> mapped.ints().put(0, 9));
            assertThrows(ReadOnlyBufferException.class, () -> mapped.bytes().put(0, (byte) 9));
            invalid(() -> mapped.put(0, new int[] {9}), "Access.READ");
            assertEquals(2, mapped.bytes().getInt(4));
            queue.write(copy, 0, view);
        }
        assertEquals(0, view.limit());
        assertArrayEquals(new int[] {1, 2}, queue.read(copy));
    }
}
