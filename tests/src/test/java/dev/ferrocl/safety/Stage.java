package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;

import dev.ferrocl.internal.Callbacks;
import dev.ferrocl.internal.Registry;
import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import dev.ferrocl.testing.Expect;
import dev.ferrocl.testing.Rig;
import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A context on the scripted driver. A test fails if closing it leaves an object or a GlobalRef behind. */
@Scripted
abstract class Stage {
    Rig rig;
    private long heldBefore;

    static CLDevice device(Platform platform) {
        return CLPlatform.getPlatforms().stream()
                .filter(it -> it.getInfoString(CL_PLATFORM_NAME).equals(platform.platformName()))
                .findFirst()
                .orElseThrow()
                .getDevices(CL_DEVICE_TYPE_ALL)
                .get(0);
    }

    static void expectNothingLeft(long heldBefore) {
        try {
            Expect.eventually(
                    "nothing is left", () -> ScriptedDriver.liveObjects().isEmpty() && Callbacks.held() <= heldBefore);
        } catch (AssertionError timedOut) {
            throw new AssertionError(
                    "left: " + ScriptedDriver.liveObjects() + " and " + (Callbacks.held() - heldBefore) + " GlobalRefs",
                    timedOut);
        }
    }

    @BeforeEach
    void open() {
        Registry.forgetAdvertised();
        heldBefore = Callbacks.held();
        rig = new Rig(device(Platform.FULL));
    }

    @AfterEach
    void close() {
        try {
            ScriptedDriver.stopFailing();
            ScriptedDriver.execution(ScriptedDriver.Execution.IMMEDIATE);
            ScriptedDriver.callbackTiming(ScriptedDriver.CallbackTiming.INLINE);
            ScriptedDriver.runCommands();
            ScriptedDriver.fireCallbacks();
            rig.close();
            expectNothingLeft(heldBefore);
        } finally {
            Registry.forgetAdvertised();
        }
    }

    /** Hands out a direct buffer that the test itself does not keep. */
    static WeakReference<ByteBuffer> lend(Consumer<ByteBuffer> user) {
        ByteBuffer host = BufferUtils.createByteBuffer(1024).putInt(0, 42);
        user.accept(host);
        return new WeakReference<>(host);
    }

    CLEvent marker() {
        PointerBuffer event = new PointerBuffer(1);
        Rig.ok(clEnqueueMarker(rig.queue, event));
        return rig.context.getCLEvent(event.get(0));
    }

    /** An unset user event that the queue waits for. */
    CLEvent gate() {
        CLEvent gate = clCreateUserEvent(rig.context, null);
        Rig.ok(clEnqueueWaitForEvents(rig.queue, gate));
        return gate;
    }
}
