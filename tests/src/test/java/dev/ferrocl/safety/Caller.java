package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.safety.SharedObjects.INTS;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.*;
import dev.ferrocl.testing.Rig;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.atomic.AtomicBoolean;

/** One thread of the random test. Its own queue and buffer are the ones whose data it can check. */
final class Caller {
    /** The message of what callbacks throw on purpose. */
    static final String PLANNED = "thrown on purpose";

    private final SharedObjects shared;
    private final SplittableRandom random;
    private final CLContext context;
    private final CLMem own;
    private final CLKernel ownKernel;
    private final IntBuffer host = BufferUtils.createIntBuffer(INTS);
    private final PointerBuffer range = PointerBuffer.of(INTS);
    private final PointerBuffer group = PointerBuffer.of(8);
    private final PointerBuffer eventOut = new PointerBuffer(1);
    private final CLCommandQueue queue;
    private final List<Runnable> operations = new ArrayList<>();

    Caller(SharedObjects shared, SplittableRandom random) {
        this.shared = shared;
        this.random = random;
        context = shared.rig.context;
        queue = shared.newQueue();
        own = shared.rig.buffer(4 * INTS);
        ownKernel = shared.newKernel().setArg(0, own);
        weigh(40, () -> anyPool().retainAndRelease(random));
        weigh(8, () -> anyPool().release(random));
        weigh(30, this::query);
        weigh(20, this::blunder);
        weigh(20, this::setArguments);
        weigh(8, this::createBuffer);
        weigh(6, this::createSubBuffer);
        weigh(8, this::userEvent);
        weigh(8, () -> listen(shared.events.pick(random), false));
        weigh(10, () -> command(shared.queues.pick(random), someEvent()));
        weigh(2, this::checkedTransfer);
        weigh(1, this::checkedLaunch);
        weigh(1, this::map);
        weigh(2, this::gate);
        weigh(1, () -> tolerate(clWaitForEvents(shared.events.pick(random))));
        weigh(1, () -> tolerate(clFinish(shared.queues.pick(random))));
    }

    private void weigh(int weight, Runnable operation) {
        operations.addAll(Collections.nCopies(weight, operation));
    }

    void step() {
        tolerateReleased(operations.get(random.nextInt(operations.size())));
    }

    private static void tolerateReleased(Runnable operation) {
        try {
            operation.run();
        } catch (IllegalStateException refused) {
            expectReleased(refused);
        }
    }

    static void expectReleased(IllegalStateException refused) {
        if (!refused.getMessage().contains("has been released")) {
            throw refused;
        }
    }

    /** Anything on a shared queue may be behind another thread's failed gate. */
    private static boolean tolerate(int status) {
        // NVIDIA's driver answers with the gate's own status.
        if (status != CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST && status != -77 && status != CL_INVALID_EVENT) {
            ok(status);
        }
        return status == CL_SUCCESS;
    }

    private SharedObjects.Pool<?> anyPool() {
        // Mostly buffers and events, so that queues and kernels live long enough to be raced for.
        return shared.pools().get(random.nextInt(random.nextInt(4) == 0 ? 4 : 2));
    }

    private PointerBuffer someEvent() {
        return random.nextInt(3) == 0 ? PointerBuffer.of(shared.events.pick(random)) : null;
    }

    private void query() {
        assertTrue(shared.buffers.pick(random).getInfoSize(CL_MEM_SIZE) >= 4 * INTS);
        assertTrue(shared.events.pick(random).getInfoInt(CL_EVENT_COMMAND_EXECUTION_STATUS) <= CL_QUEUED);
    }

