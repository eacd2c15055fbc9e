package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.ArgumentInfo;
import dev.ferrocl.scripted.ScriptedDriver.Execution;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import dev.ferrocl.testing.Rig;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** No dead or mistaken handle reaches the driver, and no live one is freed under it. */
class HandlesTest extends Stage {
    private static final String SOURCE = "kernel void k(global int* p, long n, local int* room) {}";

    @Test
    void aStaleWrapperCannotTouchTheObjectAtItsAddress() {
        ScriptedDriver.reuseAddresses(true);
        CLMem stale = rig.buffer(4);
        long address = stale.getPointer();
        CLKernel kernel = rig.kernel(SOURCE).setArg(0, stale).setArg(1, 0L).setArgSize(2, 4);
        ok(clReleaseMemObject(stale));
        CLMem fresh = rig.bufferOf(7);
        assertEquals(address, fresh.getPointer());
        assertNotEquals(stale, fresh);
        assertSame(fresh, rig.context.getCLMem(address));

        refused(IllegalStateException.class, () -> clReleaseMemObject(stale), "clReleaseMemObject: memobj");
        refused(IllegalStateException.class, () -> clRetainMemObject(stale), "clRetainMemObject: memobj");
        refused(IllegalStateException.class, () -> PointerBuffer.of(stale), "released");
        refused(
                IllegalStateException.class,
                () -> clEnqueueWriteBuffer(rig.queue, stale, CL_TRUE, 0, Rig.ints(1), null, null),
                "clEnqueueWriteBuffer: buffer");
        refused(
                IllegalStateException.class,
                () -> clEnqueueTask(rig.queue, kernel, null, null),
                "clEnqueueTask: argument 0",
                "released");
        assertEquals(1, ScriptedDriver.referenceCount(address));
        assertArrayEquals(new int[] {7}, rig.read(fresh));
    }

    @Test
    void anAddressOfAnotherKindIsNoEvent() {
        ScriptedDriver.reuseAddresses(true);
        CLEvent event = marker();
        PointerBuffer list = PointerBuffer.of(event);
        ok(clReleaseEvent(event));
        assertEquals(list.get(0), rig.buffer(4).getPointer());
        refused(IllegalStateException.class, () -> clWaitForEvents(list), "clWaitForEvents: event_list");
    }

    @Test
    void releasesAreCounted() {
        CLMem buffer = rig.buffer(4);
        long address = buffer.getPointer();
        ok(clRetainMemObject(buffer));
        ok(clReleaseMemObject(buffer));
        ScriptedDriver.failNext("clReleaseMemObject", CL_OUT_OF_HOST_MEMORY);
        assertEquals(CL_OUT_OF_HOST_MEMORY, clReleaseMemObject(buffer));
        assertEquals(1, buffer.getReferenceCount());
        ok(clReleaseMemObject(buffer));
        assertEquals(0, ScriptedDriver.referenceCount(address));
        refused(IllegalStateException.class, () -> clReleaseMemObject(buffer), "memobj has been released");
    }

    @ParameterizedTest
    @CsvSource({"FULL,WHEN_REQUESTED", "FULL,NEVER", "LEGACY,NEVER"})
    void aScalarIsNoPointer(Platform platform, ArgumentInfo info) {
        ScriptedDriver.argumentInfo(info);
        try (Rig on = new Rig(device(platform))) {
            CLKernel kernel = on.kernel(SOURCE);
            CLMem buffer = on.buffer(4);
            refused(IllegalArgumentException.class, () -> kernel.setArg(0, 0x1230L), "clSetKernelArg", "argument 0");
            refused(IllegalArgumentException.class, () -> kernel.setArg(0, 2.5), "argument 0");
            refused(IllegalArgumentException.class, () -> clSetKernelArg(kernel, 0, Rig.ints(1, 2)), "argument 0");
            refused(IllegalArgumentException.class, () -> kernel.setArg(2, 0x1230L), "argument 2");
            kernel.setArg(1, 0x1230L).setArgSize(2, 4);
            // Finding out what a parameter takes must not count as setting it.
            assertEquals(CL_INVALID_KERNEL_ARGS, clEnqueueTask(on.queue, kernel, null, null));
            ok(clEnqueueTask(on.queue, kernel.setArg(0, buffer), null, null));
        }
    }

    @Test
    void aReleaseNeitherWaitsForACallNorFreesUnderIt() {
        CLMem buffer = rig.bufferOf(7);
        List<Long> used = List.of(buffer.getPointer(), rig.queue.getPointer());
        ScriptedDriver.execution(Execution.HELD);
        CompletableFuture<int[]> reading = CompletableFuture.supplyAsync(() -> rig.read(buffer));
        eventually("the read is inside the driver", () -> ScriptedDriver.pendingCommands() == 1);

        ok(clReleaseMemObject(buffer));
        rig.close();
        assertFalse(buffer.isValid());
        used.forEach(address -> assertEquals(1, ScriptedDriver.referenceCount(address)));
        assertFalse(reading.isDone());

        ScriptedDriver.runCommands();
        assertArrayEquals(new int[] {7}, reading.join());
        used.forEach(address -> assertEquals(0, ScriptedDriver.referenceCount(address)));
    }

    @Test
    void releasesWaitForAnUnsetUserEvent() {
        CLMem buffer = rig.buffer(4);
        long address = buffer.getPointer();
        ok(clRetainMemObject(buffer));
        CLEvent gate = gate();
        ok(clReleaseMemObject(buffer));
        ok(clReleaseMemObject(buffer));
        ok(clReleaseCommandQueue(rig.queue));
        assertFalse(buffer.isValid());
        assertEquals(2, ScriptedDriver.referenceCount(address));
        ok(clSetUserEventStatus(gate, CL_COMPLETE));
        assertEquals(0, ScriptedDriver.referenceCount(address));
    }

    @Test
    void unwindingPastAnUnsetUserEventRunsNothing() {
        CLMem buffer = rig.bufferOf(7);
        var target = Rig.ints(0);
        gate();
        ok(clEnqueueReadBuffer(rig.queue, buffer, CL_FALSE, 0, target, null, null));
        ok(clReleaseMemObject(buffer));
        rig.close();
        eventually("the queue is empty", () -> ScriptedDriver.pendingCommands() == 0);
        assertEquals(0, target.get(0));
    }

    @Test
    void theLeakReportListsWhatIsOpenAndOnRequestWhereItWasMade() {
        int before = CL.openObjectCount();
        CLMem plain = rig.buffer(4);
        ok(clRetainMemObject(plain));
        String line = "memory object 0x" + Long.toHexString(plain.getPointer()) + ", references: 2";
        assertTrue(CL.leakReport().contains(line), CL::leakReport);
        assertFalse(CL.leakReport().contains("HandlesTest"), CL::leakReport);

        CL.trackOrigins(true);
        CLEvent traced;
        try {
            traced = marker();
        } finally {
            CL.trackOrigins(false);
        }
        assertEquals(before + 2, CL.openObjectCount());
        assertTrue(CL.leakReport().contains("at dev.ferrocl.safety.HandlesTest.theLeakReport"), CL::leakReport);

        ok(clReleaseEvent(traced));
        assertFalse(CL.leakReport().contains("HandlesTest"), CL::leakReport);
        rig.close();
        assertFalse(CL.leakReport().contains(line), CL::leakReport);
    }
}
