package dev.ferrocl.checkup;

import static dev.ferrocl.opencl.CL10.CL_DEVICE_NAME;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import dev.ferrocl.testing.Published;
import dev.ferrocl.testing.Rig;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Runs the published jar as a user does, on sound and broken installations. */
@Tag("published")
@EnabledOnOs(value = OS.LINUX, disabledReason = "breaks installations through the Linux loader's variables")
class CheckupTest {
    @TempDir
    Path vendors;

    private static Command java(Path jdk, Object... words) {
        return Command.of(Stream.concat(Stream.of(jdk.resolve("bin/java")), Stream.of(words))
                .toArray());
    }

    private static Command java(Object... words) {
        return java(ChildJvm.currentJdk(), words);
    }

    private Command onOwnVendors(Object... words) {
        return java(words).env("OCL_ICD_VENDORS", vendors + "/").env("OCL_ICD_FILENAMES", null);
    }

    private void register(String name, Object contents) throws IOException {
        Files.writeString(vendors.resolve(name), contents.toString());
    }

    private static Command.Result exits(int code, Command command, String... fragments) {
        Command.Result result = command.run();
        assertEquals(code, result.exitCode(), result::output);
        List.of(fragments).forEach(result::assertPrinted);
        assertFalse(result.output().contains("\tat "), result::output);
        return result;
    }

    @Test
    void runsAKernelOnEveryDevice() {
        String device = Rig.defaultDevice().getInfoString(CL_DEVICE_NAME).strip();
        exits(0, java("-jar", Published.jar()), "Ferrocl " + Published.VERSION, device, "self-test  passed");
    }

    @Test
    void runsAsAModuleAndListsWithoutAKernel() {
        Command list = java("--enable-native-access=dev.ferrocl", "-p", Published.jar(), "-m", "dev.ferrocl", "--list");
        assertFalse(exits(0, list, "Device: ", "Context.create() uses: ", "found.")
                .output()
                .contains("self-test"));
    }

    @Test
    void needsNoNativeAccessFlagOnARecentJdk() {
        exits(0, java(ChildJvm.jdk25(), "--illegal-native-access=deny", "-jar", Published.jar(), "--list"), "found.");
    }

    @Test
    void explainsItsArguments() {
        exits(0, java("-jar", Published.jar(), "--help"), "5  no platform");
        exits(2, java("-jar", Published.jar(), "--lits"), "\"--lits\"", "Usage:");
    }

    @Test
    void explainsAChoiceThatMatchesNoDevice() {
        exits(
                1,
                java("-jar", Published.jar(), "--list").env("FERROCL_DEVICE", "abacus"),
                "No OpenCL device matches",
                "abacus");
    }

    @Test
    void explainsAMissingNativeLibrary() {
        Path missing = vendors.resolve("libferrocl.so");
        exits(3, java("-Dferrocl.native.path=" + missing, "-jar", Published.jar()), missing.toString(), "Remedy:");
    }

    @Test
    void explainsAMissingLoader() {
        exits(4, java("-Dferrocl.opencl.library=libNone.so", "-jar", Published.jar()), "libNone.so", "apt install");
    }

    @Test
    void explainsThatNoDriverIsRegistered() {
        exits(5, onOwnVendors("-jar", Published.jar()), vendors + " has no .icd file", "apt install");
    }

    @Test
    void explainsEachBrokenIcdFile() throws IOException {
        register("gone.icd", vendors.resolve("libgone.so") + "\n");
        register("empty.icd", "");
        register("other.icd", "libm.so.6\n");
        register("edited.icd", "\uFEFF" + ScriptedDriver.library() + "\r\n");
        exits(
                5,
                onOwnVendors("-jar", Published.jar()),
                "gone.icd names " + vendors.resolve("libgone.so") + ", which does not load",
                "empty.icd is empty",
                "libm.so.6, which is not an OpenCL driver",
                "edited.icd has a byte order mark");
    }

    @Test
    void explainsAPlatformWithoutADevice() throws IOException {
        Path pocl = Path.of("/etc/OpenCL/vendors/pocl.icd");
        assumeTrue(Files.exists(pocl), "needs PoCL, which can be told to have no device");
        Files.copy(pocl, vendors.resolve("pocl.icd"));
        exits(
                6,
                onOwnVendors("-jar", Published.jar()).env("POCL_DEVICES", "none"),
                "It has no device",
                "Problem: no device");
    }

    @Test
    void failsOnWrongResultsAndWarnsOfAnIgnoredDriver() throws IOException {
        // The scripted driver accepts a kernel and never runs it.
        register("scripted.icd", ScriptedDriver.library() + "\n");
        register("gone.icd", "libgone.so\n");
        exits(
                1,
                onOwnVendors("-jar", Published.jar()),
                "FAILED: the kernel gave 4096 for element 0",
                "Warning:",
                "libgone.so");
    }
}
