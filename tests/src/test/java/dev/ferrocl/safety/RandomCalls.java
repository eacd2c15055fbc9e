package dev.ferrocl.safety;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.internal.Callbacks;
import dev.ferrocl.opencl.CL;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.CallbackTiming;
import dev.ferrocl.testing.Expect;
import dev.ferrocl.testing.Rig;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.lang.management.MemoryMXBean;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import javax.management.JMException;
import javax.management.ObjectName;

/** The child JVM of {@link RandomCallsTest}. Its arguments: a seed, how many operations, and whether it is scripted. */
final class RandomCalls {
    private static final int THREADS = 8;
    private static final long COLLECTION_PAUSE_MILLIS = 200;
    private static final long STALL_SECONDS = 60;

    /** What the JIT compiler and the allocator's fragments may add. */
    private static final long NATIVE_SLACK_KIB = 32 << 10;

    private static final long HEAP_SLACK_KIB = 8 << 10;

    /** The binding's own come and go: callbacks, upkeep and the cleaner. */
    private static final int PASSING_THREADS = 3;

    private record Figures(long globalRefs, int openObjects, int threads, long nativeKib, long heapKib) {}

    private final SharedObjects shared;
    private final List<Caller> callers;

    private RandomCalls(SharedObjects shared, SplittableRandom random) {
        this.shared = shared;
        callers = Stream.generate(() -> new Caller(shared, random.split()))
                .limit(THREADS)
                .toList();
    }

    public static void main(String[] arguments) throws Exception {
        long seed = Long.parseLong(arguments[0]);
        long operations = Long.parseLong(arguments[1]);
        boolean scripted = Boolean.parseBoolean(arguments[2]);
        Thread.setDefaultUncaughtExceptionHandler((thread, failure) -> {
            if (!Caller.PLANNED.equals(failure.getMessage())) {
                new AssertionError("seed " + seed + " failed on " + thread.getName(), failure).printStackTrace();
                Runtime.getRuntime().halt(1);
            }
        });
        if (scripted) {
            ScriptedDriver.logging(false);
            ScriptedDriver.reuseAddresses(true);
            ScriptedDriver.execution(ScriptedDriver.Execution.ON_FLUSH);
            ScriptedDriver.callbackTiming(seed % 2 == 0 ? CallbackTiming.INLINE : CallbackTiming.DRIVER_THREAD);
        }
        try (Rig rig = scripted ? new Rig(Stage.device(ScriptedDriver.Platform.FULL)) : new Rig()) {
            new RandomCalls(new SharedObjects(rig, scripted), new SplittableRandom(seed)).soak(operations);
        }
        assertEquals("", CL.leakReport());
        if (scripted) {
            assertEquals(List.of(), ScriptedDriver.violations());
            Stage.expectNothingLeft(0);
        }
    }

    private void soak(long operations) throws InterruptedException, IOException {
        long start = System.nanoTime();
        run(operations / 10);
        Figures first = settle(Integer.MAX_VALUE);
        run(operations - operations / 10);
        Figures last = settle(first.threads() + PASSING_THREADS);
        System.out.printf(
                "%d operations in %d s%n  after a tenth: %s%n  at the end:    %s%n",
                operations, TimeUnit.NANOSECONDS.toSeconds(System.nanoTime() - start), first, last);
        assertEquals(first.globalRefs(), last.globalRefs(), "GlobalRefs");
        assertEquals(first.openObjects(), last.openObjects(), "open objects");

        assertTrue(last.nativeKib() <= first.nativeKib() + NATIVE_SLACK_KIB, "native memory");
        assertTrue(last.heapKib() <= first.heapKib() + HEAP_SLACK_KIB, "heap");
    }

    private void run(long operations) throws InterruptedException {
        AtomicLong left = new AtomicLong(operations);
        List<Thread> threads = callers.stream()
                .map(caller -> new Thread(() -> {
                    while (left.getAndDecrement() > 0) {
                        caller.step();
                    }
                }))
                .toList();
        threads.forEach(Thread::start);
        long seen = operations;
        long progressed = System.nanoTime();
        for (Thread thread : threads) {
            while (thread.isAlive()) {
                System.gc();
                thread.join(COLLECTION_PAUSE_MILLIS);
                if (left.get() != seen) {
                    seen = left.get();
                    progressed = System.nanoTime();
                }
                assertTrue(System.nanoTime() - progressed < TimeUnit.SECONDS.toNanos(STALL_SECONDS), this::stacks);
            }
        }
    }

    private String stacks() {
        return "stalled:\n" + List.of(ManagementFactory.getThreadMXBean().dumpAllThreads(false, false));
    }

    /** Brings the shared objects to a known state, and waits until every callback has run. */
    private Figures settle(int mostThreads) throws IOException {
        shared.pools().forEach(SharedObjects.Pool::renewAll);
        try {
            Expect.eventually("every callback has run", () -> {
                System.gc();
                return shared.awaitedCallbacks.get() == 0 && Callbacks.held() == 0;
            });
        } catch (AssertionError late) {
            throw new AssertionError(
                    shared.awaitedCallbacks + " callbacks and " + Callbacks.held() + " GlobalRefs are left", late);
        }
        // Those that finish a queue after a failure end by themselves, a little later.
        Expect.eventually(
                "at most " + mostThreads + " threads are left",
                () -> ManagementFactory.getThreadMXBean().getThreadCount() <= mostThreads);
        return new Figures(
                Callbacks.held(),
                CL.openObjectCount(),
                ManagementFactory.getThreadMXBean().getThreadCount(),
                anonymousKib(),
                heapKib());
    }

    /** The least of a few collections, since ZGC counts whole pages and may leave some for its next cycle. */
    private static long heapKib() {
        MemoryMXBean memory = ManagementFactory.getMemoryMXBean();
        long least = Long.MAX_VALUE;
        for (int i = 0; i < 3; i++) {
            memory.gc();
            least = Math.min(least, memory.getHeapMemoryUsage().getUsed());
        }
        return least >> 10;
    }

    /** The heap is touched in full at the start, so only native memory can add to this. Only Linux tells. */
    private static long anonymousKib() throws IOException {
        Path status = Path.of("/proc/self/status");
        if (!Files.exists(status)) {
            return 0;
        }
        trimNativeHeap();
        return Files.readAllLines(status).stream()
                .filter(line -> line.startsWith("RssAnon:"))
                .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
                .sum();
    }

    /** One compilation can take over 30 MiB, which malloc keeps after it is freed. */
    private static void trimNativeHeap() {
        try {
            ObjectName commands = new ObjectName("com.sun.management:type=DiagnosticCommand");
            ManagementFactory.getPlatformMBeanServer().invoke(commands, "systemTrimNativeHeap", null, null);
        } catch (JMException e) {
            throw new AssertionError("this JVM cannot trim its native heap", e);
        }
    }
}
