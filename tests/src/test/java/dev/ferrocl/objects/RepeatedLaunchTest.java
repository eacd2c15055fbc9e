package dev.ferrocl.objects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Kernel;
import dev.ferrocl.Launch;
import dev.ferrocl.Range;
import dev.ferrocl.UserEvent;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import dev.ferrocl.testing.Expect;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A launch that is like the last takes a short cut, which must notice whatever else has happened. */
@Scripted
class RepeatedLaunchTest {
    Context cl;
    CommandQueue queue;
    Kernel kernel;
    DeviceBuffer<float[]> x;
    private Launch launch;
    private int step;

    @BeforeEach
    void launchTwice() {
        cl = Context.create(Device.select(Platform.FULL.platformName()));
        queue = cl.newQueue();
        kernel = cl.build("kernel void k(global float* x, int n, float f) {}").kernel("k");
        x = cl.buffer(ElementType.FLOAT, 4);
        launch = kernel.bind(Range.of(4), x, 0, 0f);
        assertEquals(List.of(0L, 1L, 2L), again());
        assertEquals(List.of(1L), again());
    }

    @AfterEach
    void close() {
        cl.close();
    }

    void launchWith(Range range, Object n) {
        queue.launch((range.equals(launch.range()) ? launch : launch.over(range)).set(1, n));
    }

    /** Returns the arguments that were set. */
    private List<Long> again() {
        ScriptedDriver.clearCalls();
        launchWith(Range.of(4), ++step);
        assertEquals(1, ScriptedDriver.calls("clEnqueueNDRangeKernel").size());
        return ScriptedDriver.calls("clSetKernelArg").stream()
                .map(call -> call.value("arg_index"))
                .toList();
    }

    private void refusedAsClosed(String what) {
        Expect.refused(IllegalStateException.class, this::again, "launch", what, "released");
        assertEquals(List.of(), ScriptedDriver.calls("clEnqueueNDRangeKernel"));
    }

    @Test
    void aClosedArgument() {
        x.close();
        refusedAsClosed("argument 0");
    }

    @Test
    void aClosedArgumentWhoseMemoryStaysOpen() {
        x.as(ElementType.INT);
        x.close();
        refusedAsClosed("argument 0");
    }

    @Test
    void aClosedKernel() {
        kernel.close();
        refusedAsClosed("kernel");
    }

    @Test
    void aQueueThatWasClosedBeforeItsTwinLaunched() {
        CommandQueue twin = CommandQueue.borrow(cl, queue.address());
        twin.close();
        again();
        queue = twin;
        refusedAsClosed("queue");
    }

    @Test
    void aClosedQueueThatTheDriverWouldNotRelease() {
        CommandQueue.borrow(cl, queue.address());
        again();
        ScriptedDriver.failNext("clReleaseCommandQueue", CL10.CL_OUT_OF_HOST_MEMORY);
        Expect.refused(OpenCLException.class, queue::close, "CL_OUT_OF_HOST_MEMORY");
        refusedAsClosed("queue");
    }

    @Test
    void aQueueThatWasReleasedThroughItsHandle() {
        CL10.clReleaseCommandQueue(queue.handle());
        refusedAsClosed("queue");
    }

    @Test
    void anotherQueue() {
        queue = cl.newQueue();
        again();
        assertEquals(
                queue.address(),
                ScriptedDriver.lastCall("clEnqueueNDRangeKernel").value("command_queue"));
    }

    @Test
    void anotherLaunchInBetween() {
        queue.launch(kernel, Range.of(4), x, step, 5f);
        assertEquals(List.of(1L, 2L), again());
    }

    @Test
    void anotherBoundLaunchInBetween() {
        queue.launch(kernel.bind(Range.of(4), x, step, 5f));
        assertEquals(List.of(1L, 2L), again());
    }

    @Test
    void aLaunchWithAnEventOnAnotherQueueInBetween() {
        cl.newQueue().launchAsync(kernel, Range.of(4), x, step, 0f).close();
        again();
        assertEquals(
                queue.address(),
                ScriptedDriver.lastCall("clEnqueueNDRangeKernel").value("command_queue"));
    }

    @Test
    void anArgumentSetThroughTheHandle() {
        kernel.handle().setArg(2, 5f);
        assertEquals(List.of(0L, 1L, 2L), again());
    }

    @Test
    void aNumberOfAnotherType() {
        OnDevice.invalid(() -> launchWith(Range.of(4), 1f), "int n");
    }

    @Test
    void anEmptyRange() {
        ScriptedDriver.clearCalls();
        launchWith(Range.of(0), -1);
        launchWith(Range.of(0), -2);
        assertEquals(List.of(), ScriptedDriver.calls("clEnqueueNDRangeKernel"));
    }

    @Test
    void aUserEventAhead() {
        UserEvent gate = cl.userEvent();
        queue.waitFor(gate);
        again();
        assertNotEquals(0, ScriptedDriver.lastCall("clEnqueueNDRangeKernel").value("num_events_in_wait_list"));
        gate.complete();
    }

    @Test
    void aRefusedValueIsSetAgain() {
        ScriptedDriver.failNext("clSetKernelArg", CL10.CL_OUT_OF_HOST_MEMORY);
        Expect.refused(OpenCLException.class, this::again, "int n", "CL_OUT_OF_HOST_MEMORY");
        step--;
        assertEquals(List.of(0L, 1L, 2L), again());
    }
}
