package dev.ferrocl.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** Runs a program to its end, within a time limit, and collects what it prints. */
public final class Command {
    static final Duration DEFAULT_TIMEOUT = Duration.ofMinutes(2);

    private final ProcessBuilder builder;
    private Duration timeout = DEFAULT_TIMEOUT;

    public record Result(int exitCode, String stdout, String stderr) {
        /** Standard output, then standard error. */
        public String output() {
            return stdout + stderr;
        }

        public Result assertSuccess() {
            assertEquals(0, exitCode, this::output);
            return this;
        }

        public Result assertPrinted(String text) {
            assertTrue(output().contains(text), () -> "expected \"" + text + "\" in:\n" + output());
            return this;
        }
    }

    private Command(ProcessBuilder builder) {
        this.builder = builder;
    }

    public static Command of(Object... words) {
        return new Command(
                new ProcessBuilder(Arrays.stream(words).map(String::valueOf).toList()));
    }

    public Command in(Path directory) {
        builder.directory(directory.toFile());
        return this;
    }

    /** Sets a variable, or removes it when the value is null. */
    public Command env(String name, Object value) {
        builder.environment().compute(name, (key, old) -> value == null ? null : value.toString());
        return this;
    }

    public Command timeout(Duration limit) {
        timeout = limit;
        return this;
    }

    /** Waits for the program to end, whatever its exit code. Fails the test if it outlives the timeout. */
    public Result run() {
        try {
            Path stdout = Files.createTempFile("command", ".out");
            Path stderr = Files.createTempFile("command", ".err");
            try {
                return runInto(stdout, stderr);
            } finally {
                stdout.toFile().delete();
                stderr.toFile().delete();
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new AssertionError("interrupted while running " + builder.command(), e);
        }
    }

    private Result runInto(Path stdout, Path stderr) throws IOException, InterruptedException {
        Process process = builder.redirectOutput(stdout.toFile())
                .redirectError(stderr.toFile())
                .start();
        try {
            process.getOutputStream().close();
            boolean ended = process.waitFor(timeout.toMillis(), TimeUnit.MILLISECONDS);
            Result result = new Result(ended ? process.exitValue() : -1, read(stdout), read(stderr));
            assertTrue(ended, () -> "still running after " + timeout.toSeconds() + " s:\n" + result.output());
            return result;
        } finally {
            if (process.isAlive()) {
                process.descendants().forEach(ProcessHandle::destroyForcibly);
                process.destroyForcibly();
            }
        }
    }

    private static String read(Path file) throws IOException {
        return new String(Files.readAllBytes(file), UTF_8).replace("\r\n", "\n");
    }
}
