package dev.ferrocl.objects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotSame;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.BuildException;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Kernel;
import dev.ferrocl.Program;
import dev.ferrocl.Range;
import dev.ferrocl.Source;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.testing.Expect;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProgramTest extends OnDevice {
    private static final String ANSWER = "kernel void answer(global int* out) { out[0] = VALUE; }\n";

    private int run(Source source) {
        DeviceBuffer<int[]> out = cl.buffer(ElementType.INT, 1);
        queue.launch(cl.build(source).kernel("answer"), Range.of(1), out);
        return queue.read(out)[0];
    }

    private static Path save(Path file, String text) throws IOException {
        Files.createDirectories(file.getParent());
        return Files.writeString(file, "\uFEFF" + text.replace("\n", "\r\n"));
    }

    @Test
    void buildsFilesAsUsersSaveThem(@TempDir Path temp) throws IOException {
        Path folder = temp.resolve("my kernels");
        save(folder.resolve("lib/one.h"), "#pragma once\n#include \"two.h\"\nint one() { return 1; } // caf\u00e9");
        save(
                folder.resolve("lib/two.h"),
                "#ifndef TWO\n#define TWO 20\n#include \"../lib/one.h\"\n#include <top.h>\n#endif\n");
        save(folder.resolve("top.h"), "#define TOP 300\n");
        save(folder.resolve("poison.h"), "*/ #error included\n");
        Path main = save(folder.resolve("main.cl"), """
                #if 0
                #include "lib/one.h"
                #include "absent.h"
                #endif
                /*
                #include "poison.h"
                */ #include "lib/one.h" /* and a
                comment */
                  #  include "lib/one.h" // again
                #include "given.h"
                #define VALUE one() + TWO + TOP + GIVEN - NEGATIVE + OPTION + (int) HALF
                """ + ANSWER);
        Source source = Source.file(main)
                .withHeader("given.h", "#define GIVEN 4000")
                .define("NEGATIVE", -50_000)
                .define("HALF", 0.5f)
                .withOptions("-DOPTION=600000");
        assertEquals(654_321, run(source));
    }

    /** Copied into a jar, to own its resources. */
    public static final class Owner {}

    @Test
    void buildsResourcesOfAJar(@TempDir Path temp) throws Exception {
        Path jar = temp.resolve("kernels.jar");
        String ownerFile = Owner.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar));
                InputStream owner = Owner.class.getResourceAsStream("/" + ownerFile)) {
            out.putNextEntry(new JarEntry(ownerFile));
            owner.transferTo(out);
            out.putNextEntry(new JarEntry("dev/ferrocl/objects/main.cl"));
            out.write(("#include \"../common/value.h\"\n" + ANSWER).getBytes(StandardCharsets.UTF_8));
            out.putNextEntry(new JarEntry("dev/ferrocl/common/value.h"));
            out.write("#define VALUE 42".getBytes(StandardCharsets.UTF_8));
        }
        try (URLClassLoader loader = new URLClassLoader(new URL[] {jar.toUri().toURL()}, null)) {
            Class<?> owner = loader.loadClass(Owner.class.getName());
            assertEquals(42, run(Source.resource(owner, "main.cl")));
            invalid(() -> Source.resource(owner, "other.cl"), "/dev/ferrocl/objects/other.cl");
        }
    }

    @Test
    void showsTheOffendingLineAndTheWholeLog() {
        Source source = Source.of(
                        "#if 0\n#include \"a.h\"\n#endif\n#include \"a.h\"\nint f() { return missing; }\nint g() { return absent; }")
                .withHeader("a.h", "\n\n\n")
                .define("UNUSED", 1);
        BuildException failure = Expect.refused(
                BuildException.class,
                () -> cl.build(source),
                "<source>:5:18",
                "\n    int f() { return missing; }\n" + " ".repeat(21) + "^");
        assertTrue(failure.log().contains("absent") && failure.getMessage().endsWith(failure.log()));
        assertEquals(CL10.CL_BUILD_PROGRAM_FAILURE, failure.errorCode());

        Source inHeader = Source.of("#include \"bad.h\"").withHeader("bad.h", "\nint h() { return nothing; }");
        Expect.refused(BuildException.class, () -> cl.build(inHeader), "bad.h:2", "\n    int h() { return nothing; }");
        Expect.refused(BuildException.class, () -> cl.build("#include \"nowhere.h\""), "\n    #include \"nowhere.h\"");
    }

    @Test
    void refusesWhatIsNoSource(@TempDir Path temp) throws IOException {
        Path wide = Files.writeString(temp.resolve("wide.cl"), ANSWER, StandardCharsets.UTF_16);
        invalid(() -> Source.file(wide), "wide.cl", "UTF-8");
        Expect.refused(UncheckedIOException.class, () -> Source.file(temp.resolve("none.cl")), "none.cl");
        invalid(() -> Source.spirv(new byte[20]), "not SPIR-V");
        invalid(() -> Source.of("").define("A", "1\n#error"), "one line");
        invalid(() -> Source.of("").define("A B", 1), "identifier");
        invalid(
                () -> cl.build(Source.of("#include \"self.h\"").withHeader("self.h", "#include \"self.h\"")),
                "self.h",
                "#pragma once");
    }

    @Test
    void pastesAGuardedHeaderOnceHoweverManyPathsLeadToIt() {
        Source source = Source.of("#include \"h0\"\n" + ANSWER).withHeader("h40", "#define VALUE 40");
        for (int i = 0; i < 40; i++) {
            source = source.withHeader("h" + i, "#pragma once\n" + ("#include \"h" + (i + 1) + "\"\n").repeat(2));
        }
        assertEquals(40, run(source));
    }

    @Test
    void findsKernelsByName() {
        Program program =
                cl.build("kernel void b(global int* x) { *x = 1; } kernel void a(global int* x, int n) { *x = n; }");
        assertEquals(List.of("a", "b"), program.kernelNames());
        Kernel kernel = program.kernel("b");
        assertSame(kernel, program.kernel("b"));
        assertNotSame(kernel, program.newKernel("b"));
        invalid(() -> program.kernel("c"), "\"c\"", "[a, b]");
        program.close();
        queue.launchAsync(kernel, Range.of(1), cl.buffer(new int[1])).await();
        closed(() -> program.kernel("a"), "released");
    }

    @Test
    void buildsSpirv(@TempDir Path temp) throws IOException {
        Source source = Source.file(Files.write(temp.resolve("answer.spv"), spirvThatStores(42)));
        if (cl.device().supportsSpirv()) {
            assertEquals(42, run(source));
        } else {
            Expect.refused(UnsupportedOperationException.class, () -> cl.build(source), "SPIR-V");
        }
    }

    private static byte[] spirvThatStores(int value) {
        int[][] instructions = {
            {17, 4}, // OpCapability Addresses
            {17, 6}, // OpCapability Kernel
            {14, 2, 2}, // OpMemoryModel Physical64 OpenCL
            {15, 6, 1, 0x77736E61, 0x7265}, // OpEntryPoint Kernel %1 "answer"
            {19, 2}, // %2 = OpTypeVoid
            {21, 3, 32, 0}, // %3 = OpTypeInt
            {32, 4, 5, 3}, // %4 = OpTypePointer CrossWorkgroup %3
            {33, 5, 2, 4}, // %5 = OpTypeFunction %2 %4
            {43, 3, 6, value}, // %6 = OpConstant
            {54, 2, 1, 0, 5}, // %1 = OpFunction
            {55, 4, 7}, // %7 = OpFunctionParameter
            {248, 8}, // OpLabel
            {62, 7, 6}, // OpStore
            {253}, // OpReturn
            {56} // OpFunctionEnd
        };
        ByteBuffer module = ByteBuffer.allocate(512).order(ByteOrder.LITTLE_ENDIAN);
        IntStream.of(0x07230203, 0x10000, 0, 9, 0).forEach(module::putInt);
        for (int[] words : instructions) {
            words[0] |= words.length << 16;
            IntStream.of(words).forEach(module::putInt);
        }
        return Arrays.copyOf(module.array(), module.position());
    }
}
