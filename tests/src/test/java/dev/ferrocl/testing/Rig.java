package dev.ferrocl.testing;

import static dev.ferrocl.opencl.CL10.*;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.opencl.CLProgram;
import java.nio.IntBuffer;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A context and a queue for one test. Closing it closes everything that the test made. */
public final class Rig implements AutoCloseable {
    public final CLDevice device;
    public final CLContext context;
    public final CLCommandQueue queue;

    /** On the first GPU, or else the first device. */
    public Rig() {
        this(defaultDevice());
    }

    public Rig(CLDevice device) {
        this.device = device;
        context = CLContext.create(device.getPlatform(), List.of(device), null);
        queue = clCreateCommandQueue(context, device, 0, null);
        queue.checkValid();
    }

    public static CLDevice defaultDevice() {
        CL.create();
        return CLPlatform.getPlatforms().stream()
                .flatMap(platform -> Stream.ofNullable(platform.getDevices(CL_DEVICE_TYPE_ALL)))
                .flatMap(List::stream)
                .max(Comparator.comparing(device -> (device.getInfoLong(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0))
                .orElseThrow();
    }

    public static void ok(int status) {
        assertEquals(CL_SUCCESS, status);
    }

    public static IntBuffer ints(int... values) {
        return BufferUtils.createIntBuffer(values.length).put(0, values);
    }

    public CLMem buffer(long sizeBytes) {
        CLMem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE, sizeBytes, null);
        buffer.checkValid();
        return buffer;
    }

    public CLMem bufferOf(int... values) {
        CLMem buffer = clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, ints(values), null);
        buffer.checkValid();
        return buffer;
    }

    public int[] read(CLMem buffer) {
        int[] values = new int[buffer.getInfoInt(CL_MEM_SIZE) / 4];
        IntBuffer host = ints(values);
        ok(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, host, null, null));
        host.get(values);
        return values;
    }

    public CLProgram program(String source) {
        CLProgram program = clCreateProgramWithSource(context, source, null);
        assertEquals(
                CL_SUCCESS,
                clBuildProgram(program, device, "", null),
                () -> program.getBuildInfoString(device, CL_PROGRAM_BUILD_LOG));
        return program;
    }

    /** The one kernel of a source. */
    public CLKernel kernel(String source) {
        return program(source).createKernelsInProgram()[0];
    }

    @Override
    public void close() {
        if (context.isValid()) {
            ok(clReleaseContext(context));
        }
    }
}
