package dev.ferrocl.bench;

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
import java.util.HashMap;
import java.util.List;
import java.util.Map;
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
 * <p>It prints a {@link Timing}. The device is {@link Device#best()}, and the JDK is the one that runs this.
 */
public final class WarmStart {
    static final String ROW = "warm-start";

    private static final int ROUNDS = 7;
    private static final int KERNELS = 50;
    private static final int ITEMS = 1024;
    private static final String KERNEL = "k7";
    private static final float FACTOR = 2f;
    private static final String CHILD = "--child";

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
            compare(cache);
        } finally {
            try (Stream<Path> files = Files.walk(cache)) {
                files.sorted(Comparator.reverseOrder())
                        .forEach(file -> file.toFile().delete());
            }
        }
    }

    private static void compare(Path cache) throws IOException, InterruptedException {
        Device device = Device.best();
        // The first runs fill our cache and the driver's.
        for (String binding : BINDINGS) {
            run(binding, device, cache);
        }
        if (!awaitEntry(cache, device.platformName().equals("Portable Computing Language"))) {
            System.out.println("Programs for " + device + " are not cached.");
        }
        Map<String, List<Double>> samples = new HashMap<>();
        for (int round = 0; round < ROUNDS; round++) {
            for (String binding : BINDINGS) {
                samples.computeIfAbsent(binding, key -> new ArrayList<>()).add(run(binding, device, cache));
            }
        }
        System.out.println(Timing.of(ROW, "ferrocl", samples));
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
        int platformIndex = CLPlatform.getPlatforms().indexOf(platform);
        int deviceIndex = platform.getDevices((int) CL10.CL_DEVICE_TYPE_ALL).indexOf(device.handle());
        return ChildProcess.nanos(
                List.of("-Dferrocl.programCache=on", "-Dferrocl.programCache.dir=" + cache),
                WarmStart.class,
                List.of(CHILD, binding, "" + platformIndex, "" + deviceIndex));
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
        long nanoseconds = switch (binding) {
            case "ferrocl" -> Ours.time(platform, device, source.toString(), data);
            case "lwjgl" -> Lwjgl.time(platform, device, source.toString(), data);
            default -> Jocl.time(platform, device, source.toString(), data);
        };
        if (!(Math.abs(data[ITEMS - 1] - (FACTOR + 7 * Math.sin(1))) < 1e-4)) {
            throw new IllegalStateException("the result is " + data[ITEMS - 1]);
        }
        ChildProcess.report(nanoseconds);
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
