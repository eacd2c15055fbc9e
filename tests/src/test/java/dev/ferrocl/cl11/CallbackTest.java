package dev.ferrocl.cl11;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Expect.*;
import static dev.ferrocl.testing.Rig.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.CLDestructorHandler;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLEventCallback;
import dev.ferrocl.opencl.CLEventHandler;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLMemObjectDestructorCallback;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class CallbackTest {
    @AutoClose
    private final Rig rig = new Rig();

    private final CLEvent gate = clCreateUserEvent(rig.context, null);
    private final List<Object> seen = new CopyOnWriteArrayList<>();

    private CLEvent commandBehindGate() {
        PointerBuffer event = new PointerBuffer(1);
        ok(clEnqueueWriteBuffer(rig.queue, rig.buffer(4), CL_FALSE, 0, ints(1), PointerBuffer.of(gate), event));
        return rig.queue.getCLEvent(event.get(0));
    }

    private void open() {
        ok(clSetUserEventStatus(gate, CL_COMPLETE));
        ok(clFinish(rig.queue));
    }

    private WeakReference<?> listen(CLEvent event, int status, int expectedResult) {
        CLEventCallback callback = new CLEventCallback() {
            @Override
            protected void handleMessage(CLEvent source, int reached) {
                seen.add(List.of(source, reached));
            }
        };
        assertEquals(expectedResult, clSetEventCallback(event, status, callback));
        return new WeakReference<>(callback);
    }

    private WeakReference<?> listen(CLMem buffer) {
        CLMemObjectDestructorCallback callback = new CLMemObjectDestructorCallback() {
            @Override
            protected void handleMessage(long address) {
                seen.add(address);
            }
        };
        ok(clSetMemObjectDestructorCallback(buffer, callback));
        return new WeakReference<>(callback);
    }

    @Test
    void anEventCallbackSurvivesCollectionFiresOnceAndIsLetGo() {
        CLEvent command = commandBehindGate();
        List<WeakReference<?>> callbacks =
                List.of(listen(gate, CL_COMPLETE, CL_SUCCESS), listen(command, CL_COMPLETE, CL_SUCCESS));
        callbacks.forEach(callback -> survivesCollection("a pending callback", callback));
        assertEquals(List.of(), seen);

        open();
        callbacks.forEach(callback -> collected("a callback that has fired", callback));
        assertEquals(2, seen.size());
        assertEquals(Set.of(List.of(gate, CL_COMPLETE), List.of(command, CL_COMPLETE)), Set.copyOf(seen));
    }

    @Test
    void aDestructorCallbackSurvivesCollectionFiresOnceAndIsLetGo() {
        CLMem buffer = rig.buffer(4);
        long address = buffer.getPointer();
        WeakReference<?> callback = listen(buffer);
        ok(clRetainMemObject(buffer));
        ok(clReleaseMemObject(buffer));
        survivesCollection("a pending callback", callback);
        assertEquals(List.of(), seen);

        ok(clReleaseMemObject(buffer));
        collected("a callback that has fired", callback);
        assertEquals(List.of(address), seen);
    }

    @Test
    void aRefusedCallbackIsLetGoAndNeverFires() {
        collected("a refused callback", listen(gate, 77, CL_INVALID_VALUE));
        open();
        CL.destroy();
        assertEquals(List.of(), seen);
    }

    @Test
    void aCallbackOnAnEndedEventFires() {
        CLEvent command = commandBehindGate();
        open();
        collected("the callback", listen(command, CL_COMPLETE, CL_SUCCESS));
        assertEquals(List.of(List.of(command, CL_COMPLETE)), seen);
    }

    @Test
    void eachStatusGetsItsOwnCallback() {
        CLEvent command = commandBehindGate();
        for (int status : new int[] {CL_SUBMITTED, CL_RUNNING, CL_COMPLETE}) {
            ok(clSetEventCallback(command, status, (event, reached) -> seen.add(reached)));
        }
        open();
        eventually("three callbacks have fired", () -> seen.size() == 3);
        assertEquals(Set.of(CL_SUBMITTED, CL_RUNNING, CL_COMPLETE), Set.copyOf(seen));
    }

    @Test
    void destructorsRunNewestFirst() {
        CLMem buffer = rig.buffer(4);
        IntStream.range(0, 4)
                .forEach(order -> ok(clSetMemObjectDestructorCallback(buffer, address -> seen.add(order))));
        ok(clReleaseMemObject(buffer));
        eventually("four callbacks have fired", () -> seen.size() == 4);
        assertEquals(List.of(3, 2, 1, 0), seen);
    }

    @Test
    void aCallbackMayUseItsEventAfterTheProgramReleasedIt() {
        CLEvent command = commandBehindGate();
        ok(clSetEventCallback(
                command, CL_COMPLETE, (event, status) -> seen.add(event.getInfoInt(CL_EVENT_COMMAND_TYPE))));
        ok(clReleaseEvent(command));
        open();
        eventually("the callback has fired", () -> !seen.isEmpty());
        assertEquals(List.of(CL_COMMAND_WRITE_BUFFER), seen);
    }

    @Test
    void aCallbackMayMakeBlockingCalls() {
        CLMem buffer = rig.bufferOf(42);
        CompletableFuture<int[]> read = new CompletableFuture<>();
        ok(clSetEventCallback(commandBehindGate(), CL_COMPLETE, (event, status) -> read.complete(rig.read(buffer))));
        open();
        assertArrayEquals(new int[] {42}, read.orTimeout(30, TimeUnit.SECONDS).join());
    }

    @Test
    void aBlockedCallbackDoesNotHoldUpTheOneItWaitsFor() {
        CLMem buffer = rig.buffer(4);
        CompletableFuture<String> second = new CompletableFuture<>();
        ok(clSetMemObjectDestructorCallback(buffer, address -> second.complete("second")));
        ok(clSetMemObjectDestructorCallback(buffer, address -> seen.add(second.join())));
        ok(clReleaseMemObject(buffer));
        eventually("the blocked callback has ended", () -> !seen.isEmpty());
    }

    @Test
    void aChainOfCallbacksDoesNotGrowTheStack() {
        int links = 5_000;
        AtomicInteger fired = new AtomicInteger();
        CLEventHandler link = new CLEventHandler() {
            @Override
            public void onEvent(CLEvent event, int status) {
                ok(clReleaseEvent(event));
                if (fired.incrementAndGet() < links) {
                    CLEvent next = clCreateUserEvent(rig.context, null);
                    ok(clSetEventCallback(next, CL_COMPLETE, this));
                    ok(clSetUserEventStatus(next, CL_COMPLETE));
                }
            }
        };
        ok(clSetEventCallback(gate, CL_COMPLETE, link));
        open();
        eventually("the chain has ended", () -> fired.get() == links);
    }

    @Test
    void anExceptionGoesToTheUncaughtHandlerAndLaterCallbacksStillFire() {
        Thread.UncaughtExceptionHandler before = Thread.getDefaultUncaughtExceptionHandler();
        Thread.setDefaultUncaughtExceptionHandler((thread, thrown) -> seen.add(thrown.getMessage()));
        try {
            CLMem buffer = rig.buffer(4);
            CLDestructorHandler throwing = address -> {
                throw new IllegalStateException("thrown");
            };
            ok(clSetMemObjectDestructorCallback(buffer, address -> seen.add("later")));
            ok(clSetMemObjectDestructorCallback(buffer, throwing));
            ok(clReleaseMemObject(buffer));
            eventually("both have run", () -> seen.size() == 2);
            assertEquals(List.of("thrown", "later"), seen);
        } finally {
            Thread.setDefaultUncaughtExceptionHandler(before);
        }
    }

    @Test
    void destroyWaitsForACallbackThatIsSlowEnoughToBeOvertaken() {
        CompletableFuture<Void> overtaken = new CompletableFuture<>();
        AtomicInteger started = new AtomicInteger();
        CLEventHandler handler = (event, status) -> {
            if (started.incrementAndGet() == 1) {
                overtaken.join();
                new CompletableFuture<>()
                        .completeOnTimeout(null, 200, TimeUnit.MILLISECONDS)
                        .join();
                seen.add("slow");
            } else {
                overtaken.complete(null);
            }
        };
        CLEvent command = commandBehindGate();
        ok(clSetEventCallback(command, CL_COMPLETE, handler));
        ok(clSetEventCallback(command, CL_COMPLETE, handler));
        open();
        eventually("the second callback has run", overtaken::isDone);
        CL.destroy();
        assertEquals(List.of("slow"), seen);
    }

    @Test
    void nullIsRefused() {
        refused(
                IllegalArgumentException.class,
                () -> clSetEventCallback(gate, CL_COMPLETE, null),
                "clSetEventCallback: pfn_notify is null");
    }
}
