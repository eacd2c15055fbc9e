package dev.ferrocl.objects;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ferrocl.Access;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.HostBuffer;
import dev.ferrocl.Image;
import dev.ferrocl.ImageFormat;
import dev.ferrocl.Range;
import dev.ferrocl.Rect;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Expect;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** Two queues read the same memory, and the second overtakes the first. PoCL confuses their mappings. */
class ConcurrentMappingsTest {
    private static final int SIDE = 512;
    private static final String SLOW =
            "kernel void spin(global uint* x, int n) { for (int i = 0; i < n; i++) x[0] = x[0] * x[0] + i; }";

    @Test
    void noMappingIsFreedBeforeItsMapHasRun() {
        assumeFalse(Device.best().platformName().equals("Oclgrind"), "Oclgrind is not thread-safe");
        ChildJvm.of(ConcurrentMappingsTest.class).run().assertSuccess();
    }

    public static void main(String[] arguments) throws InterruptedException {
        try (Context cl = Context.create()) {
            int[] sevens = new int[SIDE * SIDE];
            Arrays.fill(sevens, 7);
            DeviceBuffer<int[]> buffer = cl.buffer(sevens);
            Image image = cl.image(ImageFormat.RGBA_UNORM8, SIDE, SIDE);
            cl.queue().write(image, sevens);
            cl.queue().finish();
            Rect most = Rect.of(SIDE - 1, SIDE);
            List<ToIntFunction<CommandQueue>> readers = List.of(
                    queue -> queue.read(buffer)[9],
                    queue -> queue.read(buffer, most.inRowsOf(SIDE), new int[SIDE * SIDE], most)[9],
                    queue -> {
                        try (HostBuffer<int[]> mapped = queue.map(buffer, Access.READ)) {
                            return mapped.ints().get(9);
                        }
                    },
                    queue -> mapWithoutBlocking(queue, buffer));
            for (ToIntFunction<CommandQueue> first : readers) {
                for (ToIntFunction<CommandQueue> second : readers) {
                    overtake(cl, first, second);
                }
            }
            ToIntFunction<CommandQueue> pixel = queue -> queue.read(image, ElementType.INT)[9];
            overtake(cl, pixel, pixel);
            Expect.eventually("every mapping is gone", () -> buffer.handle().getInfoInt(CL_MEM_MAP_COUNT) == 0);
        }
    }

    private static int mapWithoutBlocking(CommandQueue queue, DeviceBuffer<int[]> buffer) {
        ByteBuffer view =
                clEnqueueMapBuffer(queue.handle(), buffer.handle(), CL_FALSE, CL_MAP_READ, 0, 64, null, null, null);
        queue.finish();
        int value = view.getInt(0);
        ok(clEnqueueUnmapMemObject(queue.handle(), buffer.handle(), view, null, null));
        return value;
    }

    private static void overtake(Context cl, ToIntFunction<CommandQueue> first, ToIntFunction<CommandQueue> second)
            throws InterruptedException {
        try (CommandQueue slow = cl.newQueue();
                CommandQueue fast = cl.newQueue()) {
            slow.launch(cl.build(SLOW).kernel("spin"), Range.of(1), cl.buffer(new int[] {3}), 40_000_000);
            CompletableFuture<Integer> behind = CompletableFuture.supplyAsync(() -> first.applyAsInt(slow));
            Thread.sleep(10);
            assertEquals(7, second.applyAsInt(fast));
            fast.finish();
            assertEquals(7, behind.join());
            slow.finish();
        }
    }
}
