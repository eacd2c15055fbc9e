package dev.ferrocl.signals;

import static dev.ferrocl.opencl.CL10.CL_DEVICE_TYPE_ALL;
import static dev.ferrocl.opencl.CL10.CL_MEM_COPY_HOST_PTR;
import static dev.ferrocl.opencl.CL10.CL_SUCCESS;
import static dev.ferrocl.opencl.CL10.CL_TRUE;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.UUID;

/** Takes the driver through every stage at which it could install a handler, up to running a kernel. */
public final class Kernels {
    private Kernels() {}

    public static void divide() {
        assertEquals(21, run("v[0] = v[1] / v[2];", 2));
    }

    /** The quotient is undefined, but the kernel must go on. */
    public static void divideByZero() {
        assertEquals(7, run("v[1] = v[1] / v[2]; v[0] = 7;", 0));
    }

    static void writeToNull() {
        run("*(volatile global int *) (size_t) v[2] = 1;", 0);
    }

    /** Runs statements over {@code v = {0, 42, operand}}, and returns {@code v[0]}. */
    private static int run(String statements, int operand) {
        CL.create();
        CLPlatform platform = CLPlatform.getPlatforms().get(0);
        CLDevice device = platform.getDevices(CL_DEVICE_TYPE_ALL).get(0);
        CLContext context = CLContext.create(platform, List.of(device), null, null, null);
        CLCommandQueue queue = CL10.clCreateCommandQueue(context, device, 0, null);

        // A new name each time gets past the driver's cache, so that its compiler runs.
        String name = "k" + UUID.randomUUID().toString().replace('-', '_');
        String source = "kernel void " + name + "(volatile global int *v) { " + statements + " }";
        CLProgram program = CL10.clCreateProgramWithSource(context, source, null);
        assertEquals(CL_SUCCESS, CL10.clBuildProgram(program, device, "", null));
        CLKernel kernel = CL10.clCreateKernel(program, name, null);

        IntBuffer values = BufferUtils.createIntBuffer(3).put(1, 42).put(2, operand);
        CLMem buffer = CL10.clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, values, null);
        kernel.setArg(0, buffer);
        PointerBuffer oneItem = BufferUtils.createPointerBuffer(1).put(0, 1);
        // Oclgrind loses work when two threads run kernels at once.
        synchronized (Kernels.class) {
            assertEquals(CL_SUCCESS, CL10.clEnqueueNDRangeKernel(queue, kernel, 1, null, oneItem, null, null, null));
            assertEquals(CL_SUCCESS, CL10.clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, values, null, null));
        }
        assertEquals(CL_SUCCESS, CL10.clReleaseContext(context));
        return values.get(0);
    }
}
