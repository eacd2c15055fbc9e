package dev.ferrocl.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.Program;
import dev.ferrocl.Range;
import dev.ferrocl.opencl.CLPlatform;
import java.io.IOException;
import java.nio.IntBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CL10;
import org.lwjgl.system.MemoryStack;

/**
 * Times a program of 50 kernels from its build to its first result, in new JVMs that have a context, a queue and a
 * buffer. Ferrocl has its cache filled; the peers build from source, with the driver's own cache warm.
 *
 * <p>It prints {@code warm-start}, our median and the better peer's in milliseconds, with tabs between. The optional
 * argument is the number of rounds. The device is {@link Device#best()}, and the JDK is the one that runs this.
 */
public final class WarmStart {
    private static final int KERNELS = 50;
    private static final int ITEMS = 1024;
    private static final String KERNEL = "k7";
    private static final float FACTOR = 2f;
    private static final String CHILD = "--child";
    private static final String RESULT = "nanoseconds ";
    private static final List<String> BINDINGS = List.of("ferrocl", "lwjgl", "jocl");
    private static final int FILL_SECONDS = 120;

    private WarmStart() {}

    public static void main(String[] arguments) throws IOException, InterruptedException {
        if (arguments.length > 0 && arguments[0].equals(CHILD)) {
            child(arguments[1], Integer.parseInt(arguments[2]), Integer.parseInt(arguments[3]));
            return;
        }
        Path cache = Files.createTempDirectory("ferrocl-warm-start");
        try {
            compare(cache, arguments.length > 0 ? Integer.parseInt(arguments[0]) : 7);
        } finally {
            try (Stream<Path> files = Files.walk(cache)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static void compare(Path cache, int rounds) throws IOException, InterruptedException {
        Device device = Device.best();
        double firstMillis = run("ferrocl", device, cache);
        boolean filled = awaitEntry(cache, device.platformName().equals("Portable Computing Language"));
        double[][] millis = new double[BINDINGS.size()][rounds];
        // Round -1 warms the driver's cache for each binding.
        for (int round = -1; round < rounds; round++) {
            for (int i = 0; i < millis.length; i++) {
                millis[i][Math.max(round, 0)] = run(BINDINGS.get(i), device, cache);
            }
        }
        double[] medians = Arrays.stream(millis).mapToDouble(WarmStart::median).toArray();
        System.err.printf(
                Locale.ROOT,
                "%s: first run %.1f ms, %s; then Ferrocl %.1f, LWJGL 3 %.1f, JOCL %.1f%n",
                device,
                firstMillis,
                filled ? "cached" : "NOT cached",
                medians[0],
                medians[1],
                medians[2]);
        System.out.printf(Locale.ROOT, "warm-start\t%.2f\t%.2f%n", medians[0], Math.min(medians[1], medians[2]));
    }

    private static double median(double[] values) {
        Arrays.sort(values);
        return (values[(values.length - 1) / 2] + values[values.length / 2]) / 2;
    }

    private static boolean awaitEntry(Path cache, boolean filledAfterExit) throws InterruptedException {
        for (int waited = 0; ; waited++) {
            String[] entries = cache.resolve("ferrocl-programs").toFile().list((in, name) -> name.endsWith(".program"));
            boolean filled = entries != null && entries.length > 0;
            if (filled || !filledAfterExit || waited == FILL_SECONDS) {
                return filled;
            }
            Thread.sleep(1000);
        }
    }

    private static double run(String binding, Device device, Path cache) throws IOException, InterruptedException {
        CLPlatform platform = device.handle().getPlatform();
        List<String> words = new ArrayList<>();
        words.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        words.addAll(List.of("--enable-native-access=ALL-UNNAMED", "-cp", System.getProperty("java.class.path")));
        words.addAll(List.of("-Dferrocl.programCache=on", "-Dferrocl.programCache.dir=" + cache));
        if (System.getProperty("os.name").equals("Linux")) {
            words.add("-Dorg.lwjgl.opencl.libname=libOpenCL.so.1");
        }
        words.addAll(List.of(WarmStart.class.getName(), CHILD, binding));
        words.add(Integer.toString(CLPlatform.getPlatforms().indexOf(platform)));
        words.add(Integer.toString(
                platform.getDevices((int) CL10.CL_DEVICE_TYPE_ALL).indexOf(device.handle())));
        Process child = new ProcessBuilder(words).redirectErrorStream(true).start();
        String output = new String(child.getInputStream().readAllBytes(), UTF_8);
        if (child.waitFor() != 0 || !output.contains(RESULT)) {
            throw new IllegalStateException(binding + " failed:\n" + output);
        }
        String result = output.substring(output.indexOf(RESULT) + RESULT.length());
        return Long.parseLong(result.lines().findFirst().orElseThrow()) / 1e6;
    }

    private static void child(String binding, int platform, int device) {
        StringBuilder source = new StringBuilder();
        for (int i = 0; i < KERNELS; i++) {
            source.append("kernel void k").append(i).append("(global float* x, float a) {\n");
            source.append("    int i = get_global_id(0);\n    x[i] = a * x[i] + sin(x[i]) * ");
            source.append(i).append(";\n}\n");
        }
        float[] data = new float[ITEMS];
        Arrays.fill(data, 1f);
        long nanoseconds =
                switch (binding) {
                    case "ferrocl" -> Ours.time(platform, device, source.toString(), data);
                    case "lwjgl" -> Lwjgl.time(platform, device, source.toString(), data);
                    default -> Jocl.time(platform, device, source.toString(), data);
                };
        if (!(Math.abs(data[ITEMS - 1] - (FACTOR + 7 * Math.sin(1))) < 1e-4)) {
            throw new IllegalStateException("the result is " + data[ITEMS - 1]);
        }
        System.out.println(RESULT + nanoseconds);
    }

    private static final class Ours {
        static long time(int platform, int device, String source, float[] data) {
            CLPlatform chosen = CLPlatform.getPlatforms().get(platform);
            try (Context cl = Context.create(
                    Device.of(chosen.getDevices((int) CL10.CL_DEVICE_TYPE_ALL).get(device)))) {
                CommandQueue queue = cl.queue();
                DeviceBuffer<float[]> x = cl.buffer(data);
                long start = System.nanoTime();
                Program program = cl.build(source);
                queue.launch(program.kernel(KERNEL), Range.of(ITEMS), x, FACTOR);
                queue.read(x, data);
                return System.nanoTime() - start;
            }
        }
    }

    private static final class Lwjgl {
        static long time(int platform, int device, String source, float[] data) {
            try (MemoryStack stack = MemoryStack.stackPush()) {
                PointerBuffer ids = stack.mallocPointer(64);
                IntBuffer status = stack.mallocInt(1);
                CL10.clGetPlatformIDs(ids, (IntBuffer) null);
                CL10.clGetDeviceIDs(ids.get(platform), CL10.CL_DEVICE_TYPE_ALL, ids, (IntBuffer) null);
                long id = ids.get(device);
                long context = CL10.clCreateContext(null, id, null, 0, status);
                long queue = CL10.clCreateCommandQueue(context, id, 0, status);
                long x = CL10.clCreateBuffer(context, CL10.CL_MEM_COPY_HOST_PTR, data, null);
                long start = System.nanoTime();
                long program = CL10.clCreateProgramWithSource(context, source, status);
                CL10.clBuildProgram(program, id, "", null, 0);
                long kernel = CL10.clCreateKernel(program, KERNEL, status);
                CL10.clSetKernelArg1p(kernel, 0, x);
                CL10.clSetKernelArg1f(kernel, 1, FACTOR);
                CL10.clEnqueueNDRangeKernel(queue, kernel, 1, null, stack.pointers(ITEMS), null, null, null);
                CL10.clEnqueueReadBuffer(queue, x, true, 0, data, null, null);
                return System.nanoTime() - start;
            }
        }
    }

    private static final class Jocl {
        @SuppressWarnings("deprecation") // its successor needs OpenCL 2.0
        static long time(int platform, int device, String source, float[] data) {
            CL.setExceptionsEnabled(true);
            cl_platform_id[] platforms = new cl_platform_id[platform + 1];
            CL.clGetPlatformIDs(platforms.length, platforms, null);
            cl_device_id[] devices = new cl_device_id[device + 1];
            CL.clGetDeviceIDs(platforms[platform], CL.CL_DEVICE_TYPE_ALL, devices.length, devices, null);
            cl_context context = CL.clCreateContext(null, 1, new cl_device_id[] {devices[device]}, null, null, null);
            cl_command_queue queue = CL.clCreateCommandQueue(context, devices[device], 0, null);
            long bytes = (long) Float.BYTES * ITEMS;
            cl_mem x = CL.clCreateBuffer(context, CL.CL_MEM_COPY_HOST_PTR, bytes, Pointer.to(data), null);
            long start = System.nanoTime();
            cl_program program = CL.clCreateProgramWithSource(context, 1, new String[] {source}, null, null);
            CL.clBuildProgram(program, 0, null, null, null, null);
            cl_kernel kernel = CL.clCreateKernel(program, KERNEL, null);
            CL.clSetKernelArg(kernel, 0, Long.BYTES, Pointer.to(x));
            CL.clSetKernelArg(kernel, 1, Float.BYTES, Pointer.to(new float[] {FACTOR}));
            CL.clEnqueueNDRangeKernel(queue, kernel, 1, null, new long[] {ITEMS}, null, 0, null, null);
            CL.clEnqueueReadBuffer(queue, x, true, 0, bytes, Pointer.to(data), 0, null, null);
            return System.nanoTime() - start;
        }
    }
}
