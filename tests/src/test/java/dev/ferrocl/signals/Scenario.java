package dev.ferrocl.signals;

import static java.util.concurrent.TimeUnit.SECONDS;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.CL;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import java.io.File;
import java.lang.ref.WeakReference;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.IntBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.stream.Stream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CL10;

/** A child JVM that takes the steps named by its arguments, in order. A step may have a signal after a space. */
final class Scenario {
    private static final Map<String, CountDownLatch> arrivals = new HashMap<>();

    private Scenario() {}

    static ChildJvm of(String... steps) {
        // A JVM leaves alone a signal that it inherits as ignored, as under nohup.
        return ChildJvm.of(Scenario.class, steps)
                .through("env", "--default-signal")
                .property("org.lwjgl.opencl.libname", "libOpenCL.so.1")
                .withoutJniChecks()
                .flags(Traps.FLAGS);
    }

    static void assertShutsDown(ChildJvm scenario, String signal) {
        Command.Result result = scenario.args("shut-down " + signal).run();
        int number = Map.of("HUP", 1, "INT", 2, "TERM", 15).get(signal);
        assertEquals(128 + number, result.exitCode(), result::output);
        result.assertPrinted(ProcessSignals.HOOK_RAN);
    }

    public static void main(String[] steps) throws Exception {
        for (String step : steps) {
            String[] words = step.split(" ", 2);
            switch (words[0]) {
                case "load" -> CL.create();
                case "load-while-trapping" -> Traps.assertAllThrowDuring(CL::create);
                case "kernel" -> Kernels.divide();
                case "kernel-dividing-by-zero" -> Kernels.divideByZero();
                case "kernel-writing-to-null" -> Kernels.writeToNull();
                case "kernel-while-trapping" -> Traps.assertAllThrowDuring(Kernels::divide);
                case "parallel-kernels-while-trapping" -> Traps.assertAllThrowDuring(Scenario::runKernelsInParallel);
                case "kernel-in-discarded-class-loader" -> runKernelInDiscardedClassLoader();
                case "lwjgl" -> createContextWithLwjgl();
                case "trap" -> Traps.assertAllThrow();
                case "handle" -> arrivals.put(words[1], ProcessSignals.handle(words[1]));
                case "send" -> ProcessSignals.send(words[1]);
                case "expect" -> assertTrue(arrivals.get(words[1]).await(30, SECONDS), step);
                case "shut-down" -> ProcessSignals.shutDownBy(words[1]);
                default -> throw new IllegalArgumentException(step);
            }
        }
    }

    private static void runKernelsInParallel() {
        Stream.generate(() -> CompletableFuture.runAsync(Kernels::divide, task -> new Thread(task).start()))
                .limit(4)
                .toList()
                .forEach(CompletableFuture::join);
    }

    private static void runKernelInDiscardedClassLoader() throws Exception {
        WeakReference<ClassLoader> loader = runKernelInNewClassLoader();
        // The JVM unloads a native library some time after it collects the class loader.
        for (int round = 0; round < 5 && !loader.refersTo(null); round++) {
            System.gc();
            Thread.sleep(200);
        }
    }

    private static WeakReference<ClassLoader> runKernelInNewClassLoader() throws Exception {
        List<URL> classPath = new ArrayList<>();
        for (String entry : System.getProperty("java.class.path").split(File.pathSeparator, -1)) {
            classPath.add(Path.of(entry).toUri().toURL());
        }
        try (var loader = new URLClassLoader(classPath.toArray(URL[]::new), ClassLoader.getPlatformClassLoader())) {
            loader.loadClass(Kernels.class.getName()).getMethod("divide").invoke(null);
            return new WeakReference<>(loader);
        }
    }

    private static void createContextWithLwjgl() {
        PointerBuffer platform = PointerBuffer.allocateDirect(1);
        PointerBuffer device = PointerBuffer.allocateDirect(1);
        assertEquals(0, CL10.clGetPlatformIDs(platform, (IntBuffer) null));
        assertEquals(0, CL10.clGetDeviceIDs(platform.get(0), CL10.CL_DEVICE_TYPE_DEFAULT, device, (IntBuffer) null));
        int[] error = {-1};
        CL10.clCreateContext(null, device, null, 0, error);
        assertEquals(0, error[0]);
    }
}
