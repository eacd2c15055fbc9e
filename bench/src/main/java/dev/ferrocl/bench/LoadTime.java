package dev.ferrocl.bench;

import dev.ferrocl.opencl.CL10;
import java.io.IOException;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Times a new JVM from nothing to the number of platforms. It prints a {@link Timing}. */
public final class LoadTime {
    static final String ROW = "load-library";

    private static final int ROUNDS = 9;

    private LoadTime() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (!arguments[0].equals(ROW)) {
            long start = System.nanoTime();
            int status = switch (arguments[0]) {
                case "lwjgl" -> org.lwjgl.opencl.CL10.clGetPlatformIDs(null, new int[1]);
                case "jocl" -> org.jocl.CL.clGetPlatformIDs(0, null, new int[1]);
                default -> CL10.clGetPlatformIDs(null, IntBuffer.allocate(1));
            };
            ChildProcess.report(System.nanoTime() - start);
            System.exit(status);
        }
        Map<String, List<Double>> samples = new HashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (String binding : List.of("ferrocl", "lwjgl", "jocl")) {
                samples.computeIfAbsent(binding, key -> new ArrayList<>())
                        .add(ChildProcess.nanos(List.of(), LoadTime.class, List.of(binding)));
            }
        }
        System.out.println(Timing.of(ROW, "ferrocl", samples));
    }
}
