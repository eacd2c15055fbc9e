package dev.ferrocl.bench;

import java.util.List;
import java.util.concurrent.ExecutionException;
import org.openjdk.jmh.runner.RunnerException;

/** Times rows on this JVM's driver, and prints a {@link Timing} for each. */
public final class Measure {
    private Measure() {}

    /** The arguments are the rows' names. */
    public static void main(String[] names) throws RunnerException, InterruptedException, ExecutionException {
        for (Row row : Row.all()) {
            if (List.of(names).contains(row.name())) {
                System.out.println(
                        Timing.of(row.name(), row.ours(), row.takesNanos() ? Forks.measure(row) : Turns.measure(row)));
            }
        }
        // JOCL and LWJGL leave driver threads attached.
        System.exit(0);
    }
}
