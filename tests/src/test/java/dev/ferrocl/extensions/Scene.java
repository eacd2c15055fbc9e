package dev.ferrocl.extensions;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.KHRSemaphore.*;
import static dev.ferrocl.testing.Rig.ok;

import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import dev.ferrocl.testing.Expect;
import dev.ferrocl.testing.Rig;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;

/** Makes objects of each kind on a scripted platform. Closing it checks that the driver is left with none. */
final class Scene implements AutoCloseable {
    static final String SOURCE = "kernel void scale(global int* data, long factor, local int* room) {} // größer";
    static final CLImageFormat FORMAT = new CLImageFormat(CL_RGBA, CL_UNORM_INT8);

    final CLPlatform platform;
    final List<CLDevice> devices;
    final CLDevice device;
    final CLContext context;
    final CLCommandQueue queue;
    final List<CLDevice> subDevices = new ArrayList<>();
    private final Rig rig;

    Scene() {
        this(Platform.FULL);
    }

    Scene(Platform which) {
        forgetAdvertised();
        platform = CLPlatform.getPlatforms(
                        it -> it.getInfoString(CL_PLATFORM_NAME).equals(which.platformName()))
                .get(0);
        devices = platform.getDevices(CL_DEVICE_TYPE_ALL);
        device = devices.get(0);
        rig = new Rig(device);
        context = rig.context;
        queue = rig.queue;
    }

    /** Tests change what the driver advertises, which the binding remembers. */
    private static void forgetAdvertised() {
        CL.create();
        CL.destroy();
    }

    CLMem buffer() {
        return rig.buffer(4096);
    }

    CLMem image() {
        return clCreateImage2D(context, 0, FORMAT, 16, 16, 0, (ByteBuffer) null, null);
    }

    CLProgram program() {
        return rig.program(SOURCE);
    }

    CLProgram compiled() {
        CLProgram program = clCreateProgramWithSource(context, SOURCE, null);
        ok(clCompileProgram(program, null, "", null, (CharSequence) null, null));
        return program;
    }

    /** With all its arguments set. */
    CLKernel kernel() {
        return rig.kernel(SOURCE).setArg(0, buffer()).setArg(1, 3L).setArgSize(2, 64);
    }

    CLEvent event() {
        PointerBuffer event = new PointerBuffer(1);
        ok(clEnqueueMarker(queue, event));
        return queue.getCLEvent(event.get(0));
    }

    CLDevice subDevice() {
        PointerBuffer made = new PointerBuffer(1);
        ok(clCreateSubDevices(device, longs(CL_DEVICE_PARTITION_BY_COUNTS, 1, 0, 0), made, null));
        subDevices.add(device.getSubCLDevice(made.get(0)));
        return device.getSubCLDevice(made.get(0));
    }

    CLSemaphoreKHR semaphore() {
        return clCreateSemaphoreWithPropertiesKHR(
                context, longs(CL_SEMAPHORE_TYPE_KHR, CL_SEMAPHORE_TYPE_BINARY_KHR, 0), null);
    }

    CLCommandBufferKHR commandBuffer() {
        return KHRCommandBuffer.clCreateCommandBufferKHR(queue, null, null);
    }

    static LongBuffer longs(long... values) {
        return LongBuffer.wrap(values);
    }

    @Override
    public void close() {
        while (context.isValid()) {
            rig.close();
        }
        for (CLDevice subDevice : subDevices) {
            while (subDevice.isValid()) {
                ok(clReleaseDevice(subDevice));
            }
        }
        forgetAdvertised();
        // Objects that a command holds are released in the background.
        Expect.eventually(
                "the driver has no object left",
                () -> ScriptedDriver.liveObjects().isEmpty());
    }
}
