package dev.ferrocl.interop;

import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.lwjgl.opencl.CL10.*;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Event;
import dev.ferrocl.Kernel;
import dev.ferrocl.Range;
import org.junit.jupiter.api.Test;

/** The object API on LWJGL 3's handles, and LWJGL 3 on the object API's. */
class BorrowedObjectsTest {
    private static final String TWICE = "kernel void twice(global int *x) { x[get_global_id(0)] *= 2; }";

    @Test
    void computesInsideAnEnginesContext() {
        long device = Device.best().address();
        long context = Lwjgl.context(device);
        long queue = Lwjgl.queue(context, device);
        long buffer = Lwjgl.buffer(context, 1, 2, 3);
        try (Context cl = Context.borrow(context)) {
            CommandQueue ours = CommandQueue.borrow(cl, queue);
            DeviceBuffer<int[]> x = DeviceBuffer.borrow(cl, ElementType.INT, buffer);
            assertEquals(3, x.length());
            assertEquals(2, Lwjgl.bufferReferences(buffer));
            ours.launch(cl.build(TWICE).kernel("twice"), Range.of(3), x);
        }
        assertArrayEquals(new int[] {2, 4, 6}, Lwjgl.read(queue, buffer, 3));
        eventually("only LWJGL's reference is left", () -> Lwjgl.bufferReferences(buffer) == 1);
        ok(clReleaseMemObject(buffer));
        ok(clReleaseCommandQueue(queue));
        eventually("only LWJGL's reference is left", () -> Lwjgl.contextReferences(context) == 1);
        ok(clReleaseContext(context));
    }

    @Test
    void adoptingTakesOneReferenceAndNoneIfItFails() {
        try (Context cl = Context.create()) {
            long buffer = Lwjgl.buffer(cl.address(), 1, 2, 3);
            ok(clRetainMemObject(buffer));
            refused(IllegalArgumentException.class, () -> DeviceBuffer.adopt(cl, ElementType.LONG, buffer), "12 bytes");
            assertEquals(2, Lwjgl.bufferReferences(buffer));
            DeviceBuffer<int[]> adopted = DeviceBuffer.adopt(cl, ElementType.INT, buffer);
            assertEquals(2, Lwjgl.bufferReferences(buffer));
            adopted.close();
            assertEquals(1, Lwjgl.bufferReferences(buffer));
            ok(clReleaseMemObject(buffer));
        }
    }

    @Test
    void aKernelThatLwjglAlsoLaunchesGetsItsArgumentsAgain() {
        try (Context cl = Context.create()) {
            CommandQueue queue = cl.queue();
            Kernel twice = cl.build(TWICE).kernel("twice");
            long address = twice.address();
            DeviceBuffer<int[]> x = cl.buffer(new int[] {1});
            DeviceBuffer<int[]> y = cl.buffer(new int[] {10});
            queue.launch(twice, Range.of(1), x);
            Event.adopt(cl, Lwjgl.launch(queue.address(), address, y.address(), 1))
                    .await();
            queue.launch(twice, Range.of(1), x);
            assertArrayEquals(new int[] {4}, queue.read(x));
            assertArrayEquals(new int[] {20}, queue.read(y));
        }
    }
}
