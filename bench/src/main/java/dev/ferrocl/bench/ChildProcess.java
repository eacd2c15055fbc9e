package dev.ferrocl.bench;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Starts JVMs like this one, with the flags that every binding needs. */
final class ChildProcess {
    private static final String RESULT = "nanoseconds ";

    private ChildProcess() {}

    static ProcessBuilder java(String jdk, List<String> flags, Class<?> main, List<String> arguments) {
        List<String> command = new ArrayList<>(List.of(
                Path.of(jdk, "bin", "java").toString(),
                "-cp",
                System.getProperty("java.class.path"),
                "--enable-native-access=ALL-UNNAMED"));
        if (System.getProperty("os.name").equals("Linux")) {
            command.add("-Dorg.lwjgl.opencl.libname=libOpenCL.so.1");
        }
        command.addAll(flags);
        command.add(main.getName());
        command.addAll(arguments);
        return new ProcessBuilder(command);
    }

    /** Runs a main class that times itself and calls {@link #report}. */
    static double nanos(List<String> flags, Class<?> main, List<String> arguments)
            throws IOException, InterruptedException {
        Process child = java(System.getProperty("java.home"), flags, main, arguments)
                .redirectErrorStream(true)
                .start();
        String output = new String(child.getInputStream().readAllBytes(), StandardCharsets.UTF_8);
        if (child.waitFor() != 0 || !output.contains(RESULT)) {
            throw new IllegalStateException(arguments + " failed:\n" + output);
        }
        return Long.parseLong(output.substring(output.indexOf(RESULT) + RESULT.length())
                .lines()
                .findFirst()
                .orElseThrow());
    }

    static void report(long nanos) {
        System.out.println(RESULT + nanos);
    }
}
