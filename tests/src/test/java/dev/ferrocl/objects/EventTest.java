package dev.ferrocl.objects;

import static dev.ferrocl.ElementType.INT;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.Access;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.Event;
import dev.ferrocl.Kernel;
import dev.ferrocl.Launch;
import dev.ferrocl.Range;
import dev.ferrocl.Rect;
import dev.ferrocl.UserEvent;
import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Expect;
import dev.ferrocl.testing.Rig;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class EventTest extends OnDevice {
    private static final String ADD = "kernel void add(global int* x, int n) { x[get_global_id(0)] += n; }";

    private Kernel add;

    @BeforeAll
    void build() {
        add = cl.build(ADD).kernel("add");
    }

    @Test
    void aUserEventHoldsBackAChainAcrossQueues() throws Exception {
        CommandQueue second = cl.newQueue();
        DeviceBuffer<int[]> x = cl.buffer(INT, 2);
        UserEvent gate = cl.userEvent();
        int[] data = {1, 2};
        Event written = queue.writeAsync(x, 0, data, gate);
        Arrays.fill(data, -1);
        queue.flush();
        Event added = second.launchAsync(add.bind(Range.of(2), x, 10), written);
        CompletableFuture<int[]> result = second.readAsync(x, added);
        System.gc();
        assertFalse(result.isDone());
        assertNotEquals(Event.Status.COMPLETE, added.status());
        gate.complete();
        assertArrayEquals(new int[] {11, 12}, result.get(30, TimeUnit.SECONDS));
        Event.awaitAll(written, added);
        assertEquals(Event.Status.COMPLETE, added.status());
        closed(gate::complete, "already");
    }

    @Test
    void writesTakeTheirDataWithoutBlockingBehindAUserEvent() {
        DeviceBuffer<int[]> x = cl.buffer(INT, 2);
        UserEvent gate = cl.userEvent();
        queue.waitFor(gate);
        IntBuffer direct = Rig.ints(1, 2);
        queue.write(x, 0, direct);
        direct.put(0, -1);
        queue.write(x, Rect.of(1, 1).at(0, 1), new int[] {5}, Rect.of(1, 1));
        queue.launch(add, Range.of(2), x, 10);
        DeviceBuffer<int[]> made = cl.buffer(new int[] {3});
        gate.complete();
        assertArrayEquals(new int[] {11, 15}, queue.read(x));
        assertEquals(3, queue.read(made)[0]);
    }

    @Test
    void futuresCompleteHoweverTheyAreWaitedFor() throws Exception {
        DeviceBuffer<int[]> x = cl.buffer(new int[1]);
        Launch launch = add.bind(Range.of(1), x, 1);
        queue.launchAsync(launch).future().join();
        CompletableFuture.allOf(
                        queue.launchAsync(launch).future(), queue.marker().future())
                .get(30, TimeUnit.SECONDS);
        Expect.eventually("polling sees the end", queue.launchAsync(launch).future()::isDone);
        CompletableFuture<Void> ofClosed;
        try (Event event = queue.launchAsync(launch)) {
            ofClosed = event.future();
        }
        assertEquals(4, ofClosed.thenApply(none -> queue.read(x)[0]).get(30, TimeUnit.SECONDS));
    }

    @Test
    void anExecutorCompletesTheFuture() throws Exception {
        BlockingQueue<Runnable> renderThread = new LinkedBlockingQueue<>();
        CompletableFuture<Thread> ranOn =
                queue.marker().future(renderThread::add).thenApply(none -> Thread.currentThread());
        Runnable work = renderThread.poll(30, TimeUnit.SECONDS);
        assertFalse(ranOn.isDone());
        work.run();
        assertSame(Thread.currentThread(), ranOn.getNow(null));

        ExecutorService stopped = Executors.newSingleThreadExecutor();
        stopped.shutdown();
        assertInstanceOf(
                java.util.concurrent.RejectedExecutionException.class,
                failureOf(queue.marker().future(stopped)));
    }

    @Test
    void failureCompletesFuturesExceptionally() {
        try (Context own = Context.create()) {
            DeviceBuffer<int[]> x = own.buffer(new int[] {1});
            UserEvent gate = own.userEvent();
            int[] target = {7};
            CompletableFuture<int[]> read = own.queue().readAsync(x, 0, target, gate);
            CompletableFuture<Void> ofGate = gate.future();
            gate.fail();
            assertInstanceOf(OpenCLException.class, failureOf(read));
            assertInstanceOf(
                    OpenCLException.class,
                    assertThrows(CompletionException.class, ofGate::join).getCause());
            assertThrows(OpenCLException.class, gate::await);
            assertEquals(Event.Status.FAILED, gate.status());
            assertEquals(7, target[0]);
        }
    }

    @Test
    void closingAContextFailsWhatWaitsForAUserEvent() {
        CompletableFuture<int[]> read;
        try (Context own = Context.create()) {
            read = own.queue().readAsync(own.buffer(new int[1]), own.userEvent());
        }
        assertInstanceOf(OpenCLException.class, failureOf(read));
    }

    @Test
    void anOutOfOrderQueueObeysWaitLists() {
        assumeTrue(
                (cl.device().handle().getInfoLong(CL10.CL_DEVICE_QUEUE_PROPERTIES) & 1) != 0,
                "the device has no out-of-order queues");
        CommandQueue loose = cl.newQueue(CommandQueue.Option.OUT_OF_ORDER, CommandQueue.Option.PROFILING);
        DeviceBuffer<int[]> x = cl.buffer(INT, 1);
        loose.fill(x, 1);
        loose.waitFor();
        Event added = loose.launchAsync(add, Range.of(1), x, 2);
        assertEquals(3, loose.readAsync(x, added).join()[0]);
        assertFalse(added.duration().isNegative());
    }

    @Test
    void droppedEventsAreReleased() {
        CLEvent kept = queue.marker().handle();
        int before = CL.openObjectCount();
        for (int i = 0; i < 100; i++) {
            queue.marker().await();
        }
        Expect.eventually("the events are released", () -> {
            System.gc();
            return CL.openObjectCount() <= before;
        });
        assertTrue(kept.isValid());
    }

    @Test
    void waitingLeavesAVirtualThreadsCarrierFree() {
        ChildJvm.of(OneCarrier.class)
                .jdk(ChildJvm.jdk25())
                .property("jdk.virtualThreadScheduler.parallelism", 1)
                .property("jdk.virtualThreadScheduler.maxPoolSize", 1)
                .run()
                .assertSuccess()
                .assertPrinted("all woke");
    }

    /** The only carrier must get past every waiter to complete the event that they wait for. */
    static final class OneCarrier {
        public static void main(String[] arguments) throws Exception {
            ExecutorService virtual = (ExecutorService)
                    Executors.class.getMethod("newVirtualThreadPerTaskExecutor").invoke(null);
            try (Context cl = Context.create()) {
                CommandQueue queue = cl.queue();
                DeviceBuffer<int[]> x = cl.buffer(new int[1]);
                UserEvent gate = cl.userEvent();
                Event written = queue.writeAsync(x, 0, new int[] {1}, gate);
                List<Runnable> waits = List.of(
                        written::await,
                        () -> written.future().join(),
                        queue::finish,
                        () -> queue.read(x),
                        () -> queue.map(x, Access.READ).close());
                CountDownLatch started = new CountDownLatch(waits.size());
                List<Future<?>> all = new ArrayList<>();
                for (Runnable wait : waits) {
                    all.add(virtual.submit(() -> {
                        started.countDown();
                        wait.run();
                    }));
                }
                started.await();
                all.add(virtual.submit(gate::complete));
                for (Future<?> task : all) {
                    task.get();
                }
                queue.finish();
            }
            System.out.println("all woke");
        }
    }
}
