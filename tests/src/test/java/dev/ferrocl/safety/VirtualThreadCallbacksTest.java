package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLEventHandler;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** A virtual thread can change its carrier between a driver's call and the end of ours. */
class VirtualThreadCallbacksTest {
    private static final int ROUNDS = 100;
    private static final int THREADS = 200;

    @Test
    void noCallbackIsLeftOnACarrier() {
        ChildJvm.of(VirtualThreadCallbacksTest.class)
                .jdk(ChildJvm.jdk25())
                .flags("--enable-native-access=ALL-UNNAMED")
                .property("jdk.virtualThreadScheduler.parallelism", 8)
                .run()
                .assertSuccess();
    }

    public static void main(String[] arguments) throws Exception {
        ExecutorService threads = (ExecutorService)
                Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
        for (int round = 0; round < ROUNDS; round++) {
            try (Rig rig = new Rig()) {
                CountDownLatch fired = new CountDownLatch(THREADS);
                CLEventHandler handler = (source, status) -> fired.countDown();
                List<Callable<Integer>> setters = new ArrayList<>();
                for (int i = 0; i < THREADS; i++) {
                    CLEvent event = clCreateUserEvent(rig.context, null);
                    ok(clSetEventCallback(event, CL_COMPLETE, handler));
                    setters.add(() -> clSetUserEventStatus(event, CL_COMPLETE));
                }
                for (Future<Integer> status : threads.invokeAll(setters)) {
                    assertEquals(CL_SUCCESS, status.get());
                }
                assertTrue(fired.await(10, TimeUnit.SECONDS), () -> fired.getCount() + " callbacks were lost");
            }
        }
    }
}
