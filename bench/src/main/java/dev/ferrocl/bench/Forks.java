package dev.ferrocl.bench;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Times work of nanoseconds. Those are decided by the JIT, so JMH gives each run a JVM to itself. */
final class Forks {
    private static final int ROUNDS = 3;

    private Forks() {}

    /** Each binding's nanoseconds for an operation, in each of its JVMs. */
    static Map<String, List<Double>> measure(Row row) throws RunnerException {
        Map<String, List<Double>> samples = new HashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (String binding : row.bindings()) {
                if (round == 0 || !Timing.isHopeless(binding, samples)) {
                    samples.computeIfAbsent(binding, key -> new ArrayList<>()).add(fastestIteration(row, binding));
                }
            }
        }
        return samples;
    }

    /** The fastest, because a shared machine runs other work on the same core for seconds at a time. */
    private static double fastestIteration(Row row, String binding) throws RunnerException {
        return new Runner(new OptionsBuilder()
                        .include(Operation.class.getName())
                        .param("binding", binding)
                        .param("work", row.work().name())
                        .param("size", Integer.toString(row.size()))
                        .forks(1)
                        // Or the heap would grow during the run.
                        .jvmArgsAppend("-Xms256m", "-Xmx256m", "-Xmn128m", "-XX:+AlwaysPreTouch")
                        .mode(Mode.AverageTime)
                        .timeUnit(TimeUnit.NANOSECONDS)
                        .warmupIterations(4)
                        .warmupTime(TimeValue.milliseconds(250))
                        .measurementIterations(30)
                        .measurementTime(TimeValue.milliseconds(20))
                        .shouldFailOnError(true)
                        .verbosity(VerboseMode.SILENT)
                        .build())
                .runSingle().getAggregatedResult().getIterationResults().stream()
                        .mapToDouble(iteration -> iteration.getPrimaryResult().getScore())
                        .min()
                        .orElseThrow();
    }
}
