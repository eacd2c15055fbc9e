package dev.ferrocl.internal.cache;

import static dev.ferrocl.internal.Constants.CL_DEVICE_EXTENSIONS;
import static dev.ferrocl.internal.Constants.CL_DEVICE_NAME;
import static dev.ferrocl.internal.Constants.CL_DRIVER_VERSION;
import static dev.ferrocl.internal.Constants.CL_INVALID_BINARY;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_RESOURCES;
import static dev.ferrocl.internal.Constants.CL_PLATFORM_VERSION;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_BINARY_SIZES;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_BUILD_LOG;
import static dev.ferrocl.testing.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.BuildException;
import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.Kernel;
import dev.ferrocl.Program;
import dev.ferrocl.Range;
import dev.ferrocl.Source;
import dev.ferrocl.internal.DeviceState;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Scripted
class ScriptedCacheTest {
    private static final String TEXT = "kernel void k(global float* x, float a) {}\nkernel void none() {}\n";
    private static final Source SOURCE = Source.of(TEXT);

    @TempDir
    Path folder;

    private Context cl;

    @BeforeEach
    void switchOn() {
        System.setProperty("ferrocl.programCache", "on");
        System.setProperty("ferrocl.programCache.dir", folder.toString());
        cl = Context.create(Device.best(it -> it.platformName().equals(ScriptedDriver.Platform.FULL.platformName())));
    }

    @AfterEach
    void switchOff() {
        List.of("", ".dir", ".maxBytes").forEach(end -> System.clearProperty("ferrocl.programCache" + end));
        cl.close();
    }

    private boolean hits(Source source) {
        try (Program program = cl.build(source)) {
            return program.isFromCache();
        }
    }

    private void missesThenHits(Source source) {
        assertFalse(hits(source));
        assertTrue(hits(source));
    }

    private File[] files() {
        return folder.resolve("ferrocl-programs").toFile().listFiles();
    }

    @Test
    void aHitCompilesNothingAndKeepsChecksAndLog() {
        ScriptedDriver.overrideInfoText("clGetProgramBuildInfo", CL_PROGRAM_BUILD_LOG, "warning: \u00e9\n");
        assertFalse(hits(SOURCE));
        assertEquals(0, ScriptedDriver.liveObjects(ScriptedDriver.Kind.KERNEL));
        ScriptedDriver.overrideInfoText("clGetProgramBuildInfo", CL_PROGRAM_BUILD_LOG, "");
        ScriptedDriver.argumentInfo(ScriptedDriver.ArgumentInfo.NEVER);
        ScriptedDriver.clearCalls();

        Program program = cl.build(SOURCE);
        assertEquals(List.of(), ScriptedDriver.calls("clCreateProgramWithSource"));
        assertEquals("warning: \u00e9", program.buildLog());
        assertEquals(0, program.kernel("none").parameterCount());
        Kernel kernel = program.kernel("k");
        refused(IllegalArgumentException.class, () -> cl.queue().launch(kernel, Range.of(1), 1L, 1f), "float* x");
        refused(IllegalArgumentException.class, () -> cl.queue().launch(kernel, Range.of(1), null, 1), "float a");
    }

    @Test
    void textOptionsAndIncludesAreInTheKey() throws IOException {
        missesThenHits(SOURCE);
        missesThenHits(Source.of(TEXT + " "));
        missesThenHits(SOURCE.withOptions("-cl-mad-enable"));
        missesThenHits(SOURCE.define("N", 1));
        missesThenHits(SOURCE.define("N", 2));
        Path main = Files.writeString(folder.resolve("main.cl"), "#include \"a.h\"\n" + TEXT);
        Files.writeString(folder.resolve("a.h"), "#include \"b.h\"\n");
        for (String deepest : List.of("#define N 1", "#define N 2")) {
            Files.writeString(folder.resolve("b.h"), deepest);
            missesThenHits(Source.file(main));
        }
    }

