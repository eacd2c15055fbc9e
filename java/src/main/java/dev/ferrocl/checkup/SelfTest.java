package dev.ferrocl.checkup;

import static dev.ferrocl.opencl.CL10.*;

import dev.ferrocl.internal.Errors;
import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.IntBuffer;
import java.util.List;

/** Builds a kernel, runs it and compares every result with Java's. */
final class SelfTest {
    private static final int COUNT = 4096;
    private static final int FACTOR = 7;
    private static final String SOURCE = """
        kernel void mix_in_index(global int *values, int factor) {
            int i = get_global_id(0);
            values[i] = values[i] * factor + i;
        }
        """;

    private SelfTest() {}

    /** Throws an exception that says which step failed. */
    static void run(CLDevice device) {
        CLContext context = CLContext.create(device.getPlatform(), List.of(device), null);
        try {
            compare(compute(context, device));
        } finally {
            clReleaseContext(context);
        }
    }

    private static int input(int index) {
        return COUNT - 3 * index;
    }

    private static IntBuffer compute(CLContext context, CLDevice device) {
        IntBuffer values = BufferUtils.createIntBuffer(COUNT);
        for (int i = 0; i < COUNT; i++) {
            values.put(i, input(i));
        }
        IntBuffer status = BufferUtils.createIntBuffer(1);
        CLCommandQueue queue = clCreateCommandQueue(context, device, 0, status);
        Errors.check("clCreateCommandQueue", status.get(0));
        CLMem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, values, status);
        Errors.check("clCreateBuffer", status.get(0));
        CLKernel kernel = clCreateKernel(build(context, device), "mix_in_index", status);
        Errors.check("clCreateKernel", status.get(0));
        kernel.setArg(0, buffer).setArg(1, FACTOR);
        PointerBuffer size = new PointerBuffer(1).put(0, COUNT);
        Errors.check("clEnqueueNDRangeKernel", clEnqueueNDRangeKernel(queue, kernel, 1, null, size, null, null, null));
        Errors.check("clEnqueueReadBuffer", clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, values, null, null));
        return values;
    }

    private static CLProgram build(CLContext context, CLDevice device) {
        IntBuffer status = BufferUtils.createIntBuffer(1);
        CLProgram program = clCreateProgramWithSource(context, SOURCE, status);
        Errors.check("clCreateProgramWithSource", status.get(0));
        int built = clBuildProgram(program, device, "", null);
        if (built != CL_SUCCESS) {
            String log = program.getBuildInfoString(device, CL_PROGRAM_BUILD_LOG);
            throw new OpenCLException(
                    ("clBuildProgram failed with " + Errors.describe(built) + "\n" + log).strip(), built);
        }
        return program;
    }

    private static void compare(IntBuffer results) {
        for (int i = 0; i < COUNT; i++) {
            int expected = input(i) * FACTOR + i;
            if (results.get(i) != expected) {
                throw new OpenCLException(
                        "the kernel gave " + results.get(i) + " for element " + i + " instead of " + expected);
            }
        }
    }
}
