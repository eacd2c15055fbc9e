package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.sizes;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.opencl.CL21.*;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.CL12;
import dev.ferrocl.opencl.CLCapabilities;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLNames;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.opencl.CLPlatformCapabilities;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.nio.ByteBuffer;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;

/** A context that the tests of one class share, and the reasons to skip one. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnRealDriver {
    /** One source for all classes, so that drivers find it in their caches. */
    static final String SOURCE = """
            kernel void add(global int *values, int amount) { values[get_global_id(0)] += amount; }
            kernel void follow(global ulong *link) { *(global int *) *link = 77; }
            """;

    Rig rig;
    CLPlatform platform;
    CLDevice device;
    CLContext context;
    CLCommandQueue queue;
    private CLProgram program;

    @BeforeAll
    void open() {
        rig = new Rig();
        device = rig.device;
        platform = device.getPlatform();
        context = rig.context;
        queue = rig.queue;
    }

    @AfterAll
    void close() {
        ok(clFinish(queue));
        rig.close();
    }

    /** A new kernel of {@link #SOURCE}. */
    CLKernel kernel(String name) {
        if (program == null) {
            program = rig.program(SOURCE);
        }
        return valid(clCreateKernel(program, name, null));
    }

    void launch(CLKernel kernel, long items) {
        ok(clEnqueueNDRangeKernel(queue, kernel, 1, null, sizes(items), null, null, null));
    }

    /** Checks that a program's {@code add} kernel works. */
    void checkAdds(CLProgram built) {
        CLMem values = rig.bufferOf(1, 2);
        launch(valid(clCreateKernel(built, "add", null)).setArg(0, values).setArg(1, 10), 2);
        assertArrayEquals(new int[] {11, 12}, rig.read(values));
    }

    /** Enqueues a command, waits for its event, and returns its command type. */
    int await(ToIntFunction<PointerBuffer> command) {
        PointerBuffer out = new PointerBuffer(1);
        ok(command.applyAsInt(out));
        ok(clWaitForEvents(out));
        CLEvent event = context.getCLEvent(out.get(0));
        int type = event.getInfoInt(CL_EVENT_COMMAND_TYPE);
        ok(clReleaseEvent(event));
        return type;
    }

    /** Runs some code while the queue is held up, so that all it enqueues is still in flight. */
    void whileHeldUp(Runnable body) {
        CLEvent gate = valid(clCreateUserEvent(context, null));
        ok(clEnqueueWaitForEvents(queue, gate));
        try {
            body.run();
        } finally {
            ok(clSetUserEventStatus(gate, CL_COMPLETE));
        }
        ok(clFinish(queue));
        ok(clReleaseEvent(gate));
    }

    boolean hasVersion(int major, int minor) {
        CLPlatformCapabilities capabilities = CLCapabilities.getPlatformCapabilities(platform);
        return capabilities.majorVersion * 10 + capabilities.minorVersion >= major * 10 + minor;
    }

    boolean hasExtension(String name) {
        return CLCapabilities.getDeviceCapabilities(device).getExtensions().contains(name)
                || CLCapabilities.getPlatformCapabilities(platform)
                        .getExtensions()
                        .contains(name);
    }

    void needVersion(int major, int minor) {
        assumeTrue(hasVersion(major, minor), "the platform is older than OpenCL " + major + "." + minor);
    }

    void needExtension(String name) {
        assumeTrue(hasExtension(name), name + " is not advertised");
    }

    void needSpirV() {
        needVersion(2, 1);
        assumeTrue(device.getInfoString(CL_DEVICE_IL_VERSION).contains("SPIR-V"), "SPIR-V is not advertised");
    }

    /** Skips unless a device query gives something other than 0. */
    void needFeature(int name) {
        ByteBuffer value = bytes(0, 0);
        assumeTrue(
                clGetDeviceInfo(device, name, value, null) == CL_SUCCESS && value.getLong(0) != 0,
                CLNames.queryName(name) + " is not advertised");
    }

    /** For a driver whose version text has {@code driver}, and which advertises something that it gets wrong. */
    void skipDriverBug(String driver, String bug) {
        assumeFalse(isDriver(driver), driver + " " + bug);
    }

    boolean isDriver(String driver) {
        return (platform.getInfoString(CL_PLATFORM_NAME) + platform.getInfoString(CL_PLATFORM_VERSION))
                .contains(driver);
    }

    /** A type that the platform has no device of. Oclgrind's is of nearly all, and NVIDIA's driver knows no custom one. */
    long absentType() {
        return (device.getInfoLong(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_ACCELERATOR) == 0
                ? CL_DEVICE_TYPE_ACCELERATOR
                : CL12.CL_DEVICE_TYPE_CUSTOM;
    }
}