    private void blunder() {
        PointerBuffer zero = PointerBuffer.of(0, 0, 0);
        assertThrows(IllegalArgumentException.class, () -> {
            switch (random.nextInt(5)) {
                case 0 -> ownKernel.setArg(0, 0x1230L);
                case 1 -> clEnqueueReadBuffer(queue, own, CL_FALSE, 0, host.asReadOnlyBuffer(), null, eventOut);
                case 2 -> clEnqueueWriteBuffer(queue, own, CL_FALSE, 0, IntBuffer.allocate(1), null, null);
                case 3 -> clEnqueueUnmapMemObject(queue, own, ByteBuffer.allocate(4), null, null);
                default ->
                    clEnqueueReadBufferRect(
                            queue,
                            own,
                            CL_FALSE,
                            zero,
                            zero,
                            PointerBuffer.of(4, 4, 1),
                            0,
                            0,
                            128,
                            0,
                            host,
                            null,
                            null);
            }
        });
    }

    private void setArguments() {
        shared.kernels.pick(random).setArg(1, random.nextInt(9)).setArg(0, shared.buffers.pick(random));
    }

    private void createBuffer() {
        CLMem buffer = random.nextBoolean()
                ? shared.rig.buffer(shared.bufferBytes())
                : clCreateBuffer(
                        context, CL_MEM_USE_HOST_PTR, BufferUtils.createByteBuffer(shared.bufferBytes()), null);
        if (random.nextInt(4) == 0) {
            Runnable callback = callback();
            shared.awaitedCallbacks.incrementAndGet();
            ok(clSetMemObjectDestructorCallback(buffer, address -> callback.run()));
        }
        shared.buffers.put(random, buffer);
    }

    private void createSubBuffer() {
        CLBufferRegion region = new CLBufferRegion(random.nextInt(2) * shared.alignmentBytes, 4 * INTS);
        CLMem part = clCreateSubBuffer(shared.buffers.pick(random), 0, CL_BUFFER_CREATE_TYPE_REGION, region, null);
        // It fails if the parent is itself a sub-buffer.
        if (part.isValid()) {
            shared.buffers.put(random, part);
        }
    }

    private void userEvent() {
        CLEvent event = clCreateUserEvent(context, null);
        listen(event, false);
        resolve(event);
    }

    /** Returns whether the event completed, rather than failed or was just released. */
    private boolean resolve(CLEvent event) {
        int fate = random.nextInt(6);
        if (fate > 0) {
            ok(clSetUserEventStatus(event, fate == 1 ? -77 : CL_COMPLETE));
        }
        if (fate > 0 && random.nextBoolean()) {
            shared.events.put(random, event);
        } else {
            ok(clReleaseEvent(event));
        }
        return fate > 1;
    }

    /** It must run once. It may throw, or call OpenCL. */
    private Runnable callback() {
        AtomicBoolean called = new AtomicBoolean();
        int manner = random.nextInt(4);
        SplittableRandom later = random.split();
        return () -> {
            assertFalse(called.getAndSet(true), "a callback ran twice");
            try {
                if (manner == 0) {
                    throw new ArithmeticException(PLANNED);
                } else if (manner == 1) {
                    tolerateReleased(() -> shared.buffers.retainAndRelease(later));
                }
            } finally {
                shared.awaitedCallbacks.decrementAndGet();
            }
        };
    }

    private void listen(CLEvent event, boolean mustSucceed) {
        Runnable callback = callback();
        ok(clSetEventCallback(event, CL_COMPLETE, (CLEventHandler) (done, status) -> {
            assertTrue(mustSucceed ? status == CL_COMPLETE : status <= CL_COMPLETE, "status " + status);
            done.getInfoInt(CL_EVENT_COMMAND_TYPE);
            callback.run();
        }));
        shared.awaitedCallbacks.incrementAndGet();
    }

    /** A command on shared objects that nobody waits for, whose host memory nobody else keeps. */
    private void command(CLCommandQueue on, PointerBuffer waitList) {
        PointerBuffer out = random.nextBoolean() ? eventOut : null;
        CLMem buffer = shared.buffers.pick(random);
        int status = switch (random.nextInt(4)) {
            case 0 -> clEnqueueWriteBuffer(on, buffer, CL_FALSE, 0, BufferUtils.createIntBuffer(INTS), waitList, out);
            case 1 -> clEnqueueReadBuffer(on, buffer, CL_FALSE, 0, BufferUtils.createIntBuffer(INTS), waitList, out);
            case 2 -> CL12.clEnqueueMarkerWithWaitList(on, waitList, out);
            default ->
                clEnqueueNDRangeKernel(
                        on,
                        shared.kernels.pick(random).setArg(0, buffer).setArg(1, 1),
                        1,
                        null,
                        range,
                        group,
                        waitList,
                        out);
        };
        if (tolerate(status) && out != null) {
            shared.events.put(random, context.getCLEvent(out.get(0)));
        }
        ok(clFlush(on));
    }

