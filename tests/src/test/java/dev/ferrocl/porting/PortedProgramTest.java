package dev.ferrocl.porting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** One source compiles against LWJGL 2 and, with its imports changed, runs on Ferrocl. */
class PortedProgramTest {
    @TempDir
    Path folder;

    @Test
    void theOriginalCompilesAgainstLwjgl2() throws IOException {
        compile(original(), Lwjgl2.jar().toString());
    }

    @Test
    void thePortRuns() throws IOException {
        String classPath = System.getProperty("java.class.path");
        compile(Lwjgl2.port(original()), classPath);
        Command.Result result = Command.of(
                        ChildJvm.currentJdk().resolve("bin/java"),
                        "-cp",
                        folder + File.pathSeparator + classPath,
                        "Squares")
                .run()
                .assertSuccess();
        Stream.of(
                        "no match: null",
                        "has work groups: true",
                        "status: 0",
                        "squares: 4.5 49.5",
                        "mapped: 9.5",
                        "half: 16",
                        "no cube: true",
                        "closed with the context: true",
                        "created again: true")
                .forEach(result::assertPrinted);
    }

    private static String original() throws IOException {
        try (InputStream source = PortedProgramTest.class.getResourceAsStream("/porting/Squares.java.txt")) {
            return new String(source.readAllBytes(), UTF_8);
        }
    }

    private void compile(String source, String classPath) throws IOException {
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        assumeTrue(compiler != null, "This Java runtime has no compiler");
        Path file = Files.writeString(folder.resolve("Squares.java"), source);
        var errors = new ByteArrayOutputStream();
        int status = compiler.run(null, errors, errors, "-proc:none", "-cp", classPath, file.toString());
        assertEquals(0, status, () -> errors.toString(UTF_8));
    }
}
