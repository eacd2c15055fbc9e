package dev.ferrocl.loading;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.internal.NativeLibrary;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Libraries that must not be loaded, and what the error then says. */
class RefusalTest {
    @TempDir
    Path temp;

    private static Command.Result assertRefused(ChildJvm child) {
        Command.Result result = child.run();
        assertEquals(1, result.exitCode(), result::output);
        return result.assertPrinted("UnsatisfiedLinkError: Ferrocl").assertPrinted("Remedy: ");
    }

    private ChildJvm loading(byte[] image) throws Exception {
        return Loader.withTemp(temp)
                .property("ferrocl.native.path", Files.write(temp.resolve(Loader.FILE_NAME), image));
    }

    @Test
    void theClassesKnowTheProjectVersion() {
        assertEquals(NativeLibrary.VERSION, System.getProperty("ferrocl.test.version"));
    }

    @Test
    void aGivenFileIsLoadedInPlace() throws Exception {
        Command.Result result = loading(Loader.image()).run().assertSuccess();
        if (OS.LINUX.isCurrentOs()) {
            result.assertPrinted("loaded [" + temp.toRealPath().resolve(Loader.FILE_NAME) + "]");
        }
    }

    @Test
    void anotherVersionIsRefused() throws Exception {
        String other = NativeLibrary.VERSION.replaceAll("\\d", "9");
        byte[] image = new String(Loader.image(), ISO_8859_1)
                .replace("-version=" + NativeLibrary.VERSION, "-version=" + other)
                .getBytes(ISO_8859_1);
        assertRefused(loading(image)).assertPrinted("of version " + other + ", not " + NativeLibrary.VERSION);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.00005, 0.3, 0.6})
    void aTruncatedFileIsRefused(double kept) throws Exception {
        byte[] image = Loader.image();
        assertRefused(loading(Arrays.copyOf(image, (int) (image.length * kept))));
    }

    @Test
    void aMissingFileIsNotReplacedByTheJarsLibrary() {
        assertRefused(Loader.withTemp(temp).property("ferrocl.native.path", temp.resolve("absent")))
                .assertPrinted("absent: NoSuchFileException");
    }

    @Test
    void anUnsupportedPlatformIsNamed() {
        assertRefused(Loader.withTemp(temp).property("os.arch", "riscv64"))
                .assertPrinted("-riscv64/" + Loader.FILE_NAME + ": not in the jar")
                .assertPrinted("java.library.path")
                .assertPrinted("build the crate ferrocl-jni");
    }

    @Test
    void theLibraryPathIsTheLastResort() throws Exception {
        Files.write(temp.resolve(Loader.FILE_NAME), Loader.image());
        Loader.withTemp(temp)
                .property("os.arch", "riscv64")
                .property("java.library.path", temp)
                .run()
                .assertSuccess();
    }

    @Test
    void aChosenFolderThatCannotServeIsReported() throws Exception {
        Path file = Files.createFile(temp.resolve("a file"));
        assertRefused(Loader.withTemp(temp).property("ferrocl.native.dir", file))
                .assertPrinted("a copy in " + file + ": FileAlreadyExistsException")
                .assertPrinted("Set -Dferrocl.native.dir");
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "edits an ELF header")
    void everyAttemptIsListed() throws Exception {
        byte[] forNoMachine = Loader.image();
        forNoMachine[18] = 0;
        assertRefused(loading(forNoMachine).property("user.home", "/absent"))
                .assertPrinted("\n  - " + temp.resolve(Loader.FILE_NAME) + ": ")
                .assertPrinted("\n  - a copy in " + temp + ": ")
                .assertPrinted("\n  - a copy in /absent: NoSuchFileException")
                .assertPrinted("\n  - a copy in /dev/shm: ");
    }

    @Test
    void deniedNativeAccessNamesTheFlag() throws Exception {
        Command.of(
                        ChildJvm.jdk25().resolve("bin/java"),
                        "--illegal-native-access=deny",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Loader.class.getName())
                .run()
                .assertPrinted("Remedy: Start the JVM with --enable-native-access=ALL-UNNAMED");
    }
}
