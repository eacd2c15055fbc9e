package dev.ferrocl.api;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLNativeKernelHandler;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Java code as a command. */
class NativeKernelTest extends OnRealDriver {
    @BeforeEach
    void needNativeKernels() {
        assumeTrue(
                (device.getInfoLong(CL_DEVICE_EXECUTION_CAPABILITIES) & CL_EXEC_NATIVE_KERNEL) != 0,
                "native kernels are not advertised");
    }

    @Test
    void worksOnViewsThatEndWithIt() {
        Overload.each(CL10.class, "clEnqueueNativeKernel", enqueue -> {
            CLMem[] buffers = {rig.bufferOf(1, 2, 3), rig.bufferOf(0, 0)};
            List<ByteBuffer> seen = new CopyOnWriteArrayList<>();
            CLNativeKernelHandler body = views -> {
                seen.addAll(List.of(views));
                views[1].putInt(views[0].getInt(4)).putInt(views[0].capacity());
            };
            assertEquals(
                    CL_COMMAND_NATIVE_KERNEL,
                    await(out -> enqueue.status(queue, body, buffers, new long[] {8, 8}, null, out)));
            assertArrayEquals(new int[] {2, 8}, rig.read(buffers[1]));
            assertEquals(List.of(0, 0), seen.stream().map(Buffer::capacity).toList());
        });
    }

    @Test
    void runsInQueueOrderWithoutBuffers() {
        List<Integer> order = new CopyOnWriteArrayList<>();
        whileHeldUp(() -> IntStream.range(0, 3)
                .forEach(i -> ok(clEnqueueNativeKernel(
                        queue, (CLNativeKernelHandler) views -> order.add(i + views.length), null, null, null, null))));
        assertEquals(List.of(0, 1, 2), order);
    }

    @Test
    void aViewCannotExceedItsBuffer() {
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueNativeKernel(
                        queue,
                        (CLNativeKernelHandler) views -> {},
                        new CLMem[] {rig.buffer(4)},
                        new long[] {5},
                        null,
                        null),
                "sizes[0]");
    }
}
