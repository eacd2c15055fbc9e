package dev.ferrocl.profiling;

import static dev.ferrocl.opencl.CL10.CL_OUT_OF_RESOURCES;
import static dev.ferrocl.opencl.CL10.CL_PROFILING_INFO_NOT_AVAILABLE;
import static dev.ferrocl.opencl.CL10.CL_QUEUE_PROFILING_ENABLE;
import static dev.ferrocl.testing.Expect.eventually;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Profile;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import org.junit.jupiter.api.Test;

@Scripted
class ProfileLifetimeTest {
    private static Context context() {
        return Context.create(Device.select(ScriptedDriver.Platform.FULL.platformName()));
    }

    @Test
    void queuesAreTimedOnlyWhileProfiling() {
        try (Context cl = context()) {
            cl.queue().fill(cl.buffer(ElementType.INT, 1), 0);
            assertEquals(0, ScriptedDriver.lastCall("clCreateCommandQueue").value("properties"));
            assertEquals(0, ScriptedDriver.lastCall("clEnqueueFillBuffer").value("event"));
        }
        try (Profile unused = Profile.start();
                Context cl = context()) {
            cl.queue();
            assertEquals(
                    CL_QUEUE_PROFILING_ENABLE,
                    ScriptedDriver.lastCall("clCreateCommandQueue").value("properties"));
        }
    }

    @Test
    void commandsThatEndAfterTheirContextAreTimedAndReleased() {
        ScriptedDriver.execution(ScriptedDriver.Execution.HELD);
        try (Profile profile = Profile.start()) {
            try (Context cl = context()) {
                cl.queue().fill(cl.buffer(ElementType.INT, 1), 0);
            }
            ScriptedDriver.runCommands();
            eventually("nothing is left", () -> ScriptedDriver.liveObjects().isEmpty());
            assertTrue(profile.summary().matches("(?s).*\nfill +fill +1 .*"), profile::summary);
        }
    }

    @Test
    void countsFailedAndUntimedCommands() {
        try (Profile profile = Profile.start();
                Context cl = context()) {
            DeviceBuffer<int[]> x = cl.buffer(ElementType.INT, 1);
            ScriptedDriver.failNext("clGetEventProfilingInfo", CL_PROFILING_INFO_NOT_AVAILABLE);
            cl.queue().fill(x, 0);
            ScriptedDriver.failNextCommand(CL_OUT_OF_RESOURCES);
            cl.queue().fill(x, 0);
            assertTrue(profile.summary().contains("1 command: failed\n1 command: not timed"), profile::summary);
        }
        eventually("nothing is left", () -> ScriptedDriver.liveObjects().isEmpty());
    }
}
