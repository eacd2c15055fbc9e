package dev.ferrocl.bench;

import java.lang.management.CompilationMXBean;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;

/**
 * Times work of microseconds and more. A driver's speed drifts with where its threads run, by more than bindings differ,
 * so they share one JVM and take short turns in a shuffled order.
 */
final class Turns {
    private static final long TURN_NANOS = TimeUnit.MILLISECONDS.toNanos(5);
    private static final long WARM_UP_NANOS = TimeUnit.MILLISECONDS.toNanos(400);
    /** Work that is short enough for the JIT to matter is repeated until the JIT has surely compiled it. */
    private static final double SHORT_NANOS = TimeUnit.MICROSECONDS.toNanos(100);

    private static final int COMPILED_AFTER_CALLS = 20_000;
    private static final long RESTING_JIT_MILLIS = 30;
    private static final int MOST_WARM_UPS = 12;
    private static final long MEASURING_NANOS = TimeUnit.MILLISECONDS.toNanos(1000);
    private static final int FEWEST_ROUNDS = 5;

    private final Map<String, List<Runnable>> operations = new HashMap<>();
    private final Random random = new Random(1);
    private final ExecutorService threads;
    /** Whether each turn starts with an untimed operation, which finds the caches full of another binding's data. */
    private boolean leadsIn;

    private Turns(ExecutorService threads) {
        this.threads = threads;
    }

    /** Each binding's nanoseconds for an operation, in each of its turns. */
    static Map<String, List<Double>> measure(Row row) throws InterruptedException, ExecutionException {
        Turns turns = new Turns(Executors.newFixedThreadPool(row.threads()));
        List<Binding> open = new ArrayList<>();
        try {
            for (String name : row.bindings()) {
                for (int thread = 0; thread < row.threads(); thread++) {
                    Binding binding = Binding.named(name);
                    open.add(binding);
                    turns.operations
                            .computeIfAbsent(name, key -> new ArrayList<>())
                            .add(binding.prepare(row.work(), row.size()));
                }
            }
            Map<String, List<Double>> samples = turns.warmUp(WARM_UP_NANOS);
            turns.operations.keySet().removeIf(name -> Timing.isHopeless(name, samples));
            double slowestNanos = turns.operations.keySet().stream()
                    .mapToDouble(name -> Timing.median(samples.get(name)))
                    .max()
                    .orElseThrow();
            turns.leadsIn = slowestNanos < TURN_NANOS;
            if (slowestNanos < SHORT_NANOS) {
                turns.warmUp((long) (slowestNanos * COMPILED_AFTER_CALLS * turns.operations.size()));
            }
            samples.putAll(turns.rounds(FEWEST_ROUNDS, MEASURING_NANOS));
            return samples;
        } finally {
            turns.threads.shutdown();
            open.forEach(Binding::close);
        }
    }

    /** Goes on until the JIT rests, since it takes a core from the driver. Returns the last samples. */
    private Map<String, List<Double>> warmUp(long leastNanos) throws InterruptedException, ExecutionException {
        CompilationMXBean jit = ManagementFactory.getCompilationMXBean();
        for (int attempt = 0; ; attempt++) {
            long compiledBefore = jit.getTotalCompilationTime();
            Map<String, List<Double>> samples = rounds(2, attempt == 0 ? leastNanos : WARM_UP_NANOS);
            if (jit.getTotalCompilationTime() - compiledBefore < RESTING_JIT_MILLIS || attempt == MOST_WARM_UPS) {
                return samples;
            }
        }
    }

    private Map<String, List<Double>> rounds(int fewest, long nanos) throws InterruptedException, ExecutionException {
        Map<String, List<Double>> samples = new HashMap<>();
        List<String> order = new ArrayList<>(operations.keySet());
        long start = System.nanoTime();
        for (int round = 0; round < fewest || System.nanoTime() - start < nanos; round++) {
            Collections.shuffle(order, random);
            for (String binding : order) {
                samples.computeIfAbsent(binding, key -> new ArrayList<>()).add(turn(operations.get(binding)));
            }
        }
        return samples;
    }

    /** The mean over the threads. */
    private double turn(List<Runnable> ofThreads) throws InterruptedException, ExecutionException {
        if (ofThreads.size() == 1) {
            return repeat(ofThreads.get(0), TURN_NANOS);
        }
        // Longer, or the first threads would be done before the last have started.
        List<Callable<Double>> tasks = ofThreads.stream()
                .<Callable<Double>>map(operation -> () -> repeat(operation, TURN_NANOS * ofThreads.size()))
                .toList();
        double sum = 0;
        for (Future<Double> result : threads.invokeAll(tasks)) {
            sum += result.get();
        }
        return sum / ofThreads.size();
    }

    private double repeat(Runnable operation, long nanos) {
        if (leadsIn) {
            operation.run();
        }
        long start = System.nanoTime();
        long elapsed;
        int count = 0;
        do {
            operation.run();
            count++;
            elapsed = System.nanoTime() - start;
        } while (elapsed < nanos);
        return (double) elapsed / count;
    }
}
