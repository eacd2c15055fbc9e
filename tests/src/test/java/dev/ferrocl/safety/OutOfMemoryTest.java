package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrocl.internal.Callbacks;
import dev.ferrocl.internal.Registry;
import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.ScriptedDriver;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Fails each driver call of a program in turn, the binding's own calls included. */
class OutOfMemoryTest extends Stage {
    private final IntBuffer error = BufferUtils.createIntBuffer(1);

    @Test
    void atAnyCallLeaksNothing() {
        rig.close();
        long held = Callbacks.held();
        int nth = 0;
        boolean struck;
        do {
            Registry.forgetAdvertised();
            ScriptedDriver.clearCalls();
            int code = nth % 2 == 0 ? CL_OUT_OF_HOST_MEMORY : CL_OUT_OF_RESOURCES;
            ScriptedDriver.failNth(++nth, code);
            try {
                runProgram();
            } catch (OpenCLException failure) {
                assertEquals(code, failure.errorCode(), failure::toString);
            }
            try {
                expectNothingLeft(held);
                assertEquals(List.of(), ScriptedDriver.violations());
            } catch (AssertionError fault) {
                throw new AssertionError("after " + ScriptedDriver.calls().get(nth - 1), fault);
            }
            struck = ScriptedDriver.calls().size() >= nth;
            ScriptedDriver.stopFailing();
        } while (struck);
        assertTrue(nth > 60, "the program made only " + nth + " calls");
    }

    private <T> T made(T object) {
        Util.checkCLError(error.get(0));
        return object;
    }

    private static void check(int status) {
        Util.checkCLError(status);
    }

    /** As programs do, it gives up at the first error and releases its context. */
    private void runProgram() {
        CLContext context = made(clCreateContext(null, rig.device, (CLContextHandler) (text, info) -> {}, error));
        try {
            work(context, made(clCreateCommandQueue(context, rig.device, 0, error)));
        } finally {
            if (clReleaseContext(context) != CL_SUCCESS) {
                check(clReleaseContext(context));
            }
        }
    }

    private void work(CLContext context, CLCommandQueue queue) {
        CLMem buffer = made(clCreateBuffer(context, CL_MEM_USE_HOST_PTR, BufferUtils.createByteBuffer(64), error));
        check(clSetMemObjectDestructorCallback(buffer, address -> {}));
        CLMem part = made(clCreateSubBuffer(buffer, 0, CL_BUFFER_CREATE_TYPE_REGION, new CLBufferRegion(0, 8), error));
        check(clRetainMemObject(part));
        CLProgram program = made(clCreateProgramWithSource(context, "kernel void k(global int* p, int n) {}", error));
        check(clBuildProgram(program, rig.device, "", (CLProgramHandler) built -> {}));
        CLKernel kernel = program.createKernelsInProgram()[0].setArg(0, part).setArg(1, 1);

        CLEvent gate = made(clCreateUserEvent(context, error));
        PointerBuffer event = new PointerBuffer(1);
        ByteBuffer host = BufferUtils.createByteBuffer(64).putInt(0, 42);
        check(clEnqueueWriteBuffer(queue, buffer, CL_FALSE, 0, host, PointerBuffer.of(gate), null));
        check(clEnqueueNDRangeKernel(queue, kernel, 1, null, PointerBuffer.of(1), null, null, event));
        check(clSetEventCallback(context.getCLEvent(event.get(0)), CL_COMPLETE, (CLEventHandler) (done, status) -> {}));
        check(clReleaseKernel(kernel));
        check(clSetUserEventStatus(gate, CL_COMPLETE));
        check(clEnqueueNativeKernel(
                queue, (CLNativeKernelHandler) views -> {}, new CLMem[] {buffer}, null, null, null));

        ByteBuffer view = made(clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_READ, 0, 8, null, null, error));
        assertEquals(42, view.getInt(0));
        if (clEnqueueUnmapMemObject(queue, buffer, view, null, null) != CL_SUCCESS) {
            check(clEnqueueUnmapMemObject(queue, buffer, view, null, null));
        }
        check(clFinish(queue));
        // What is left for the context's release to clean up.
        check(clEnqueueWaitForEvents(queue, made(clCreateUserEvent(context, error))));
        check(clEnqueueReadBuffer(queue, buffer, CL_FALSE, 0, host, null, null));
    }
}
