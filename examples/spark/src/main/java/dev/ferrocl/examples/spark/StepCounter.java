package dev.ferrocl.examples.spark;

import static dev.ferrocl.opencl.CL10.*;

import dev.ferrocl.opencl.*;
import java.nio.IntBuffer;
import java.util.stream.IntStream;

/** What one task needs for itself: a queue, a kernel and a buffer. */
final class StepCounter implements AutoCloseable {
    static final String SOURCE = """
            kernel void count_steps(long first, global int *steps) {
                int count = 0;
                for (long n = first + get_global_id(0); n != 1; n = n % 2 == 0 ? n / 2 : 3 * n + 1) {
                    count++;
                }
                steps[get_global_id(0)] = count;
            }
            """;

    private final CLCommandQueue queue;
    private final CLKernel kernel;
    private final CLMem deviceSteps;
    private final IntBuffer steps;

    StepCounter(ExecutorDevice shared, int numbers) {
        steps = BufferUtils.createIntBuffer(numbers);
        queue = clCreateCommandQueue(shared.context(), shared.device(), 0, null);
        kernel = clCreateKernel(shared.program(), "count_steps", null);
        deviceSteps = clCreateBuffer(shared.context(), CL_MEM_WRITE_ONLY, (long) numbers * Integer.BYTES, null);
    }

    long stepsFrom(long first) {
        PointerBuffer size = BufferUtils.createPointerBuffer(1).put(0, steps.capacity());
        kernel.setArg(0, first).setArg(1, deviceSteps);
        Util.checkCLError(clEnqueueNDRangeKernel(queue, kernel, 1, null, size, null, null, null));
        Util.checkCLError(clEnqueueReadBuffer(queue, deviceSteps, CL_TRUE, 0, steps, null, null));
        return IntStream.range(0, steps.capacity()).mapToLong(steps::get).sum();
    }

    @Override
    public void close() {
        clReleaseMemObject(deviceSteps);
        clReleaseKernel(kernel);
        clReleaseCommandQueue(queue);
    }
}
