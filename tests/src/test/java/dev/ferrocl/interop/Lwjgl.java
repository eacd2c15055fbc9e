package dev.ferrocl.interop;

import static dev.ferrocl.testing.Rig.ok;
import static org.lwjgl.opencl.CL10.*;

import java.nio.IntBuffer;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.Platform;

/** The other side of the interop tests: OpenCL through LWJGL 3, where a handle is a number. */
final class Lwjgl {
    static {
        // LWJGL looks for libOpenCL.so, which only development packages install.
        if (Platform.get() == Platform.LINUX) {
            Configuration.OPENCL_LIBRARY_NAME.set("libOpenCL.so.1");
        }
    }

    private static final IntBuffer NO_STATUS = null;

    private Lwjgl() {}

    static long context(long device) {
        return clCreateContext(null, device, null, 0, NO_STATUS);
    }

    static long queue(long context, long device) {
        return clCreateCommandQueue(context, device, 0, NO_STATUS);
    }

    static long buffer(long context, int... values) {
        return clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, values, null);
    }

    static long kernel(long context, long device, String source, String name) {
        long program = clCreateProgramWithSource(context, source, null);
        ok(clBuildProgram(program, device, "", null, 0));
        long kernel = clCreateKernel(program, name, NO_STATUS);
        ok(clReleaseProgram(program));
        return kernel;
    }

    /** Returns the launch's event. */
    static long launch(long queue, long kernel, long buffer, int count) {
        PointerBuffer event = BufferUtils.createPointerBuffer(1);
        PointerBuffer size = BufferUtils.createPointerBuffer(1).put(0, count);
        ok(clSetKernelArg1p(kernel, 0, buffer));
        ok(clEnqueueNDRangeKernel(queue, kernel, 1, null, size, null, null, event));
        return event.get(0);
    }

    static int[] read(long queue, long buffer, int count) {
        int[] values = new int[count];
        ok(clEnqueueReadBuffer(queue, buffer, true, 0, values, null, null));
        return values;
    }

    static int bufferReferences(long buffer) {
        int[] count = new int[1];
        ok(clGetMemObjectInfo(buffer, CL_MEM_REFERENCE_COUNT, count, null));
        return count[0];
    }

    static int contextReferences(long context) {
        int[] count = new int[1];
        ok(clGetContextInfo(context, CL_CONTEXT_REFERENCE_COUNT, count, null));
        return count[0];
    }

    static int kernelReferences(long kernel) {
        int[] count = new int[1];
        ok(clGetKernelInfo(kernel, CL_KERNEL_REFERENCE_COUNT, count, null));
        return count[0];
    }
}
