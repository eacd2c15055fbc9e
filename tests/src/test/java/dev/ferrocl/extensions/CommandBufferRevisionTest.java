package dev.ferrocl.extensions;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.KHRCommandBuffer.*;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLCommandBufferKHR;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import dev.ferrocl.testing.Expect;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The extension changed its signatures between revisions, so calling the wrong one would pass garbage. */
@Scripted
class CommandBufferRevisionTest {
    private static final String EXTENSION = "cl_khr_command_buffer";

    @ParameterizedTest
    @CsvSource({"0, 9, 5", "0, 9, 8", "1, 0, 0", "1, 0, 3"})
    void aRevisionWithOurSignaturesRecordsAndRuns(int major, int minor, int patch) {
        ScriptedDriver.advertise(Platform.FULL, EXTENSION, major, minor, patch);
        try (Scene scene = new Scene()) {
            CLMem buffer = scene.buffer();
            CLCommandBufferKHR commands = scene.commandBuffer();
            ByteBuffer pattern = BufferUtils.createByteBuffer(4).putInt(0, 1234);
            ok(clCommandFillBufferKHR(commands, null, null, buffer, pattern, 4, 4, null, null));
            ok(clFinalizeCommandBufferKHR(commands));
            ok(clEnqueueCommandBufferKHR(null, commands, null, null));
            IntBuffer read = BufferUtils.createIntBuffer(1);
            ok(clEnqueueReadBuffer(scene.queue, buffer, CL_TRUE, 4, read, null, null));
            assertEquals(1234, read.get(0));
        }
    }

    @ParameterizedTest
    @CsvSource({"0, 9, 0", "0, 9, 4", "1, 1, 0", "2, 0, 0"})
    void anotherRevisionIsNeverCalled(int major, int minor, int patch) {
        ScriptedDriver.advertise(Platform.FULL, EXTENSION, major, minor, patch);
        checkRefused();
    }

    @Test
    void aDriverThatCannotTellItsRevisionIsNeverCalled() {
        ScriptedDriver.version(Platform.FULL, 1, 2);
        ScriptedDriver.extensions(Platform.FULL, EXTENSION);
        checkRefused();
    }

    private static void checkRefused() {
        try (Scene scene = new Scene()) {
            Expect.refused(
                    UnsupportedOperationException.class,
                    scene::commandBuffer,
                    "clCreateCommandBufferKHR",
                    EXTENSION + " of revision 0.9.5");
            assertEquals(List.of(), ScriptedDriver.calls("clCreateCommandBufferKHR"));
        }
    }
}