    @Test
    void theDeviceAndItsDriverAreInTheKey() {
        missesThenHits(SOURCE);
        for (int query : new int[] {CL_DEVICE_NAME, CL_DRIVER_VERSION, CL_DEVICE_EXTENSIONS}) {
            ScriptedDriver.overrideInfoText("clGetDeviceInfo", query, "another");
            missesThenHits(SOURCE);
        }
        ScriptedDriver.overrideInfoText("clGetPlatformInfo", CL_PLATFORM_VERSION, "OpenCL 3.1 another");
        missesThenHits(SOURCE);
    }

    @Test
    void theDriversVariablesAreInTheKey() {
        DeviceState device =
                (DeviceState) Compiled.stateOf(Kind.DEVICE, cl.device().handle());
        byte[] plain = Recipe.of(device, TEXT, "", Map.of()).key;
        assertArrayEquals(plain, Recipe.of(device, TEXT, "", Map.of("PWD", "/")).key);
        for (String name : List.of("POCL_EXTRA_BUILD_FLAGS", "AMD_OCL_BUILD_OPTIONS_APPEND")) {
            assertFalse(Arrays.equals(plain, Recipe.of(device, TEXT, "", Map.of(name, "-DN=1")).key));
            assertNull(Recipe.of(device, TEXT, "", Map.of(name, "-include a.h")));
        }
    }

    @Test
    void unknownInputsAndFailedBuildsLeaveNoEntry() {
        for (String line : List.of("#include \"lost.h\"", "#include NAME", "#define D __DATE__")) {
            assertFalse(hits(Source.of(line + "\n" + TEXT)));
        }
        refused(BuildException.class, () -> cl.build("#error no\n" + TEXT));
        assertEquals(0, files().length);
    }

    @Test
    void aDamagedEntryNeverReachesTheDriverAndIsReplaced() throws IOException {
        assertFalse(hits(SOURCE));
        Path entry = files()[0].toPath();
        byte[] bytes = Files.readAllBytes(entry);
        bytes[bytes.length - 1] ^= 1;
        Files.write(entry, bytes);
        assertFalse(hits(SOURCE));
        assertEquals(List.of(), ScriptedDriver.calls("clCreateProgramWithBinary"));
        assertTrue(hits(SOURCE));
    }

    @Test
    void aRefusedBinaryMeansABuildFromSource() {
        assertFalse(hits(SOURCE));
        for (String function : List.of("clCreateProgramWithBinary", "clBuildProgram")) {
            ScriptedDriver.failNext(function, CL_INVALID_BINARY);
            missesThenHits(SOURCE);
        }
        assertEquals(0, ScriptedDriver.liveObjects(ScriptedDriver.Kind.PROGRAM));
    }

    @Test
    void aFailedExportDoesNotFailTheBuild() {
        ScriptedDriver.failNext("clCreateKernelsInProgram", CL_OUT_OF_RESOURCES);
        assertFalse(hits(SOURCE));
        ScriptedDriver.failInfo("clGetProgramInfo", CL_PROGRAM_BINARY_SIZES, CL_OUT_OF_RESOURCES);
        assertFalse(hits(SOURCE));
        assertEquals(0, files().length);
    }

    @Test
    void anInterruptedThreadUsesItToo() {
        Thread.currentThread().interrupt();
        try {
            missesThenHits(SOURCE);
        } finally {
            assertTrue(Thread.interrupted());
        }
    }

    @Test
    void settingsSwitchItOffBoundItAndAreChecked() throws IOException {
        System.setProperty("ferrocl.programCache", "off");
        assertFalse(hits(SOURCE));
        assertNull(files());
        System.setProperty("ferrocl.programCache", "maybe");
        refused(IllegalArgumentException.class, () -> cl.build(SOURCE), "ferrocl.programCache", "maybe");
        System.setProperty("ferrocl.programCache", "on");
        System.setProperty("ferrocl.programCache.maxBytes", "1G");
        refused(IllegalArgumentException.class, () -> cl.build(SOURCE), "maxBytes", "1G");
        System.setProperty("ferrocl.programCache.maxBytes", "100");
        assertFalse(hits(SOURCE));
        assertEquals(0, files().length);

        System.clearProperty("ferrocl.programCache.maxBytes");
        System.setProperty(
                "ferrocl.programCache.dir",
                Files.createFile(folder.resolve("file")).toString());
        assertFalse(hits(SOURCE));
        assertFalse(hits(SOURCE));
    }
}
