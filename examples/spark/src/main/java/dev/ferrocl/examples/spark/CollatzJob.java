package dev.ferrocl.examples.spark;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.LongStream;
import org.apache.spark.SparkConf;
import org.apache.spark.SparkEnv;
import org.apache.spark.api.java.JavaSparkContext;

/**
 * Adds up the Collatz steps of the numbers from 1 on, with a kernel in {@code mapPartitions}. A task's result depends
 * only on its input, so Spark can repeat it elsewhere when an executor dies.
 */
public final class CollatzJob {
    static final int BLOCK_NUMBERS = 10_000;

    /** The steps of one block of numbers, and where they were counted. */
    public record Block(long steps, String executor, String device) implements Serializable {}

    private CollatzJob() {}

    public static void main(String[] args) {
        int blocks = args.length == 0 ? 100 : Integer.parseInt(args[0]);
        try (JavaSparkContext spark = new JavaSparkContext(new SparkConf().setAppName("Collatz"))) {
            List<Block> counted = run(spark, blocks, spark.defaultParallelism());
            counted.stream()
                    .map(block -> "Executor " + block.executor() + " used " + block.device())
                    .distinct()
                    .forEach(System.out::println);
            System.out.println(counted.stream().mapToLong(Block::steps).sum() + " steps");
        }
    }

    /** Counts the steps of the first {@code blocks} blocks, and returns the blocks in order. */
    public static List<Block> run(JavaSparkContext spark, int blocks, int partitions) {
        List<Long> firstNumbers = LongStream.range(0, blocks)
                .map(block -> 1 + block * BLOCK_NUMBERS)
                .boxed()
                .toList();
        return spark.parallelize(firstNumbers, partitions)
                .mapPartitions(CollatzJob::countPartition)
                .collect();
    }

    private static Iterator<Block> countPartition(Iterator<Long> firstNumbers) {
        ExecutorDevice device = ExecutorDevice.forThisTask();
        List<Block> blocks = new ArrayList<>();
        try (StepCounter counter = new StepCounter(device, BLOCK_NUMBERS)) {
            firstNumbers.forEachRemaining(first -> blocks.add(
                    new Block(counter.stepsFrom(first), SparkEnv.get().executorId(), device.description())));
        }
        return blocks.iterator();
    }
}
