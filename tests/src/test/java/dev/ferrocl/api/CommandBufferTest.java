package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.api.Data.sizes;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL20.*;
import static dev.ferrocl.opencl.CL30.*;
import static dev.ferrocl.opencl.KHRCommandBuffer.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.CLCommandBufferKHR;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLNameVersion;
import dev.ferrocl.opencl.CLPointer;
import dev.ferrocl.opencl.KHRCommandBuffer;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Recording commands once and running them later. */
class CommandBufferTest extends OnRealDriver {
    private static final int FIRST_BOUND_REVISION = 9 << 12 | 5;

    private CLCommandBufferKHR commands;

    @BeforeEach
    void create() {
        needExtension("cl_khr_command_buffer");
        if (revision() < FIRST_BOUND_REVISION) {
            refused(UnsupportedOperationException.class, () -> clCreateCommandBufferKHR(queue, null, null), "revision");
        }
        assumeTrue(revision() >= FIRST_BOUND_REVISION, "cl_khr_command_buffer before 0.9.5 has other signatures");
        commands = valid(clCreateCommandBufferKHR(queue, null, null));
    }

    private int revision() {
        ByteBuffer list = device.getInfoBytes(CL_DEVICE_EXTENSIONS_WITH_VERSION);
        return IntStream.range(0, list.limit() / CLNameVersion.STRUCT_SIZE)
                .mapToObj(i -> CLNameVersion.read(list.position(i * CLNameVersion.STRUCT_SIZE)))
                .filter(extension -> extension.name().equals("cl_khr_command_buffer"))
                .findFirst()
                .orElseThrow()
                .version();
    }

    private void finishAndRun() {
        ok(clFinalizeCommandBufferKHR(commands));
        await(out -> clEnqueueCommandBufferKHR(null, commands, null, out));
    }

    @Test
    void describesItselfAndCountsReferences() {
        Overload.each(KHRCommandBuffer.class, "clCreateCommandBufferKHR", create -> {
            CLCommandBufferKHR made = (CLCommandBufferKHR) create.call(queue, null, null);
            assertSame(context, made.getParent());
            assertEquals(
                    queue.getPointer(),
                    query((value, size) -> clGetCommandBufferInfoKHR(made, CL_COMMAND_BUFFER_QUEUES_KHR, value, size))
                            .getLong());
            assertEquals(CL_COMMAND_BUFFER_STATE_RECORDING_KHR, made.getInfoInt(CL_COMMAND_BUFFER_STATE_KHR));
            ok(clRetainCommandBufferKHR(made));
            assertEquals(2, made.getInfoLong(CL_COMMAND_BUFFER_REFERENCE_COUNT_KHR));
            ok(clReleaseCommandBufferKHR(made));
            ok(clReleaseCommandBufferKHR(made));
            assertFalse(made.isValid());
        });
    }

    @Test
    void replaysBufferCommands() {
        CLMem target = rig.bufferOf(0, 0, 0, 0, 0, 0);
        CLMem source = rig.bufferOf(1, 2, 3, 4);
        IntBuffer filled = ints(0);
        ok(clCommandFillBufferKHR(commands, null, null, target, bytes(9), 4, 20, null, filled));
        ok(clCommandCopyBufferKHR(commands, null, null, source, target, 8, 4, 4, filled, null));
        ok(clCommandBarrierWithWaitListKHR(commands, null, null, null, null));
        ok(clCommandCopyBufferRectKHR(
                commands,
                null,
                null,
                source,
                target,
                sizes(4, 0, 0),
                sizes(12, 0, 0),
                sizes(4, 2, 1),
                8,
                0,
                0,
                0,
                null,
                null));
        assertArrayEquals(new int[6], rig.read(target));
        finishAndRun();
        assertArrayEquals(new int[] {0, 3, 9, 2, 4, 9}, rig.read(target));
    }

    @Test
    void replaysALaunchWithItsRecordedArguments() {
        CLMem values = rig.bufferOf(1, 2);
        CLKernel add = kernel("add").setArg(0, values).setArg(1, 10);
        ok(clCommandNDRangeKernelKHR(commands, null, null, add, 1, null, sizes(2), null, null, null));
        ok(clReleaseKernel(add.setArg(1, 1000)));
        finishAndRun();
        await(out -> clEnqueueCommandBufferKHR(PointerBuffer.of(queue), commands, null, out));
        assertArrayEquals(new int[] {21, 22}, rig.read(values));
    }

    @Test
    void replaysImageCommands() {
        needFeature(CL_DEVICE_IMAGE_SUPPORT);
        CLMem first = clCreateImage2D(context, 0, ImageTest.RGBA8, 2, 2, 0, (ByteBuffer) null, null);
        CLMem second = clCreateImage2D(context, 0, ImageTest.RGBA8, 2, 2, 0, (ByteBuffer) null, null);
        CLMem out = rig.bufferOf(0, 0, 0, 0, 0);
        PointerBuffer corner = sizes(0, 0, 0);
        ok(clCommandFillImageKHR(commands, null, null, second, bytes(7, 0, 0, 0), corner, sizes(2, 2, 1), null, null));
        ok(clCommandCopyBufferToImageKHR(
                commands, null, null, rig.bufferOf(0, 1, 2, 3, 4), first, 4, corner, sizes(2, 2, 1), null, null));
        ok(clCommandCopyImageKHR(
                commands, null, null, first, second, sizes(1, 0, 0), corner, sizes(1, 2, 1), null, null));
        ok(clCommandCopyImageToBufferKHR(commands, null, null, second, out, corner, sizes(2, 2, 1), 4, null, null));
        finishAndRun();
        assertArrayEquals(new int[] {0, 2, 7, 4, 7}, rig.read(out));
    }

    @Test
    void keepsTheSharedMemoryThatItUses() {
        needFeature(CL_DEVICE_SVM_CAPABILITIES);
        CLPointer memory = clSVMAlloc(context, CL_MEM_READ_WRITE, 1 << 26, 0);
        IntBuffer host = ints(0, 0);
        ok(clCommandSVMMemFillKHR(commands, null, null, memory, bytes(5), 16, null, null));
        ok(clCommandSVMMemcpyKHR(commands, null, null, CLPointer.of(host), memory.plus(8), 8, null, null));
        clSVMFree(context, memory);
        finishAndRun();
        assertEquals(ints(5, 5), host);
    }

    @Test
    void runsToItsEndAfterEverythingIsReleased() {
        CLMem source = rig.bufferOf(8);
        CLMem target = rig.bufferOf(0);
        ok(clCommandCopyBufferKHR(commands, null, null, source, target, 0, 0, 4, null, null));
        ok(clFinalizeCommandBufferKHR(commands));
        ok(clReleaseMemObject(source));
        ok(clEnqueueCommandBufferKHR(null, commands, null, null));
        ok(clReleaseCommandBufferKHR(commands));
        assertArrayEquals(new int[] {8}, rig.read(target));
    }
}
