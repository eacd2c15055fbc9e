package dev.ferrocl.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;

/**
 * The Maven repository that the build has just published, for tests tagged {@code published}. Those that are also tagged
 * {@code slow} run only in {@code ./dev test-consumers}, which publishes every platform and installs Maven and Kotlin.
 */
public final class Published {
    public static final String VERSION = System.getProperty("ferrocl.test.version");
    public static final Path CHECKOUT = Path.of(System.getProperty("ferrocl.test.root"));

    private Published() {}

    public static Path repository() {
        return Path.of(System.getProperty("ferrocl.test.repository"));
    }

    /** A published file, such as {@code file("ferrocl", "-sources.jar")}. */
    public static Path file(String artifact, String suffix) {
        return repository().resolve("dev/ferrocl/%1$s/%2$s/%1$s-%2$s%3$s".formatted(artifact, VERSION, suffix));
    }

    public static Path jar() {
        return file("ferrocl", ".jar");
    }

    /**
     * A command that runs a copy of a {@code .main.kts} script in an empty folder, with this repository in place of any
     * that the script names. The folder is also the script's home, so that no cached artifact can stand in.
     */
    public static Command kotlinScript(Path script, Path emptyFolder) throws IOException {
        String kotlin = System.getenv("FERROCL_KOTLIN");
        assumeTrue(kotlin != null, "FERROCL_KOTLIN is not set; ./dev test-consumers installs Kotlin and sets it");
        String repository =
                "@file:Repository(\"" + repository().toUri().toString().replace("$", "\\$") + "\")\n";
        String body = Files.readString(script).replaceAll("(?m)^(#!|@file:Repository).*", "");
        Path copy = Files.writeString(emptyFolder.resolve(script.getFileName()), repository + body);
        return Command.of(kotlin, "-Duser.home=" + emptyFolder, "-J--enable-native-access=ALL-UNNAMED", copy)
                .in(emptyFolder)
                .env("JAVA_HOME", ChildJvm.currentJdk())
                .env("KOTLIN_MAIN_KTS_COMPILED_SCRIPTS_CACHE_DIR", "")
                .timeout(Duration.ofMinutes(4));
    }
}
