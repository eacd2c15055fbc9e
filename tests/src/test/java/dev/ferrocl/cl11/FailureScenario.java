package dev.ferrocl.cl11;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Rig.*;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.internal.Callbacks;
import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.CL12;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;

/** What can hang or crash a driver around a user event. Each scenario has a context of its own, which it may spoil. */
final class FailureScenario {
    private static final int FAILURE = -99;

    /** More than the binding lists for one command. */
    private static final int MANY_GATES = 150;

    private final Rig rig = new Rig();
    private CLCommandQueue queue = rig.queue;
    private final CLEvent gate = clCreateUserEvent(rig.context, null);
    private final CLMem buffer = rig.bufferOf(1, 2);
    private final IntBuffer target = ints(0, 0);
    private final List<Integer> statuses = new CopyOnWriteArrayList<>();

    public static void main(String[] names) throws ReflectiveOperationException {
        for (String name : names) {
            System.out.println(name);
            FailureScenario.class.getDeclaredMethod(name).invoke(new FailureScenario());
        }
    }

    private CLEvent readBehind(CLEvent... awaited) {
        PointerBuffer event = new PointerBuffer(1);
        ok(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, target, PointerBuffer.of(awaited), event));
        return queue.getCLEvent(event.get(0));
    }

    private CLEvent listen(CLEvent event) {
        ok(clSetEventCallback(event, CL_COMPLETE, (source, status) -> statuses.add(status)));
        return event;
    }

    private void expectFailures(int count) {
        eventually(count + " callbacks have fired", () -> statuses.size() >= count);
        assertTrue(statuses.stream().allMatch(status -> status < 0), statuses::toString);
        assertEquals(ints(0, 0), target, "a command ran without its gate");
        rig.close();
        eventually("every GlobalRef is gone", () -> Callbacks.held() == 0);
        assertEquals(count, statuses.size());
        assertEquals("", CL.leakReport());
    }

    void aFailureReachesEveryCallback() {
        CLEvent second = listen(readBehind(listen(readBehind(listen(gate)))));
        ok(clSetUserEventStatus(gate, FAILURE));
        assertEquals(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, clWaitForEvents(second));
        listen(second);
        listen(gate);
        expectFailures(5);
    }

    void enqueueingBehindAFailedEventIsRefused() {
        ok(clSetUserEventStatus(gate, FAILURE));
        assertEquals(
                CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
                clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, target, PointerBuffer.of(gate), null));
        expectFailures(0);
    }

    void aBlockingReadLearnsOfTheFailure() {
        PointerBuffer gates = PointerBuffer.of(gate);
        CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS)
                .execute(() -> clSetUserEventStatus(gate, FAILURE));
        assertEquals(
                CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST,
                clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, target, gates, null));
        expectFailures(0);
    }

    void unwindingReleasesEverythingInAnyOrder() {
        ok(clReleaseEvent(listen(readBehind(gate))));
        ok(clEnqueueBarrier(queue));
        ok(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, target, null, null));
        ok(clReleaseMemObject(buffer));
        ok(clReleaseCommandQueue(queue));
        ok(clReleaseEvent(gate));
        expectFailures(1);
    }

    void releasingTheGateFreesTheQueue() {
        listen(readBehind(gate));
        ok(clReleaseEvent(gate));
        clFinish(queue);
        expectFailures(1);
    }

    void releasingOnlyTheContextFailsWhatWaits() {
        listen(readBehind(gate));
        rig.close();
        expectFailures(1);
    }

    void aSecondGateMayBeSetAfterTheFirstHasFailed() {
        CLEvent other = clCreateUserEvent(rig.context, null);
        ok(clReleaseEvent(listen(readBehind(gate, other))));
        ok(clSetUserEventStatus(gate, FAILURE));
        LockSupport.parkNanos(100_000_000);
        clSetUserEventStatus(other, CL_COMPLETE);
        expectFailures(1);
    }

    void commandsFurtherBehindDoNotRun() {
        CLEvent first = readBehind(gate);
        listen(readBehind(first));
        listen(readBehind());
        ok(clSetUserEventStatus(gate, FAILURE));
        clFinish(queue);
        expectFailures(2);
    }

    void anOutOfOrderQueueSurvivesAFailure() {
        long offered = rig.device.getInfoLong(CL_DEVICE_QUEUE_PROPERTIES) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
        queue = clCreateCommandQueue(rig.context, rig.device, offered, null);
        listen(readBehind(listen(readBehind(gate))));
        ok(clEnqueueMarker(queue, new PointerBuffer(1)));
        ok(clSetUserEventStatus(gate, FAILURE));
        clFinish(queue);
        expectFailures(2);
    }

    void twoGatesOfOneCommandMayBothFail() {
        CLEvent other = clCreateUserEvent(rig.context, null);
        listen(readBehind(gate, other));
        ok(clSetUserEventStatus(gate, FAILURE));
        // A driver may have failed the whole context by now.
        clSetUserEventStatus(other, FAILURE);
        clFinish(queue);
        expectFailures(1);
    }

    void aFailureMayReachACommandByTwoWays() {
        CLEvent first = readBehind(gate);
        CLEvent second = readBehind(gate);
        PointerBuffer marker = new PointerBuffer(1);
        ok(CL12.clEnqueueMarkerWithWaitList(queue, PointerBuffer.of(first, second), marker));
        listen(queue.getCLEvent(marker.get(0)));
        queue = clCreateCommandQueue(rig.context, rig.device, 0, null);
        listen(readBehind(first));
        listen(readBehind(first, second));
        ok(clSetUserEventStatus(gate, FAILURE));
        clFinish(queue);
        expectFailures(3);
    }

    void theOldestOfManyGatesMayFail() {
        List<CLEvent> later = Stream.generate(() -> clCreateUserEvent(rig.context, null))
                .limit(MANY_GATES)
                .toList();
        CLEvent last = readBehind(gate);
        for (CLEvent next : later) {
            last = readBehind(next, last);
        }
        listen(last);
        ok(clSetUserEventStatus(gate, FAILURE));
        later.forEach(next -> clSetUserEventStatus(next, CL_COMPLETE));
        clFinish(queue);
        expectFailures(1);
    }

    void leaveCallbacksPending() {
        listen(readBehind(listen(gate)));
        ok(clSetMemObjectDestructorCallback(buffer, address -> statuses.add(0)));
    }

    void leaveACallbackBlocked() throws InterruptedException {
        CountDownLatch entered = new CountDownLatch(1);
        ok(clSetMemObjectDestructorCallback(buffer, address -> statuses.add(0)));
        ok(clSetMemObjectDestructorCallback(buffer, address -> {
            entered.countDown();
            new CompletableFuture<>().join();
        }));
        ok(clReleaseMemObject(buffer));
        entered.await();
    }

    void exit() {
        System.exit(0);
    }
}
