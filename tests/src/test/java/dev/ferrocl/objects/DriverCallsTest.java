package dev.ferrocl.objects;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Kernel;
import dev.ferrocl.Launch;
import dev.ferrocl.Range;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import dev.ferrocl.testing.Expect;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;

/** What the object API asks of a driver, and what it makes of a driver's refusals. */
@Scripted
class DriverCallsTest {
    private static final String SOURCE = "kernel void k(global float* x, int n, float f) {}";

    private final Range range = Range.of(4);

    private static Context on(Platform platform) {
        return Context.create(Device.all().stream()
                .filter(it -> it.platformName().equals(platform.platformName()))
                .toList());
    }

    private static List<Long> argumentsSet() {
        List<Long> indices = ScriptedDriver.calls("clSetKernelArg").stream()
                .map(call -> call.value("arg_index"))
                .toList();
        ScriptedDriver.clearCalls();
        return indices;
    }

    @Test
    void setsOnlyWhatChangedAndMakesNoEvent() {
        try (Context cl = on(Platform.FULL)) {
            Kernel kernel = cl.build(SOURCE).kernel("k");
            DeviceBuffer<float[]> x = cl.buffer(ElementType.FLOAT, 4);
            cl.queue().launch(kernel, range, x, 1, 0f);
            assertEquals(0, ScriptedDriver.lastCall("clEnqueueNDRangeKernel").value("event"));
            assertEquals(List.of(0L, 1L, 2L), argumentsSet());
            cl.queue().launch(kernel, range, x, 1, -0f);
            assertEquals(List.of(2L), argumentsSet());
        }
    }

    @Test
    void aNewBufferAtAnOldAddressIsSetAgain() {
        ScriptedDriver.reuseAddresses(true);
        try (Context cl = on(Platform.FULL)) {
            Kernel kernel = cl.build(SOURCE).kernel("k");
            for (int round = 0; round < 3; round++) {
                try (DeviceBuffer<float[]> x = cl.buffer(ElementType.FLOAT, 4)) {
                    cl.queue().launch(kernel, range, x, 1, 0f);
                    assertTrue(argumentsSet().contains(0L));
                }
            }
        }
    }

    @Test
    void aRefusedArgumentLeavesNothingStale() {
        try (Context cl = on(Platform.FULL)) {
            Kernel kernel = cl.build(SOURCE).kernel("k");
            Launch launch = kernel.bind(range, cl.buffer(ElementType.FLOAT, 4), 1, 0f);
            cl.queue().launch(launch);
            ScriptedDriver.failNext("clSetKernelArg", CL10.CL_OUT_OF_HOST_MEMORY);
            launch.set(1, 2).set(2, 3f);
            Expect.refused(OpenCLException.class, () -> cl.queue().launch(launch), "int n", "CL_OUT_OF_HOST_MEMORY");
            assertEquals(
                    CL10.CL_INVALID_KERNEL_ARGS, CL10.clEnqueueTask(cl.queue().handle(), kernel.handle(), null, null));
            ScriptedDriver.clearCalls();
            cl.queue().launch(launch);
            assertEquals(List.of(0L, 1L, 2L), argumentsSet());
        }
    }

    @Test
    void aThreadThatJoinsWaitsInTheDriver() {
        try (Context cl = on(Platform.FULL)) {
            for (int round = 0; round < 50; round++) {
                cl.queue().marker().future().join();
            }
            // A thread that is held up between the two calls gets a callback instead.
            assertTrue(ScriptedDriver.calls("clWaitForEvents").size()
                    > ScriptedDriver.calls("clSetEventCallback").size());
        }
    }

    @Test
    void aFutureFlushesAndLearnsOfASilentFailure() throws Exception {
        try (Context cl = on(Platform.FULL)) {
            DeviceBuffer<int[]> x = cl.buffer(new int[] {4});
            ScriptedDriver.execution(ScriptedDriver.Execution.ON_FLUSH);
            assertEquals(4, cl.queue().readAsync(x).get(30, TimeUnit.SECONDS)[0]);
            // Or the next command could be a marker of the upkeep thread's.
            cl.queue().finish();
            ScriptedDriver.callbackFault(ScriptedDriver.CallbackFault.SILENT_ON_FAILURE);
            ScriptedDriver.failNextCommand(CL10.CL_OUT_OF_RESOURCES);
            Throwable failure = OnDevice.failureOf(cl.queue().readAsync(x));
            assertEquals(CL10.CL_OUT_OF_RESOURCES, ((OpenCLException) failure).errorCode());
        }
    }

    @Test
    void worksOnOpenCl11WithoutArgumentInfo() {
        try (Context cl = on(Platform.LEGACY)) {
            CommandQueue queue = cl.queue();
            DeviceBuffer<float[]> x = cl.buffer(ElementType.FLOAT, 3);
            queue.fill(x, 2f);
            queue.waitFor(queue.marker());
            assertArrayEquals(new float[] {2, 2, 2}, queue.read(x));
            Kernel kernel = cl.build(SOURCE).kernel("k");
            queue.launch(kernel, range, x, 1, 0f);
            OnDevice.invalid(() -> queue.launch(kernel, range, 8L, 1, 0f), "argument 0 of kernel k");
            OnDevice.invalid(() -> queue.launch(kernel, range, x, 1L, 0f), "argument 1 of kernel k", "size");
            OnDevice.invalid(() -> queue.launch(kernel, range, x), "kernel k takes 3");
        }
    }

    @Test
    void spansTheDevicesOfOnePlatform() {
        try (Context cl = on(Platform.FULL)) {
            assertEquals(2, cl.devices().size());
            CommandQueue second = cl.newQueue(cl.devices().get(1));
            assertEquals(cl.devices().get(1), second.device());
            assertEquals(5, second.read(cl.buffer(new int[] {5}))[0]);
            Device foreign = Device.select(Platform.MINIMAL.platformName());
            OnDevice.invalid(() -> cl.newQueue(foreign), "device", "the context has");
            OnDevice.invalid(() -> Context.create(cl.device(), foreign), "one platform");
        }
        Expect.eventually(
                "the driver has nothing left",
                () -> ScriptedDriver.liveObjects().isEmpty());
    }

    @Test
    void aBoundLaunchAllocatesNothingEvenBeforeItIsCompiled() {
        com.sun.management.ThreadMXBean threads =
                (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
        ScriptedDriver.logging(false);
        try (Context cl = on(Platform.FULL)) {
            CommandQueue queue = cl.queue();
            Launch launch = cl.build(SOURCE).kernel("k").bind(range, cl.buffer(ElementType.FLOAT, 4), 1, 0f);
            long least = Long.MAX_VALUE;
            for (int round = 0; round < 5; round++) {
                long before = threads.getCurrentThreadAllocatedBytes();
                for (int i = 0; i < 100; i++) {
                    queue.launch(launch.set(1, 1000 + i).set(2, (float) i));
                }
                least = Math.min(least, threads.getCurrentThreadAllocatedBytes() - before);
            }
            assertEquals(0, least);
        }
    }
}
