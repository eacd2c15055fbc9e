package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Expect.collected;
import static dev.ferrocl.testing.Expect.survivesCollection;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Execution;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import dev.ferrocl.testing.Rig;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** Host memory stays while the driver may touch it, and goes afterwards. */
class HostLifetimeTest extends Stage {
    private static final String HOST = "the host memory";

    private static WeakReference<ByteBuffer> write(Rig on, CLMem buffer, PointerBuffer event) {
        return lend(host -> ok(clEnqueueWriteBuffer(on.queue, buffer, CL_FALSE, 0, host, null, event)));
    }

    private static void runCommands() {
        ScriptedDriver.execution(Execution.IMMEDIATE);
        ScriptedDriver.runCommands();
    }

    @ParameterizedTest
    @CsvSource({"FULL,false,false", "FULL,false,true", "FULL,true,false", "FULL,true,true", "LEGACY,false,false"})
    void ofACommand(Platform platform, boolean withEvent, boolean finishes) {
        try (Rig on = new Rig(device(platform))) {
            ScriptedDriver.execution(Execution.HELD);
            CLMem buffer = on.buffer(1024);
            WeakReference<ByteBuffer> host = write(on, buffer, withEvent ? new PointerBuffer(1) : null);
            survivesCollection(HOST, host);
            runCommands();
            if (finishes) {
                ok(clFinish(on.queue));
            }
            collected(HOST, host);
            assertEquals(42, on.read(buffer)[0]);
        }
    }

    @Test
    void ofACommandThatNobodyFlushes() {
        ScriptedDriver.execution(Execution.ON_FLUSH);
        collected(HOST, write(rig, rig.buffer(1024), null));
        assertEquals(0, ScriptedDriver.pendingCommands());
    }

    @Test
    void ofACommandWhoseContextIsReleased() {
        ScriptedDriver.execution(Execution.HELD);
        WeakReference<ByteBuffer> host = write(rig, rig.buffer(1024), null);
        rig.close();
        survivesCollection(HOST, host);
        runCommands();
        collected(HOST, host);
    }

    @Test
    void ofACommandThatFailsOrIsRefused() {
        ScriptedDriver.failNextCommand(CL_OUT_OF_RESOURCES);
        collected(HOST, write(rig, rig.buffer(1024), null));
        collected(
                HOST,
                lend(host -> assertEquals(
                        CL_INVALID_VALUE,
                        clEnqueueReadBuffer(rig.queue, rig.buffer(1), CL_FALSE, 0, host, null, null))));
    }

    @Test
    void ofACommandBehindAGateThatIsReleased() {
        CLEvent gate = gate();
        WeakReference<ByteBuffer> host = write(rig, rig.buffer(1024), null);
        survivesCollection(HOST, host);
        ok(clReleaseEvent(gate));
        collected(HOST, host);
    }

    @ParameterizedTest
    @EnumSource
    void ofAnObjectLastsAsLongAsItsSubBuffersAndCommands(Platform platform) {
        try (Rig on = new Rig(device(platform))) {
            CLMem[] part = new CLMem[1];
            WeakReference<ByteBuffer> host = lend(it -> {
                CLMem whole = clCreateBuffer(on.context, CL_MEM_USE_HOST_PTR, it, null);
                part[0] = clCreateSubBuffer(whole, 0, CL_BUFFER_CREATE_TYPE_REGION, new CLBufferRegion(0, 4), null);
                ok(clReleaseMemObject(whole));
            });
            survivesCollection(HOST, host);
            ScriptedDriver.execution(Execution.HELD);
            CLMem copy = on.buffer(4);
            ok(clEnqueueCopyBuffer(on.queue, part[0], copy, 0, 0, 4, null, null));
            ok(clReleaseMemObject(part[0]));
            survivesCollection(HOST, host);
            runCommands();
            collected(HOST, host);
            assertArrayEquals(new int[] {42}, on.read(copy));
        }
    }

    @Test
    void ofAnObjectWithoutADestructorLastsAsLongAsItsContext() {
        ScriptedDriver.failNext("clSetMemObjectDestructorCallback", CL_OUT_OF_HOST_MEMORY);
        WeakReference<ByteBuffer> host = lend(it -> clCreateBuffer(rig.context, CL_MEM_USE_HOST_PTR, it, null));
        survivesCollection(HOST, host);
        rig.close();
        collected(HOST, host);
    }

    @Test
    void thatWasCopiedIsNotKept() {
        collected(HOST, lend(it -> clCreateBuffer(rig.context, CL_MEM_COPY_HOST_PTR, it, null)));
    }
}
