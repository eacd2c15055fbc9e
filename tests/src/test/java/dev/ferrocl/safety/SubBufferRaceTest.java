package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ferrocl.opencl.*;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Expect;
import dev.ferrocl.testing.Rig;
import java.nio.IntBuffer;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Sub-buffers come and go while commands use their parent. PoCL 7 frees one under such a command. */
class SubBufferRaceTest {
    private static final int ROUNDS = 5000;
    private static final int BYTES = 8192;

    @Test
    void eachIsDestroyedOnceAndBeforeItsParent() {
        String platform = Rig.defaultDevice().getPlatform().getInfoString(CL_PLATFORM_NAME);
        assumeFalse(platform.equals("Oclgrind"), "Oclgrind is not thread-safe");
        ChildJvm.of(SubBufferRaceTest.class)
                .timeout(Duration.ofMinutes(2))
                .run()
                .assertSuccess();
    }

    public static void main(String[] arguments) {
        try (Rig rig = new Rig()) {
            CLMem parent = rig.buffer(BYTES);
            ok(clEnqueueWriteBuffer(rig.queue, parent, CL_TRUE, 0, Rig.ints(7), null, null));
            AtomicInteger destroyed = new AtomicInteger();
            AtomicInteger destroyedBeforeParent = new AtomicInteger(-1);
            ok(clSetMemObjectDestructorCallback(parent, address -> destroyedBeforeParent.set(destroyed.get())));
            AtomicBoolean done = new AtomicBoolean();
            List<CompletableFuture<Void>> readers = Stream.generate(() ->
                            CompletableFuture.runAsync(() -> read(rig, parent, done), job -> new Thread(job).start()))
                    .limit(2)
                    .toList();
            try {
                IntBuffer value = Rig.ints(0);
                for (int round = 0; round < ROUNDS; round++) {
                    CLMem part =
                            clCreateSubBuffer(parent, 0, CL_BUFFER_CREATE_TYPE_REGION, new CLBufferRegion(0, 64), null);
                    if (round % 2 == 0) {
                        ok(clSetMemObjectDestructorCallback(part, address -> destroyed.incrementAndGet()));
                    }
                    ok(clEnqueueReadBuffer(rig.queue, part, CL_TRUE, 0, value.put(0, 0), null, null));
                    assertEquals(7, value.get(0));
                    ok(clReleaseMemObject(part));
                }
            } finally {
                done.set(true);
            }
            readers.forEach(CompletableFuture::join);
            ok(clReleaseMemObject(parent));
            Expect.eventually("the parent is destroyed", () -> destroyedBeforeParent.get() >= 0);
            assertEquals(ROUNDS / 2, destroyedBeforeParent.get());
        }
    }

    private static void read(Rig rig, CLMem parent, AtomicBoolean done) {
        CLCommandQueue queue = clCreateCommandQueue(rig.context, rig.device, 0, null);
        IntBuffer value = Rig.ints(0);
        while (!done.get()) {
            ok(clEnqueueReadBuffer(queue, parent, CL_TRUE, 0, value.put(0, 0), null, null));
            assertEquals(7, value.get(0));
        }
    }
}
