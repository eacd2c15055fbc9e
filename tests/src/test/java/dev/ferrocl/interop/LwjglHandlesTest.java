package dev.ferrocl.interop;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.nio.IntBuffer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opencl.CL10;

/** Handles cross between Ferrocl and LWJGL 3 in one JVM. {@code CL10.} is LWJGL's here; bare calls are Ferrocl's. */
class LwjglHandlesTest {
    private static final String TWICE = "kernel void twice(global int *x) { x[get_global_id(0)] *= 2; }";

    private final Rig rig = new Rig();
    private final long device = rig.device.getPointer();
    private final long context = rig.context.getPointer();

    @AfterEach
    void close() {
        rig.close();
    }

    @Test
    void borrowingAddsOneReferenceAndGivesItBack() {
        long theirs = Lwjgl.buffer(context, 1, 2, 3);
        CLMem borrowed = CLMem.borrow(rig.context, theirs);
        assertEquals(2, Lwjgl.bufferReferences(theirs));
        assertEquals(2, borrowed.getInfoInt(CL_MEM_REFERENCE_COUNT));
        ok(clReleaseMemObject(borrowed));
        assertFalse(borrowed.isValid());
        assertEquals(1, Lwjgl.bufferReferences(theirs));
        assertArrayEquals(new int[] {1, 2, 3}, Lwjgl.read(rig.queue.getPointer(), theirs, 3));
        ok(CL10.clReleaseMemObject(theirs));
    }

    @Test
    void aBorrowedBufferOutlivesItsMakersReference() {
        long theirs = Lwjgl.buffer(context, 4, 5);
        CLMem borrowed = CLMem.borrow(rig.context, theirs);
        ok(CL10.clReleaseMemObject(theirs));
        assertArrayEquals(new int[] {4, 5}, rig.read(borrowed));
    }

    @Test
    void adoptingTakesOverOneReference() {
        long theirs = Lwjgl.buffer(context, 1);
        ok(CL10.clRetainMemObject(theirs));
        CLMem adopted = CLMem.adopt(rig.context, theirs);
        assertEquals(2, Lwjgl.bufferReferences(theirs));
        ok(clReleaseMemObject(adopted));
        assertEquals(1, Lwjgl.bufferReferences(theirs));
        ok(CL10.clReleaseMemObject(theirs));
    }

    @Test
    void ourOwnAddressGivesTheSameHandleWithOneMoreReference() {
        CLMem ours = rig.bufferOf(1);
        assertSame(ours, CLMem.borrow(rig.context, ours.getPointer()));
        assertEquals(2, Lwjgl.bufferReferences(ours.getPointer()));
        ok(clReleaseMemObject(ours));
        assertEquals(1, Lwjgl.bufferReferences(ours.getPointer()));
    }

    @Test
    void lwjglTakesOverOurBufferByRetainingIt() {
        CLMem ours = rig.bufferOf(7, 8);
        long address = ours.getPointer();
        assertEquals(1, Lwjgl.bufferReferences(address));
        ok(CL10.clRetainMemObject(address));
        ok(clReleaseMemObject(ours));
        assertEquals(1, Lwjgl.bufferReferences(address));
        assertArrayEquals(new int[] {7, 8}, Lwjgl.read(rig.queue.getPointer(), address, 2));
        ok(CL10.clReleaseMemObject(address));
    }

    @Test
    void lwjglLaunchesOurKernelAndWeWaitForItsEvent() {
        CLMem ours = rig.bufferOf(1, 2, 3);
        long event = Lwjgl.launch(rig.queue.getPointer(), rig.kernel(TWICE).getPointer(), ours.getPointer(), 3);
        CLEvent adopted = CLEvent.adopt(rig.context, event);
        ok(clWaitForEvents(adopted));
        assertEquals(CL_COMMAND_NDRANGE_KERNEL, adopted.getInfoInt(CL_EVENT_COMMAND_TYPE));
        assertArrayEquals(new int[] {2, 4, 6}, rig.read(ours));
    }

    @Test
    void weComputeInLwjglsContextAndLeaveItAsItWas() {
        long theirContext = Lwjgl.context(device);
        long queue = Lwjgl.queue(theirContext, device);
        long buffer = Lwjgl.buffer(theirContext, 1, 2, 3);
        long kernel = Lwjgl.kernel(theirContext, device, TWICE, "twice");
        int contextReferences = Lwjgl.contextReferences(theirContext);

        CLContext borrowed = CLContext.borrow(theirContext);
        assertEquals(contextReferences + 1, Lwjgl.contextReferences(theirContext));
        assertSame(rig.device, borrowed.getInfoDevices().get(0));
        CLCommandQueue ourQueue = CLCommandQueue.borrow(borrowed, queue);
        CLMem ourBuffer = CLMem.borrow(borrowed, buffer);
        CLKernel twice = CLKernel.borrow(borrowed, kernel).setArg(0, ourBuffer);
        ok(clEnqueueNDRangeKernel(ourQueue, twice, 1, null, new PointerBuffer(1).put(0, 3), null, null, null));
        IntBuffer result = Rig.ints(0, 0, 0);
        ok(clEnqueueReadBuffer(ourQueue, ourBuffer, CL_TRUE, 0, result, null, null));
        assertEquals(Rig.ints(2, 4, 6), result);
        ok(clReleaseContext(borrowed));

        // A driver holds references of its own until it has cleaned up after a command.
        eventually(
                "the counts are as before",
                () -> Lwjgl.contextReferences(theirContext) == contextReferences
                        && Lwjgl.bufferReferences(buffer) == 1
                        && Lwjgl.kernelReferences(kernel) == 1);
        assertArrayEquals(new int[] {2, 4, 6}, Lwjgl.read(queue, buffer, 3));
        ok(CL10.clReleaseKernel(kernel));
        ok(CL10.clReleaseMemObject(buffer));
        ok(CL10.clReleaseCommandQueue(queue));
        ok(CL10.clReleaseContext(theirContext));
    }

    @Test
    void aHandleOfAnotherContextIsRefusedAndKeepsItsCount() {
        long other = Lwjgl.context(device);
        long buffer = Lwjgl.buffer(other, 1);
        refused(IllegalArgumentException.class, () -> CLMem.borrow(rig.context, buffer), "another context");
        refused(IllegalArgumentException.class, () -> CLMem.adopt(rig.context, buffer), "another context");
        refused(IllegalArgumentException.class, () -> CLMem.borrow(rig.context, 0), "CLMem.borrow: address is 0");
        assertEquals(1, Lwjgl.bufferReferences(buffer));
        ok(CL10.clReleaseMemObject(buffer));
        ok(CL10.clReleaseContext(other));
    }
}
