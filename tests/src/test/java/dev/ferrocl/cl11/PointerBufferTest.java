package dev.ferrocl.cl11;

import static dev.ferrocl.testing.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.LongBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class PointerBufferTest {
    private static Object outcome(Supplier<?> step) {
        try {
            return step.get() instanceof Long value ? value : "done";
        } catch (RuntimeException e) {
            return e.getClass();
        }
    }

    @Test
    void behavesAsALongBufferUnderRandomOperations() {
        Random random = new Random(31);
        PointerBuffer ours = new PointerBuffer(6);
        LongBuffer model = BufferUtils.createLongBuffer(6);
        for (int step = 0; step < 5_000; step++) {
            int index = random.nextInt(-1, 8);
            long value = random.nextLong();
            List<List<Supplier<?>>> operations = List.of(
                    List.of(() -> ours.put(value), () -> model.put(value)),
                    List.of(() -> ours.put(index, value), () -> model.put(index, value)),
                    List.of(() -> ours.put(new long[] {value, 1}), () -> model.put(new long[] {value, 1})),
                    List.of(
                            () -> ours.put(PointerBuffer.of(value)),
                            () -> model.put(LongBuffer.wrap(new long[] {value}))),
                    List.of(ours::get, model::get),
                    List.of(() -> ours.get(index), () -> model.get(index)),
                    List.of(() -> ours.position(index), () -> model.position(index)),
                    List.of(() -> ours.limit(index), () -> model.limit(index)),
                    List.of(() -> ours.slice().get(index), () -> model.slice().get(index)),
                    List.of(
                            () -> ours.duplicate().get(),
                            () -> model.duplicate().get()),
                    List.of(
                            () -> ours.asReadOnlyBuffer().put(value),
                            () -> model.asReadOnlyBuffer().put(value)),
                    List.of(ours::flip, model::flip),
                    List.of(ours::clear, model::clear),
                    List.of(ours::mark, model::mark),
                    List.of(ours::reset, model::reset),
                    List.of(ours::rewind, model::rewind),
                    List.of(ours::compact, model::compact));
            List<Supplier<?>> operation = operations.get(random.nextInt(operations.size()));
            assertEquals(outcome(operation.get(1)), outcome(operation.get(0)), "step " + step);
            assertEquals(List.of(model.position(), model.limit()), List.of(ours.position(), ours.limit()));
            assertEquals(model.duplicate().clear(), ours.getBuffer().asLongBuffer());
        }
    }

    @Test
    void buffersAreDirectNativeAndZeroedOnlyWhereTheyRemain() {
        FloatBuffer floats = BufferUtils.createFloatBuffer(4)
                .put(new float[] {1, 2, 3, 4})
                .position(1)
                .limit(3);
        assertTrue(floats.isDirect());
        assertEquals(ByteOrder.nativeOrder(), floats.order());
        assertEquals(4, BufferUtils.getOffset(floats));
        BufferUtils.zeroBuffer(floats);
        assertEquals(FloatBuffer.wrap(new float[] {1, 0, 0, 4}), floats.clear());
    }

    @Test
    void aSizeThatWouldWrapAroundIsRefused() {
        refused(
                IllegalArgumentException.class,
                () -> BufferUtils.createDoubleBuffer((1 << 29) + 1),
                "createDoubleBuffer: size");
    }
}