    /** Returns the first of the consecutive numbers written, from memory that only the binding keeps. */
    private int write(CLCommandQueue on, PointerBuffer waitList) {
        int first = random.nextInt(1 << 30);
        IntBuffer source = BufferUtils.createIntBuffer(INTS);
        for (int i = 0; i < INTS; i++) {
            source.put(i, first + i);
        }
        ok(clEnqueueWriteBuffer(on, own, CL_FALSE, 0, source, waitList, null));
        return first;
    }

    private void check(int first) {
        ok(clEnqueueReadBuffer(queue, own, CL_TRUE, 0, host, null, null));
        check(first, host);
    }

    private static void check(int first, IntBuffer data) {
        for (int i = 0; i < INTS; i++) {
            assertEquals(first + i, data.get(i));
        }
    }

    private void checkedTransfer() {
        int first = write(queue, null);
        ok(clEnqueueMarker(queue, eventOut));
        CLEvent written = context.getCLEvent(eventOut.get(0));
        listen(written, true);
        shared.events.put(random, written);
        check(first);
    }

    private void checkedLaunch() {
        int first = write(queue, null);
        ok(clEnqueueNDRangeKernel(queue, ownKernel.setArg(1, 5), 1, null, range, group, null, null));
        check(shared.runsKernels ? first + 5 : first);
    }

    private void map() {
        int first = write(queue, null);
        ByteBuffer view = clEnqueueMapBuffer(queue, own, CL_TRUE, CL_MAP_READ, 0, 4 * INTS, null, null, null);
        check(first, view.asIntBuffer());
        ok(clEnqueueUnmapMemObject(queue, own, view, null, null));
        assertThrows(IndexOutOfBoundsException.class, () -> view.get(0));

        // Another thread may release this one while it is mapped, which must leave the view usable.
        CLMem buffer = shared.rig.buffer(shared.bufferBytes());
        ByteBuffer exposed = clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_WRITE, 0, 4 * INTS, null, null, null);
        shared.buffers.put(random, buffer);
        tolerateReleased(() -> shared.buffers.release(random));
        exposed.putInt(0, first);
        ok(clEnqueueUnmapMemObject(queue, buffer, exposed, null, null));
    }

    private void gate() {
        int before = write(queue, null);
        ok(clFinish(queue));
        CLCommandQueue gated = shared.newQueue();
        CLEvent gate = clCreateUserEvent(context, null);
        shared.gatePermits.acquireUninterruptibly();
        int after = write(gated, PointerBuffer.of(gate));
        for (int i = random.nextInt(3); i > 0; i--) {
            tolerateReleased(() -> command(shared.queues.pick(random), PointerBuffer.of(gate)));
            tolerateReleased(() -> anyPool().release(random));
        }
        boolean opened = resolve(gate);
        shared.gatePermits.release();
        tolerate(clFinish(gated));
        ok(clReleaseCommandQueue(gated));
        check(opened ? after : before);
        if (random.nextInt(64) == 0) {
            abandonContext();
        }
    }

    /** Releases a context with everything in it still open, and a command behind an unset user event. */
    private void abandonContext() {
        try (Rig other = new Rig(shared.rig.device)) {
            PointerBuffer gate = PointerBuffer.of(clCreateUserEvent(other.context, null));
            ok(clEnqueueReadBuffer(other.queue, other.buffer(4), CL_FALSE, 0, Rig.ints(0), gate, null));
            assertThrows(IllegalArgumentException.class, () -> ownKernel.setArg(0, other.buffer(4)));
        }
    }
}
