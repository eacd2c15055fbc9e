package dev.ferrocl.cl11;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Expect.*;
import static dev.ferrocl.testing.Rig.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.lang.ref.WeakReference;
import java.nio.IntBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class UserEventTest {
    @AutoClose
    private final Rig rig = new Rig();

    private final CLEvent gate = clCreateUserEvent(rig.context, null);
    private final CLMem buffer = rig.bufferOf(0, 0);

    private CLEvent writeBehindGate(IntBuffer data) {
        PointerBuffer event = PointerBuffer.of(-1, -1).position(1);
        ok(clEnqueueWriteBuffer(rig.queue, buffer, CL_FALSE, 0, data, PointerBuffer.of(gate), event));
        assertEquals(-1, event.get(0));
        return rig.queue.getCLEvent(event.get(1));
    }

    @Test
    void holdsACommandUntilItIsComplete() throws InterruptedException {
        assertEquals(CL_COMMAND_USER, gate.getInfoInt(CL_EVENT_COMMAND_TYPE));
        assertEquals(CL_SUBMITTED, gate.getInfoInt(CL_EVENT_COMMAND_EXECUTION_STATUS));
        IntBuffer target = ints(5, 5);
        PointerBuffer read = new PointerBuffer(1);
        ok(clEnqueueReadBuffer(rig.queue, rig.bufferOf(1, 2), CL_FALSE, 0, target, PointerBuffer.of(gate), read));
        Thread.sleep(50);
        assertTrue(rig.context.getCLEvent(read.get(0)).getInfoInt(CL_EVENT_COMMAND_EXECUTION_STATUS) > CL_RUNNING);
        assertEquals(ints(5, 5), target);

        ok(clSetUserEventStatus(gate, CL_COMPLETE));
        ok(clWaitForEvents(read));
        assertEquals(ints(1, 2), target);
    }

    @Test
    void aCommandBehindTwoRunsOnceBothAreComplete() throws InterruptedException {
        CLEvent other = clCreateUserEvent(rig.context, null);
        IntBuffer target = ints(5, 5);
        ok(clEnqueueReadBuffer(rig.queue, buffer, CL_FALSE, 0, target, PointerBuffer.of(gate, other), null));
        ok(clSetUserEventStatus(other, CL_COMPLETE));
        Thread.sleep(50);
        assertEquals(ints(5, 5), target);

        ok(clSetUserEventStatus(gate, CL_COMPLETE));
        ok(clFinish(rig.queue));
        assertEquals(ints(0, 0), target);
    }

    @Test
    void aCommandWaitsForOneThatIsBehindAGateOnAnotherQueue() {
        CLCommandQueue other = clCreateCommandQueue(rig.context, rig.device, 0, null);
        IntBuffer target = ints(5, 5);
        PointerBuffer written = PointerBuffer.of(writeBehindGate(ints(1, 2)));
        ok(clEnqueueReadBuffer(other, buffer, CL_FALSE, 0, target, written, null));

        ok(clSetUserEventStatus(gate, CL_COMPLETE));
        ok(clFlush(rig.queue));
        ok(clFinish(other));
        assertEquals(ints(1, 2), target);
    }

    @Test
    void isSetOnlyOnceAndOnlyToAnEnd() {
        assertEquals(CL_INVALID_VALUE, clSetUserEventStatus(gate, CL_RUNNING));
        ok(clSetUserEventStatus(gate, CL_COMPLETE));
        assertEquals(CL_INVALID_OPERATION, clSetUserEventStatus(gate, CL_COMPLETE));
    }

    @Test
    void anEnqueuesEventIsFoundFromAnyThreadUntilItIsReleased() {
        CLEvent written = writeBehindGate(ints(1, 2));
        long address = written.getPointer();
        assertSame(rig.queue, written.getCLCommandQueue());
        assertSame(
                written,
                CompletableFuture.supplyAsync(() -> rig.queue.getCLEvent(address))
                        .join());
        assertSame(
                gate,
                CompletableFuture.supplyAsync(() -> rig.context.getCLEvent(gate.getPointer()))
                        .join());

        ok(clSetUserEventStatus(gate, CL_COMPLETE));
        ok(clReleaseEvent(written));
        assertNull(rig.queue.getCLEvent(address));
        refused(
                IllegalStateException.class,
                () -> clWaitForEvents(PointerBuffer.of(address)),
                "clWaitForEvents: event_list",
                "released");
    }

    @Test
    void aBlockingReadWaitsForAnotherThreadToSetIt() {
        writeBehindGate(ints(3, 4));
        CompletableFuture<Integer> set = CompletableFuture.supplyAsync(
                () -> clSetUserEventStatus(gate, CL_COMPLETE),
                CompletableFuture.delayedExecutor(50, TimeUnit.MILLISECONDS));
        assertArrayEquals(new int[] {3, 4}, rig.read(buffer));
        ok(set.join());
    }

    @Test
    void aGatedCommandKeepsItsBufferAndThenLetsGoWithoutAFinish() {
        assumeFalse(
                rig.device.getInfoString(CL_DEVICE_NAME).contains("Oclgrind"),
                "Oclgrind runs nothing unless it is waited for");
        IntBuffer data = ints(6, 7);
        WeakReference<IntBuffer> reference = new WeakReference<>(data);
        writeBehindGate(data);
        data = null;
        survivesCollection("the source of a pending write", reference);

        ok(clSetUserEventStatus(gate, CL_COMPLETE));
        collected("the source of an ended write", reference);
        assertArrayEquals(new int[] {6, 7}, rig.read(buffer));
    }

    @Test
    void anObjectReleasedBehindItGoesOnceItIsSet() throws InterruptedException {
        writeBehindGate(ints(1, 2));
        CLMem bystander = rig.buffer(4);
        CountDownLatch destroyed = new CountDownLatch(1);
        ok(clSetMemObjectDestructorCallback(bystander, address -> destroyed.countDown()));
        ok(clReleaseMemObject(bystander));
        assertFalse(bystander.isValid());
        assertFalse(destroyed.await(50, TimeUnit.MILLISECONDS));

        ok(clSetUserEventStatus(gate, CL_COMPLETE));
        assertTrue(destroyed.await(30, TimeUnit.SECONDS));
    }
}
