package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL21.*;
import static dev.ferrocl.opencl.CL22.*;
import static dev.ferrocl.opencl.KHRILProgram.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLProgram;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Programs from an intermediate language. */
class SpirVTest extends OnRealDriver {
    private static final int SPECIALIZATION_ID = 7;

    /** {@code kernel void put(global uint *out) { *out = VALUE; }}, where the value can be specialized and is 42. */
    static ByteBuffer module() {
        int voidType = 1, uintType = 2, pointerType = 3, functionType = 4, value = 5, function = 6, out = 7, label = 8;
        int[][] instructions = {
            {17, 4}, // OpCapability Addresses
            {17, 6}, // OpCapability Kernel
            {14, 2, 2}, // OpMemoryModel Physical64 OpenCL
            {15, 6, function, 'p' | 'u' << 8 | 't' << 16}, // OpEntryPoint Kernel
            {71, value, 1, SPECIALIZATION_ID}, // OpDecorate SpecId
            {19, voidType}, // OpTypeVoid
            {21, uintType, 32, 0}, // OpTypeInt
            {32, pointerType, 5, uintType}, // OpTypePointer CrossWorkgroup
            {33, functionType, voidType, pointerType}, // OpTypeFunction
            {50, uintType, value, 42}, // OpSpecConstant
            {54, voidType, function, 0, functionType}, // OpFunction
            {55, pointerType, out}, // OpFunctionParameter
            {248, label}, // OpLabel
            {62, out, value}, // OpStore
            {253}, // OpReturn
            {56}, // OpFunctionEnd
        };
        IntStream.Builder words = IntStream.builder();
        IntStream.of(0x07230203, 0x00010000, 0, label + 1, 0).forEach(words);
        for (int[] instruction : instructions) {
            instruction[0] |= instruction.length << 16;
            Arrays.stream(instruction).forEach(words);
        }
        return bytes(words.build().toArray());
    }

    private int run(CLProgram program) {
        ok(clBuildProgram(program, device, "", null));
        CLMem out = rig.bufferOf(0);
        launch(clCreateKernel(program, "put", null).setArg(0, out), 1);
        return rig.read(out)[0];
    }

    @Test
    void aModuleThatIsCutShortIsRefused() {
        needSpirV();
        // Cut just after its memory model, it is a whole module without kernels.
        int emptyModuleBytes = 48;
        IntStream.range(4, module().limit())
                .filter(length -> length != emptyModuleBytes)
                .forEach(length -> refused(
                        IllegalArgumentException.class,
                        () -> clCreateProgramWithIL(context, module().limit(length), null),
                        "il",
                        "ends too early"));
    }

    @Test
    void runsAModule() {
        needSpirV();
        CLProgram program = clCreateProgramWithIL(context, module(), null);
        assertEquals(42, run(program));
        assertEquals(module(), program.getInfoBytes(CL_PROGRAM_IL));
    }

    @Test
    void runsAModuleThroughTheExtension() {
        needExtension("cl_khr_il_program");
        assertEquals(42, run(clCreateProgramWithILKHR(context, module(), null)));
    }

    @Test
    void specializesAConstant() {
        needSpirV();
        CLProgram program = clCreateProgramWithIL(context, module(), null);
        assertEquals(CL_INVALID_SPEC_ID, clSetProgramSpecializationConstant(program, SPECIALIZATION_ID + 1, bytes(1)));
        ok(clSetProgramSpecializationConstant(program, SPECIALIZATION_ID, bytes(1234)));
        assertEquals(1234, run(program));
    }
}
