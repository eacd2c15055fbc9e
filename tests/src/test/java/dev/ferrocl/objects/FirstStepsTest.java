package dev.ferrocl.objects;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.Kernel;
import dev.ferrocl.Range;
import org.junit.jupiter.api.Test;

class FirstStepsTest {
    private static final String SCALE = "kernel void scale(float by, global float* x) { x[get_global_id(0)] *= by; }";

    @Test
    void scalesAnArray() {
        try (Context cl = Context.create()) {
            Kernel scale = cl.build(SCALE).kernel("scale");
            DeviceBuffer<float[]> x = cl.buffer(new float[] {1, 2, 3});
            CommandQueue queue = cl.queue();
            queue.launch(scale, Range.of(3), 2f, x);
            assertArrayEquals(new float[] {2, 4, 6}, queue.read(x));

            queue.launchAsync(scale, Range.of(2), 10f, x).future().join();
            assertArrayEquals(new float[] {20, 40, 6}, queue.readAsync(x).join());
        }
    }
}
