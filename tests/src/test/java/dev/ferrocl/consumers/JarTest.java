package dev.ferrocl.consumers;

import static dev.ferrocl.consumers.Consumer.MAIN_SOURCE;
import static dev.ferrocl.consumers.Consumer.assertSilentSuccess;
import static java.io.File.pathSeparator;
import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Published;
import java.io.IOException;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The published jar with the JDK's own tools. */
@Tag("published")
class JarTest {
    private Consumer consumer;

    @BeforeEach
    void copyTheConsumer(@TempDir Path temp) throws IOException {
        consumer = Consumer.copyInto(temp);
    }

    @Test
    void theJarAloneNeedsNoFlag() {
        var result = consumer.tool(ChildJvm.currentJdk(), "java", "-cp", Published.jar(), MAIN_SOURCE)
                .run();
        assertEquals(Consumer.EXPECTED, result.assertSuccess().stdout());
    }

    @Test
    void nativeAccessSilencesJdk25() {
        assertSilentSuccess(consumer.tool(
                ChildJvm.jdk25(), "java", "--enable-native-access=ALL-UNNAMED", "-cp", Published.jar(), MAIN_SOURCE));
    }

    @ParameterizedTest
    @ValueSource(strings = {"17", "25"})
    void onTheModulePath(String jdkName) {
        Path jdk = Consumer.jdk(jdkName);
        assertSilentSuccess(consumer.tool(
                jdk,
                "java",
                "--enable-native-access=dev.ferrocl",
                "-p",
                compileModule(jdk),
                "-m",
                "consumer/consumer.Main"));
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"17", "25"})
    void inAJlinkImage(String jdkName) {
        Path jdk = Consumer.jdk(jdkName);
        consumer.tool(jdk, "jlink", "-p", compileModule(jdk), "--add-modules", "consumer", "--output", "image")
                .run()
                .assertSuccess();
        Path image = consumer.folder().resolve("image");
        assertSilentSuccess(
                consumer.tool(image, "java", "--enable-native-access=dev.ferrocl", "-m", "consumer/consumer.Main"));
    }

    /** Returns the module path. */
    private String compileModule(Path jdk) {
        consumer.tool(
                        jdk,
                        "javac",
                        "-Werror",
                        "-p",
                        Published.jar(),
                        "-d",
                        "classes",
                        "module/module-info.java",
                        MAIN_SOURCE)
                .run()
                .assertSuccess();
        return Published.jar() + pathSeparator + "classes";
    }

    @Tag("slow")
    @ParameterizedTest
    @ValueSource(strings = {"17", "25"})
    void besideLwjgl3(String jdkName) {
        Path jdk = Consumer.jdk(jdkName);
        String lwjgl = Stream.of(System.getProperty("java.class.path").split(pathSeparator))
                .filter(entry -> Path.of(entry).getFileName().toString().startsWith("lwjgl"))
                .collect(joining(pathSeparator));
        String classPath = String.join(pathSeparator, lwjgl, Published.jar().toString(), "classes");
        consumer.tool(jdk, "javac", "-cp", classPath, "-d", "classes", MAIN_SOURCE, "beside-lwjgl/BesideLwjgl.java")
                .run()
                .assertSuccess();
        consumer.tool(jdk, "java", "--enable-native-access=ALL-UNNAMED", "-cp", classPath, "BesideLwjgl")
                .run()
                .assertSuccess()
                .assertPrinted(Consumer.EXPECTED);
    }
}
