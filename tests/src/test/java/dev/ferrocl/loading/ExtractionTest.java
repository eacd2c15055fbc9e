package dev.ferrocl.loading;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.internal.NativeLibrary;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Where the library is copied to, and what is left behind. */
class ExtractionTest {
    /** Windows keeps the copy of the last run until the next. */
    private static final int COPIES_LEFT = OS.WINDOWS.isCurrentOs() ? 1 : 0;

    private Path temp;
    private Path home;

    @BeforeEach
    void makeFolders(@TempDir Path root) throws IOException {
        temp = Files.createDirectory(root.resolve("temp")).toRealPath();
        home = Files.createDirectory(root.resolve("home")).toRealPath();
        if (!OS.WINDOWS.isCurrentOs()) {
            chmod(temp, "755");
            chmod(home, "755");
        }
    }

    private ChildJvm loader() {
        return Loader.withTemp(temp).property("user.home", home).env("XDG_RUNTIME_DIR", null);
    }

    private static void chmod(Path path, String mode) {
        Command.of("chmod", mode, path).run().assertSuccess();
    }

    private static void assertLoadsFrom(Path folder, ChildJvm child) {
        Command.Result result = child.run().assertSuccess();
        if (OS.LINUX.isCurrentOs()) {
            result.assertPrinted("loaded [" + folder + "/ferrocl-native-");
        }
    }

    @Test
    void copiesDoNotPileUp() throws IOException {
        for (int run = 0; run < 3; run++) {
            assertLoadsFrom(temp, loader());
        }
        assertEquals(COPIES_LEFT, Loader.contents(temp).size());
    }

    @Test
    void eightJvmsStartAtOnce() throws Exception {
        ExecutorService threads = Executors.newFixedThreadPool(8);
        try {
            Callable<Object> start = Executors.callable(() -> assertLoadsFrom(temp, loader()));
            for (Future<Object> run : threads.invokeAll(Collections.nCopies(8, start))) {
                run.get();
            }
        } finally {
            threads.shutdown();
        }
        assertLoadsFrom(temp, loader());
        assertEquals(COPIES_LEFT, Loader.contents(temp).size());
    }

    @Test
    void pathsMayHoldSpacesAndAccents() throws Exception {
        Path odd = accentedFolder();
        Path jar = Files.copy(Loader.locationOf(NativeLibrary.class), odd.resolve("ferrocl é.jar"));
        String classPath = jar + File.pathSeparator + Loader.locationOf(Loader.class);
        assertLoadsFrom(odd, Loader.withTemp(odd).flags("-cp", classPath));
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux takes the encoding of paths from the locale")
    void aTempFolderThatTheLocaleCannotSpellIsPassedOver() throws IOException {
        assertLoadsFrom(
                home, loader().property("java.io.tmpdir", accentedFolder()).env("LC_ALL", "C"));
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "only Linux takes the encoding of paths from the locale")
    void aNeighbourThatTheLocaleCannotSpellIsLeftAlone() throws IOException {
        Files.move(accentedFolder(), temp.resolve("ferrocl-native-é"));
        assertLoadsFrom(temp, loader().env("LC_ALL", "C"));
    }

    private Path accentedFolder() throws IOException {
        assumeTrue(!System.getProperty("sun.jnu.encoding").startsWith("ANSI"), "this locale cannot spell accents");
        Path odd = Files.createDirectory(temp.resolve("José Müller 100% #1"));
        assertTrue(OS.WINDOWS.isCurrentOs()
                || (odd.toFile().setWritable(false, false) && odd.toFile().setWritable(true)));
        return odd;
    }

    @ParameterizedTest
    @ValueSource(strings = {"noexec", "ro", "size=8k"})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "needs a mount namespace")
    void aTempFolderThatCannotServeIsPassedOver(String mountOption) {
        boolean emulated = System.getProperty("ferrocl.test.emulator") != null;
        assumeTrue(!emulated || !mountOption.equals("noexec"), "QEMU runs code from a noexec mount all the same");
        String mount = "mount -t tmpfs -o \"mode=755,$1\" tmpfs \"$0\" && shift && exec \"$@\"";
        String[] mounted = {"unshare", "--map-root-user", "--mount", "sh", "-c", mount, temp.toString(), mountOption};
        Command.Result probe = Command.of((Object[]) mounted).run();
        assumeTrue(probe.exitCode() == 0, () -> "this user may not mount in a namespace: " + probe.output());
        assertLoadsFrom(home, loader().through(mounted));
    }

    @Test
    void aMissingTempFolderIsPassedOver() throws IOException {
        Files.delete(temp);
        assertLoadsFrom(home, loader());
    }

    @Test
    void aTruncatedCopyFromAKilledJvmIsNeverLoadedAndIsRemovedOnceOld() throws Exception {
        Path old = truncatedCopy("ferrocl-native-1");
        Files.setLastModifiedTime(old, FileTime.from(Instant.now().minus(Duration.ofHours(1))));
        Path beingWritten = truncatedCopy("ferrocl-native-2");
        assertLoadsFrom(temp, loader());
        assertFalse(Files.exists(old));
        assertTrue(Files.exists(beingWritten.resolve(Loader.FILE_NAME)));
    }

    private Path truncatedCopy(String name) throws Exception {
        Path folder = Files.createDirectory(temp.resolve(name));
        Files.write(folder.resolve(Loader.FILE_NAME), Arrays.copyOf(Loader.image(), 5000));
        return folder;
    }

    @Test
    @EnabledOnOs(
            value = {OS.LINUX, OS.MAC},
            disabledReason = "making a link takes a privilege on Windows")
    void tidyingDoesNotFollowLinks() throws IOException {
        Path precious = Files.createFile(home.resolve(Loader.FILE_NAME));
        Files.createFile(home.resolve("finished"));
        Files.createSymbolicLink(temp.resolve("ferrocl-native-1"), home);
        assertLoadsFrom(temp, loader());
        assertTrue(Files.exists(precious));
    }

    @ParameterizedTest
    @ValueSource(strings = {"777", "775"})
    @EnabledOnOs(value = OS.LINUX, disabledReason = "reads /proc")
    void aFolderWhereOthersCouldSwapTheCopyIsPassedOver(String mode) throws IOException {
        Path below = Files.createDirectory(temp.resolve("below"));
        chmod(below, "700");
        chmod(temp, mode);
        assertLoadsFrom(home, loader());
        assertLoadsFrom(home, loader().property("java.io.tmpdir", below));
        chmod(temp, "1" + mode);
        assertLoadsFrom(temp, loader());
    }

    @Test
    @EnabledOnOs(value = OS.LINUX, disabledReason = "reads /proc")
    void aFolderOfAnotherUserIsPassedOver() {
        assumeTrue(Command.of("chown", "54321", temp).run().exitCode() == 0, "only root can give a folder away");
        assertLoadsFrom(home, loader());
    }

    @Test
    void aChosenFolderIsMadeAndUsed() throws IOException {
        Path chosen = home.resolve("a/b");
        assertLoadsFrom(chosen, loader().property("ferrocl.native.dir", chosen));
        assertEquals(List.of(), Loader.contents(temp));
    }
}
