package dev.ferrocl.api;

import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.CL12;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.CLProgramHandler;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;

/** Compiling with headers, and linking. */
class CompileAndLinkTest extends OnRealDriver {
    private static final String CALLER = """
            int sum(int a, int b);
            kernel void add(global int *values, int amount) {
                values[get_global_id(0)] = sum(values[get_global_id(0)], amount);
            }""";

    private CLProgram source(String text) {
        return clCreateProgramWithSource(context, text, null);
    }

    private CLProgram compiled(String text) {
        CLProgram program = source(text);
        ok(clCompileProgram(program, null, "", null, (CharSequence[]) null, (CLProgramHandler) null));
        return program;
    }

    private void checkCompiles(Overload compile, PointerBuffer headers, Object names, String text) {
        CLProgram program = source(
                text + "\n#if FROM_HEADER != FROM_OPTION\n#error\n#endif\nint one(void) { return FROM_HEADER; }");
        List<CLProgram> finished = new CopyOnWriteArrayList<>();
        ok(compile.status(program, device, "-DFROM_OPTION=3", headers, names, (CLProgramHandler) finished::add));
        eventually("the compiler calls back", () -> !finished.isEmpty());
        assertEquals(CL_PROGRAM_BINARY_TYPE_COMPILED_OBJECT, program.getBuildInfoInt(device, CL_PROGRAM_BINARY_TYPE));
        assertEquals(List.of(program), finished);
    }

    @Test
    void linksAnObjectThatWasSavedAsABinary() {
        ByteBuffer saved = compiled("int sum(int a, int b) { return a + b; }").getInfoBinaries((ByteBuffer) null);
        PointerBuffer inputs = PointerBuffer.of(
                compiled(CALLER), valid(clCreateProgramWithBinary(context, device, saved, null, null)));
        checkAdds(valid(clLinkProgram(context, null, "", inputs, (CLProgramHandler) null, null)));
    }

    @Test
    void compilesWithOneHeader() {
        PointerBuffer header = PointerBuffer.of(source("#define FROM_HEADER 3\n"));
        Overload.each(
                CL12.class,
                "clCompileProgram",
                it -> !it.parameter(4).isArray(),
                compile -> checkCompiles(compile, header, "one.h", "#include \"one.h\""));
    }

    @Test
    void compilesWithSeveralHeaders() {
        PointerBuffer headers = PointerBuffer.of(source("#define A 1\n"), source("#define FROM_HEADER (A + 2)\n"));
        Consumer<Overload> test = compile ->
                checkCompiles(compile, headers, new String[] {"a.h", "b.h"}, "#include \"a.h\"\n#include \"b.h\"");
        Overload.each(CL12.class, "clCompileProgram", it -> it.parameter(4).isArray(), test);
        Overload.each(CL12.class, "clCompileProgramMulti", test);
        refused(
                IllegalArgumentException.class,
                () -> clCompileProgram(source(""), null, "", headers, new String[] {"a.h"}, (CLProgramHandler) null),
                "header_include_names");
    }

    @Test
    void linksAndCallsBackWithTheNewProgram() {
        PointerBuffer inputs = PointerBuffer.of(compiled(CALLER), compiled("int sum(int a, int b) { return a + b; }"));
        Overload.each(CL12.class, "clLinkProgram", link -> {
            List<CLProgram> finished = new CopyOnWriteArrayList<>();
            CLProgram linked =
                    valid((CLProgram) link.call(context, device, "", inputs, (CLProgramHandler) finished::add, null));
            eventually("the linker calls back", () -> !finished.isEmpty());
            checkAdds(linked);
            assertEquals(List.of(linked), finished);
        });
    }

    @Test
    void aFailedCompileCallsBack() {
        CLProgram program = source("#error on_purpose\n");
        List<Integer> statuses = new CopyOnWriteArrayList<>();
        clCompileProgram(program, null, "", null, (CharSequence[]) null, (CLProgramHandler)
                it -> statuses.add(it.getBuildInfoInt(device, CL_PROGRAM_BUILD_STATUS)));
        eventually("the compiler calls back", () -> !statuses.isEmpty());
        assertTrue(program.getBuildInfoString(device, CL_PROGRAM_BUILD_LOG).contains("on_purpose"));
        assertEquals(List.of(CL_BUILD_ERROR), statuses);
    }

    @Test
    void aFailedLinkCallsBackAndGivesNoKernel() {
        skipDriverBug("Oclgrind", "ends the process when two programs define one function");
        String sum = "int sum(int a, int b) { return a + b; }";
        PointerBuffer inputs =
                PointerBuffer.of(compiled(CALLER), compiled(sum), compiled(sum + "\nint other(void) { return 1; }"));
        List<CLProgram> finished = new CopyOnWriteArrayList<>();
        CLProgram linked = clLinkProgram(context, null, "", inputs, (CLProgramHandler) finished::add, null);
        eventually("the linker calls back", () -> !finished.isEmpty());
        assertEquals(List.of(linked), finished);
        assertFalse(linked.isValid() && clCreateKernel(linked, "add", null).isValid());
    }
}
