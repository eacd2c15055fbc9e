package dev.ferrocl.consumers;

import static dev.ferrocl.consumers.Consumer.assertSilentSuccess;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import dev.ferrocl.testing.Published;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The published repository as build tools see it. */
@Tag("published")
@Tag("slow")
@Timeout(value = 15, unit = TimeUnit.MINUTES)
class BuildToolTest {
    private final String repository =
            "ferroclRepository=" + Published.repository().toUri();
    private final String version = "ferroclVersion=" + Published.VERSION;
    private Consumer consumer;

    @BeforeEach
    void copyTheConsumer(@TempDir Path temp) throws IOException {
        consumer = Consumer.copyInto(temp);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", ":linux-x86_64"})
    void gradle(String classifier) {
        Path wrapper = Published.CHECKOUT.resolve("gradlew");
        consumer.command(wrapper, "--no-daemon", "-P" + repository, "-P" + version + classifier, "installDist")
                .run()
                .assertSuccess();
        Path installed = consumer.folder().resolve("build/install/consumer");
        assertEquals(2, installed.resolve("lib").toFile().list().length, "the consumer and Ferrocl, and no dependency");
        for (Path jdk : List.of(ChildJvm.jdk17(), ChildJvm.jdk25())) {
            assertSilentSuccess(
                    consumer.command(installed.resolve("bin/consumer")).env("JAVA_HOME", jdk));
        }
    }

    @Test
    void mavenAndAShadedJar() {
        // Maven's plugins are kept between runs, but Ferrocl has to come from the repository.
        Path downloads = Published.CHECKOUT.resolve("build/maven-downloads");
        Command.of("rm", "-rf", downloads.resolve("dev/ferrocl")).run().assertSuccess();
        consumer.command("mvn", "-B", "-Dmaven.repo.local=" + downloads, "-D" + repository, "-D" + version, "package")
                .run()
                .assertSuccess();
        for (Path jdk : List.of(ChildJvm.jdk17(), ChildJvm.jdk25())) {
            assertEquals(
                    Consumer.EXPECTED,
                    consumer.tool(jdk, "java", "-jar", "target/shaded.jar")
                            .run()
                            .assertSuccess()
                            .stdout());
        }
        assertSilentSuccess(consumer.tool(ChildJvm.jdk25(), "java", "-jar", "target/shaded.jar"));
        consumer.tool(ChildJvm.currentJdk(), "java", "-jar", "target/relocated.jar")
                .run()
                .assertPrinted("Remedy: Do not relocate");
    }

    @ParameterizedTest
    @ValueSource(strings = {"17", "25"})
    void aKotlinScript(String jdkName, @TempDir Path empty) throws IOException {
        Published.kotlinScript(consumer.folder().resolve("squares.main.kts"), empty)
                .env("JAVA_HOME", Consumer.jdk(jdkName))
                .run()
                .assertSuccess()
                .assertPrinted(Consumer.EXPECTED);
    }

    @Test
    void aFreshCloneRunsTheExample() {
        Path clone = consumer.folder().resolve("clone é");
        consumer.command("git", "clone", "--quiet", Published.CHECKOUT.toUri(), clone)
                .run()
                .assertSuccess();
        consumer.command(clone.resolve("dev"), "run")
                .env("CI", true)
                .run()
                .assertSuccess()
                .assertPrinted(".png");
    }
}
