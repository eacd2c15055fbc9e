package dev.ferrocl.api;

import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL20.*;
import static dev.ferrocl.opencl.CL30.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLProgram;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Pipes between kernels. */
class PipeTest extends OnRealDriver {
    @BeforeEach
    void needPipes() {
        needFeature(CL_DEVICE_PIPE_SUPPORT);
    }

    @Test
    void carriesPacketsFromOneKernelToAnother() {
        CLMem pipe = valid(clCreatePipe(context, 0, 4, 16, null, null));
        assertEquals(
                4,
                query((value, size) -> clGetPipeInfo(pipe, CL_PIPE_PACKET_SIZE, value, size))
                        .getInt());
        assertEquals(
                16,
                query((value, size) -> clGetPipeInfo(pipe, CL_PIPE_MAX_PACKETS, value, size))
                        .getInt());
        CLProgram program = clCreateProgramWithSource(context, """
                kernel void send(write_only pipe int packets) { for (int i = 5; i < 8; i++) write_pipe(packets, &i); }
                kernel void receive(read_only pipe int packets, global int *out) {
                    for (int i = 0; i < 3; i++) read_pipe(packets, out + i);
                }""", null);
        ok(clBuildProgram(program, device, "-cl-std=CL2.0", null));
        CLMem out = rig.buffer(12);
        CLKernel send = clCreateKernel(program, "send", null);
        refused(IllegalArgumentException.class, () -> send.setArg(0, out), "pipe");
        launch(send.setArg(0, pipe), 1);
        launch(clCreateKernel(program, "receive", null).setArg(0, pipe).setArg(1, out), 1);
        assertArrayEquals(new int[] {5, 6, 7}, rig.read(out));
    }

    @Test
    void isNoBuffer() {
        CLMem pipe = valid(clCreatePipe(context, 0, 4, 16, null, null));
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueReadBuffer(queue, pipe, CL_TRUE, 0, ints(0), null, null),
                "is a pipe");
    }
}
