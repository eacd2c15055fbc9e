package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.errcode;
import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.api.Data.sizes;
import static dev.ferrocl.api.Data.textOf;
import static dev.ferrocl.api.Data.utf8;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.CL22.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL12;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.CLProgramHandler;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

/** Programs from source, from binaries and from built-in kernels. */
class ProgramTest extends OnRealDriver {
    private static final String[] PIECES = {"// größe\n", SOURCE};

    @Test
    void takesSourceInEveryForm() {
        String whole = String.join("", PIECES);
        ByteBuffer[] pieces = {utf8(PIECES[0]), utf8(PIECES[1])};
        for (CLProgram program : List.of(
                clCreateProgramWithSource(context, whole, null),
                clCreateProgramWithSource(context, PIECES, null),
                clCreateProgramWithSource(context, utf8(whole), null),
                clCreateProgramWithSource(context, utf8(whole), sizes(pieces[0].limit(), pieces[1].limit()), null),
                clCreateProgramWithSource(context, pieces, null))) {
            assertEquals(whole, program.getInfoString(CL_PROGRAM_SOURCE));
        }
        refused(
                IllegalArgumentException.class,
                () -> clCreateProgramWithSource(context, utf8("four"), sizes(2, 3), null),
                "strings");
    }

    @Test
    void buildsWithOptionsAndCallsBackOnce() {
        Overload.each(CL10.class, "clBuildProgram", build -> {
            CLProgram program =
                    clCreateProgramWithSource(context, "kernel void NAME(global int *out) { *out = 1; }", null);
            List<CLProgram> finished = new CopyOnWriteArrayList<>();
            ok(build.status(program, device, "-DNAME=chosen", (CLProgramHandler) finished::add));
            eventually("the build calls back", () -> !finished.isEmpty());
            assertEquals(CL_BUILD_SUCCESS, program.getBuildInfoInt(device, CL_PROGRAM_BUILD_STATUS));
            assertEquals("chosen", program.getInfoString(CL_PROGRAM_KERNEL_NAMES));
            assertEquals(List.of(program), finished);
        });
    }

    @Test
    void aFailedBuildCallsBackAndHasALog() {
        CLProgram program = clCreateProgramWithSource(context, "kernel void broken() { undeclared_name; }", null);
        List<String> logs = new CopyOnWriteArrayList<>();
        int status = clBuildProgram(program, device, "", (CLProgramHandler)
                built -> logs.add(built.getBuildInfoString(device, CL_PROGRAM_BUILD_LOG)));
        assertTrue(status == CL_SUCCESS || status == CL_BUILD_PROGRAM_FAILURE, "status " + status);
        eventually("the build calls back", () -> !logs.isEmpty());
        assertEquals(
                List.of(textOf(query(
                        (value, size) -> clGetProgramBuildInfo(program, device, CL_PROGRAM_BUILD_LOG, value, size)))),
                logs);
        assertTrue(logs.get(0).contains("undeclared_name"), logs::toString);
        IntBuffer error = errcode();
        assertFalse(clCreateKernel(program, "broken", error).isValid());
        assertTrue(error.get(0) < 0);
    }

    @Test
    void binariesComeOutAndGoInInEveryForm() {
        CLProgram original = kernel("add").getParent();
        ByteBuffer binary = original.getInfoBinaries((ByteBuffer) null);
        PointerBuffer lengths = sizes(original.getInfoSizeArray(CL_PROGRAM_BINARY_SIZES));
        assertEquals(lengths.get(0), binary.remaining());
        ByteBuffer packed = BufferUtils.createByteBuffer(binary.remaining());
        ByteBuffer[] separate = {BufferUtils.createByteBuffer(binary.remaining())};
        ok(clGetProgramInfo(original, lengths, packed, null));
        ok(clGetProgramInfo(original, separate, null));
        assertEquals(
                List.of(binary, binary, binary),
                List.of(packed, separate[0], original.getInfoBinaries((ByteBuffer[]) null)[0]));
        refused(IllegalArgumentException.class, () -> original.getInfoBinaries(bytes(1)), "param_value");
        refused(
                IllegalArgumentException.class,
                () -> clGetProgramInfo(original, CL_PROGRAM_BINARIES, bytes(1, 1), null),
                "pointers");

        IntBuffer statuses = ints(1, 1, 1);
        for (CLProgram copy : List.of(
                clCreateProgramWithBinary(context, device, binary, statuses.position(0), null),
                clCreateProgramWithBinary(
                        context, PointerBuffer.of(device), lengths, packed, statuses.position(1), null),
                clCreateProgramWithBinary(context, PointerBuffer.of(device), separate, statuses.position(2), null))) {
            ok(clBuildProgram(copy, device, "", null));
            checkAdds(copy);
        }
        assertEquals(ints(0, 0, 0), statuses.clear());
    }

    @Test
    void describesItselfAndCountsReferences() {
        CLProgram program = clCreateProgramWithSource(context, SOURCE, null);
        assertArrayEquals(new CLDevice[] {device}, program.getInfoDevices());
        assertSame(program, program.getParent().getCLProgram(program.getPointer()));
        ok(clRetainProgram(program));
        assertEquals(
                2,
                query((value, size) -> clGetProgramInfo(program, CL_PROGRAM_REFERENCE_COUNT, value, size))
                        .getInt());
        ok(clReleaseProgram(program));
        assertEquals(1, program.getInfoInt(CL_PROGRAM_REFERENCE_COUNT));
        ok(clReleaseProgram(program));
        assertFalse(program.isValid());
    }

    @Test
    void buildsAgainAfterTheCompilerIsUnloaded() {
        ok(clUnloadCompiler());
        ok(clUnloadPlatformCompiler(platform));
        checkAdds(rig.program(SOURCE));
    }

    @Test
    void createsFromBuiltInKernels() {
        String name = device.getInfoString(CL_DEVICE_BUILT_IN_KERNELS)
                .split(";", -1)[0]
                .trim();
        assumeFalse(name.isEmpty(), "no built-in kernel is advertised");
        Overload.each(CL12.class, "clCreateProgramWithBuiltInKernels", create -> {
            CLProgram program = valid((CLProgram) create.call(context, device, name, null));
            // PoCL's packages lack the sources of the kernels that they advertise, so none can be run.
            assertArrayEquals(new CLDevice[] {device}, program.getInfoDevices());
            assertEquals(1, program.getInfoInt(CL_PROGRAM_REFERENCE_COUNT));
        });
    }

    @Test
    void aReleaseCallbackFiresOrIsDeclined() {
        needVersion(2, 2);
        CLProgram program = clCreateProgramWithSource(context, SOURCE, null);
        long address = program.getPointer();
        AtomicLong destroyed = new AtomicLong();
        int status = clSetProgramReleaseCallback(program, destroyed::set);
        assumeFalse(status == CL_INVALID_OPERATION, "the driver has no program destructors, as OpenCL 3.0 allows");
        ok(status);
        ok(clReleaseProgram(program));
        eventually("the callback has run", () -> destroyed.get() == address);
    }
}
