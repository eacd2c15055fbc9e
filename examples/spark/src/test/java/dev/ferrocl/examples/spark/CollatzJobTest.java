package dev.ferrocl.examples.spark;

import static dev.ferrocl.opencl.CL10.CL_DEVICE_NAME;
import static dev.ferrocl.opencl.CL10.CL_DEVICE_TYPE_ALL;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.mapping;
import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.examples.spark.CollatzJob.Block;
import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLPlatform;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.LongStream;
import org.apache.spark.ExecutorLostFailure;
import org.apache.spark.SparkConf;
import org.apache.spark.api.java.JavaSparkContext;
import org.apache.spark.scheduler.SparkListener;
import org.apache.spark.scheduler.SparkListenerExecutorAdded;
import org.apache.spark.scheduler.SparkListenerTaskEnd;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs on two executor JVMs. Two devices of PoCL stand in for GPUs, one on each worker. */
class CollatzJobTest {
    private static final int BLOCKS = 200;
    private static final Map<String, String> ADDRESS_BY_EXECUTOR = new ConcurrentHashMap<>();

    private JavaSparkContext spark;

    /** Registered through the configuration, so that it hears of the first executors too. */
    public static final class AddressRecorder extends SparkListener {
        @Override
        public void onExecutorAdded(SparkListenerExecutorAdded added) {
            ADDRESS_BY_EXECUTOR.put(
                    added.executorId(),
                    added.executorInfo().resourcesInfo().apply("gpu").addresses()[0]);
        }
    }

    @BeforeEach
    void startTheCluster(@TempDir Path temp) throws IOException {
        Path discovery = Files.writeString(temp.resolve("discover-gpu"), """
                #!/bin/sh
                if mkdir "$0.first-worker" 2>/dev/null; then address=0; else address=1; fi
                echo "{\\"name\\": \\"gpu\\", \\"addresses\\": [\\"$address\\"]}"
                """);
        assertTrue(discovery.toFile().setExecutable(true));
        ADDRESS_BY_EXECUTOR.clear();
        spark = new JavaSparkContext(new SparkConf()
                .setMaster("local-cluster[2,1,1024]")
                .setAppName("test")
                .set("spark.jars", System.getProperty("ferrocl.test.jars"))
                .set("spark.ui.enabled", "false")
                .set("spark.extraListeners", AddressRecorder.class.getName())
                .set("spark.cores.max", "2")
                .set("spark.scheduler.minRegisteredResourcesRatio", "1")
                .set("spark.scheduler.maxRegisteredResourcesWaitingTime", "3min")
                .set("spark.worker.resource.gpu.amount", "1")
                .set("spark.worker.resource.gpu.discoveryScript", discovery.toString())
                .set("spark.executor.resource.gpu.amount", "1")
                .set("spark.task.resource.gpu.amount", "1")
                .set(ExecutorDevice.ANY_DEVICE, "true"));
    }

    @AfterEach
    void stopTheCluster() {
        spark.close();
    }

    private List<Block> runAndCheck() throws Exception {
        List<Block> blocks = CollatzJob.run(spark, BLOCKS, BLOCKS / 2);
        spark.sc().listenerBus().waitUntilEmpty();
        List<Long> expected = LongStream.range(0, BLOCKS)
                .mapToObj(block -> LongStream.rangeClosed(1, CollatzJob.BLOCK_NUMBERS)
                        .map(offset -> steps(block * CollatzJob.BLOCK_NUMBERS + offset))
                        .sum())
                .toList();
        assertEquals(expected, blocks.stream().map(Block::steps).toList());
        return blocks;
    }

    private static long steps(long start) {
        long steps = 0;
        for (long n = start; n > 1; steps++) {
            n = (n & 1) == 1 ? 3 * n + 1 : n >> 1;
        }
        return steps;
    }

    @Test
    void eachExecutorKeepsOneContextOnItsAssignedDevice() throws Exception {
        Map<String, Set<String>> contexts =
                runAndCheck().stream().collect(groupingBy(Block::executor, mapping(Block::device, toSet())));
        assertEquals(2, contexts.size());
        assertEquals(Set.of("0", "1"), Set.copyOf(ADDRESS_BY_EXECUTOR.values()));

        CL.create();
        List<CLDevice> devices = CLPlatform.getPlatforms().get(0).getDevices(CL_DEVICE_TYPE_ALL);
        contexts.forEach((executor, used) -> {
            CLDevice assigned = devices.get(Integer.parseInt(ADDRESS_BY_EXECUTOR.get(executor)));
            assertEquals(1, used.size(), used::toString);
            assertTrue(used.iterator().next().startsWith(assigned.getInfoString(CL_DEVICE_NAME)), used::toString);
        });
    }

    @Test
    void theAnswerIsRightWhenAnExecutorIsKilled() throws Exception {
        AtomicInteger ended = new AtomicInteger();
        AtomicBoolean taskLost = new AtomicBoolean();
        spark.sc().addSparkListener(new SparkListener() {
            @Override
            public void onTaskEnd(SparkListenerTaskEnd end) {
                taskLost.compareAndSet(false, end.reason() instanceof ExecutorLostFailure);
                if (ended.incrementAndGet() == 5) {
                    ProcessHandle.current().children().findFirst().orElseThrow().destroyForcibly();
                }
            }
        });
        runAndCheck();
        assertTrue(taskLost.get(), "a task died with its executor");
    }
}
