package dev.ferrocl.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Runs the rows on each JDK and writes the ratios and a chart. The arguments are regular expressions that pick rows.
 * System properties name the JDKs, the idle driver and the output folder.
 */
public final class Bench {
    private static final Path OUTPUT = Path.of(System.getProperty("ferrocl.bench.output", "build/bench"));

    private final List<Timing> timings = new ArrayList<>();

    private Bench() {}

    public static void main(String[] patterns) throws IOException, InterruptedException {
        Predicate<String> wanted = Pattern.compile(patterns.length == 0 ? ".*" : String.join("|", patterns))
                .asMatchPredicate();
        Path vendors = Files.createDirectories(OUTPUT.resolve("idle-vendors"));
        Files.writeString(vendors.resolve("idle.icd"), System.getProperty("ferrocl.bench.idleDriver") + "\n");
        Bench bench = new Bench();
        String jdks = System.getProperty("ferrocl.bench.jdks", System.getProperty("java.home"));
        for (String jdk : jdks.lines().toList()) {
            for (boolean idle : new boolean[] {true, false}) {
                List<String> names = Row.all().stream()
                        .filter(row -> row.idle() == idle)
                        .map(Row::name)
                        .filter(wanted)
                        .toList();
                bench.run(
                        jdk,
                        Measure.class,
                        names,
                        idle ? Map.of("OCL_ICD_VENDORS", vendors.toAbsolutePath() + "/") : Map.of());
            }
            bench.run(
                    jdk,
                    WarmStart.class,
                    Stream.of(WarmStart.ROW).filter(wanted).toList(),
                    Map.of());
            bench.run(
                    jdk, LoadTime.class, Stream.of(LoadTime.ROW).filter(wanted).toList(), Map.of());
        }
        if (bench.timings.isEmpty()) {
            throw new IllegalArgumentException("No row matches " + List.of(patterns));
        }
        Report.write(bench.timings, OUTPUT);
    }

    private void run(String jdk, Class<?> main, List<String> rows, Map<String, String> environment)
            throws IOException, InterruptedException {
        if (rows.isEmpty()) {
            return;
        }
        // A young generation that grows, or is new, would time the system's page faults.
        List<String> flags = List.of(
                "-Xms256m",
                "-Xmx8g",
                "-Xmn32m",
                "-XX:+AlwaysPreTouch",
                "-Djmh.ignoreLock=true",
                "-Dferrocl.programCache=off");
        ProcessBuilder builder =
                ChildProcess.java(jdk, flags, main, rows).redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().putAll(environment);
        Process process = builder.start();
        try (BufferedReader lines = process.inputReader()) {
            lines.lines()
                    .forEach(line -> Timing.parse(line).ifPresentOrElse(this::record, () -> System.out.println(line)));
        }
        if (process.waitFor() != 0) {
            throw new IllegalStateException(main.getSimpleName() + " failed on " + jdk);
        }
    }

    private void record(Timing timing) {
        timings.add(timing);
        System.out.printf(
                Locale.ROOT,
                "%-30s JDK %d %,14.1f ns  %-5s %,14.1f ns %6.2fx%n",
                timing.row(),
                timing.jdk(),
                timing.oursNanos(),
                timing.peer(),
                timing.peerNanos(),
                timing.speedUp());
    }
}
