package dev.ferrocl.bench;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times rows on this JVM and its driver, and prints a {@link Timing} for each. */
public final class Measure {
    private static final int ROUNDS = 3;

    private Measure() {}

    /** The arguments are the rows' names. */
    public static void main(String[] names) throws RunnerException {
        for (Row row : Row.all()) {
            if (List.of(names).contains(row.name())) {
                System.out.println(Timing.of(row.name(), row.ours(), measure(row)));
            }
        }
        // JOCL and LWJGL leave driver threads attached.
        System.exit(0);
    }

    /** The bindings take turns, so that a noisy moment hits all of them, and each gets its median. */
    private static Map<String, List<Double>> measure(Row row) throws RunnerException {
        Map<String, List<Double>> samples = new HashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (String binding :
                    Stream.concat(Stream.of(row.ours()), Binding.PEERS.stream()).toList()) {
                if (round == 0 || !isHopeless(binding, samples)) {
                    samples.computeIfAbsent(binding, key -> new ArrayList<>())
                            .addAll(iterations(row, binding, round == 0));
                }
            }
        }
        return samples;
    }

    private static boolean isHopeless(String binding, Map<String, List<Double>> samples) {
        double bestPeer = Binding.PEERS.stream()
                .mapToDouble(peer -> Timing.median(samples.get(peer)))
                .min()
                .orElseThrow();
        return Binding.PEERS.contains(binding) && Collections.min(samples.get(binding)) > 2 * bestPeer;
    }

    /** Nanoseconds are decided by the JIT, so each idle run has a JVM to itself. Real rows share one, and its driver. */
    private static List<Double> iterations(Row row, String binding, boolean cold) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Operation.class.getName())
                        .param("binding", binding)
                        .param("work", row.work().name())
                        .param("size", Integer.toString(row.size()))
                        .threads(row.threads())
                        .forks(row.idle() ? 1 : 0)
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .warmupIterations(row.idle() ? 3 : 1)
                        .warmupTime(TimeValue.milliseconds(row.idle() ? 250 : cold ? 600 : 100))
                        .measurementIterations(3)
                        .measurementTime(TimeValue.milliseconds(row.idle() ? 100 : 50))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle().getAggregatedResult().getIterationResults().stream()
                        .map(iteration -> iteration.getPrimaryResult().getScore())
                        .toList();
    }
}
