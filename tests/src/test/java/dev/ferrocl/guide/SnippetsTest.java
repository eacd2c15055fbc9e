package dev.ferrocl.guide;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ferrocl.Context;
import dev.ferrocl.Kernel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Compiles the Java blocks of the README and the docs, and runs them with assertions on. */
class SnippetsTest {
    private static final Path ROOT = Path.of(System.getProperty("ferrocl.test.root"));

    /** The pages whose blocks are parts of a reader's program, with what they take from it. They are only compiled. */
    private static final Map<String, String> FRAGMENTS = Map.of(
            "interop.md",
            """
            import dev.ferrocl.gl.*; import static org.lwjgl.opengl.GL11.*;
            long lwjglContext, lwjglQueue, lwjglBuffer;
            int vertexBufferName, textureName, count, width, height;
            Kernel move, paint;
            """,
            "porting.md",
            """
            import static dev.ferrocl.opencl.KHRGLSharing.*;
            long glContext, display; CLPlatform platform; List<CLDevice> devices;
            """,
            "profiling.md",
            "void warmUp(Context cl) {} void step(Context cl) {}",
            "transfers.md",
            "int n; Kernel reduce; DeviceBuffer<float[]> input; float[] result;");

    private final Context cl = Context.create();

    @TempDir
    Path folder;

    @AfterEach
    void close() {
        cl.close();
    }

    @TestFactory
    Stream<DynamicTest> everyBlockWorks() throws IOException {
        List<Snippet> snippets = new ArrayList<>();
        try (Stream<Path> docs = Files.list(ROOT.resolve("docs"))) {
            for (Path page : docs.filter(file -> file.toString().endsWith(".md"))
                    .sorted()
                    .toList()) {
                snippets.addAll(Snippet.in(page));
            }
        }
        snippets.addAll(Snippet.in(ROOT.resolve("README.md")));
        // The companion artifact needs JDK 25, and has tests of its own.
        snippets.removeIf(snippet -> snippet.code().contains("MemorySegment"));
        assertTrue(snippets.stream().anyMatch(snippet -> snippet.page().equals("guide.md")));

        assertEquals("", compile(snippets));
        Kernel scale = cl.build(Snippet.SOURCE).kernel("scale");
        return snippets.stream()
                .filter(snippet -> !FRAGMENTS.containsKey(snippet.page()))
                .map(snippet -> dynamicTest(snippet.toString(), () -> run(snippet, scale)));
    }

    @Test
    void aWrongBlockIsNoticed() throws IOException {
        Path page = Files.writeString(
                folder.resolve("page.md"), "Text\n```java\nassert queue == null;\n```\n```java\ncl.gone();\n```\n");
        List<Snippet> snippets = Snippet.in(page);
        assertTrue(compile(snippets.subList(1, 2)).contains("page_md_5.java:6"));
        assertEquals("", compile(snippets.subList(0, 1)));
        Throwable thrown = assertThrows(InvocationTargetException.class, () -> run(snippets.get(0), null));
        assertInstanceOf(AssertionError.class, thrown.getCause());
    }

    /** Gives the compiler's errors. */
    private String compile(List<Snippet> snippets) throws IOException {
        assertFalse(snippets.isEmpty());
        JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
        assumeTrue(compiler != null, "this JVM has no compiler");
        List<String> words = new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-d", folder.toString()));
        for (Snippet snippet : snippets) {
            String text = snippet.toClass(FRAGMENTS.getOrDefault(snippet.page(), ""));
            words.add(Files.writeString(folder.resolve(snippet.className() + ".java"), text)
                    .toString());
        }
        ByteArrayOutputStream errors = new ByteArrayOutputStream();
        int status = compiler.run(null, errors, errors, words.toArray(String[]::new));
        return status == 0 ? "" : "javac failed: " + errors.toString(Charset.defaultCharset());
    }

    private void run(Snippet snippet, Kernel scale) throws IOException, ReflectiveOperationException {
        assumeTrue(!snippet.code().contains("Image") || cl.device().supportsImages(), "the device has no images");
        assumeTrue(
                !snippet.code().contains("SharedBuffer") || cl.device().supportsSharedMemory(),
                "the device has no shared virtual memory");
        URL[] classes = {folder.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classes, getClass().getClassLoader())) {
            loader.setDefaultAssertionStatus(true);
            Class<?> type = loader.loadClass(snippet.className());
            Object block = type.getConstructor(String.class, Context.class, Kernel.class)
                    .newInstance(Snippet.SOURCE, cl, scale);
            type.getMethod("run").invoke(block);
        }
    }
}
