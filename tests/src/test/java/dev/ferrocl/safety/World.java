package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.opencl.CL12.*;

import dev.ferrocl.internal.Leaks;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.ScriptedDriver;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;

/** The objects that one call needs, all in one context and made on demand. */
final class World {
    static final int WIDTH = 8;
    static final int HEIGHT = 2;
    static final int DEPTH = 2;
    static final int ALLOCATION_BYTES = 256;
    private static final String SOURCE = "kernel void k(global int* pointer, local int* room, int4 value) {}";

    final CLDevice device;
    private final Map<String, Object> made = new HashMap<>();
    private final List<Runnable> unmaps = new ArrayList<>();

    World(CLDevice device) {
        this.device = device;
    }

    private <T> T once(String key, Class<T> type, Supplier<?> make) {
        if (!made.containsKey(key)) {
            made.put(key, make.get());
        }
        return type.cast(made.get(key));
    }

    private <T> T shared(Class<T> type) {
        return once(type.getSimpleName(), type, () -> create(type.getSimpleName(), false));
    }

    CLContext context() {
        return shared(CLContext.class);
    }

    CLCommandQueue queue() {
        return shared(CLCommandQueue.class);
    }

    /** A usable object for a parameter. The two sides of a copy get different ones. */
    CLObject object(Facts parameter) {
        String type = parameter.get("of");
        boolean image = parameter.get("must_be").equals("Image");
        return switch (type) {
            case "CLPlatform" -> device.getPlatform();
            case "CLDevice" -> device;
            case "CLMem" ->
                once(
                        parameter.name(),
                        CLMem.class,
                        () -> parameter.name().equals("pipe") ? pipe() : create(type, image));
            case "CLEvent" -> once(type, CLEvent.class, this::completeEvent);
            default -> once(type, CLObject.class, () -> create(type, false));
        };
    }

    private CLEvent completeEvent() {
        PointerBuffer event = new PointerBuffer(1);
        clEnqueueMarker(queue(), event);
        return context().getCLEvent(event.get(0));
    }

    CLObject create(String type, boolean image) {
        return switch (type) {
            case "CLDevice" -> subDevice();
            case "CLContext" -> clCreateContext(null, device, (CLContextHandler) null, null);
            case "CLCommandQueue" -> clCreateCommandQueue(context(), device, 0, null);
            case "CLMem" -> image ? image() : clCreateBuffer(context(), 0, 4096, null);
            case "CLSampler" -> clCreateSampler(context(), CL_FALSE, CL_ADDRESS_NONE, CL_FILTER_NEAREST, null);
            case "CLProgram" -> program();
            case "CLKernel" -> kernel();
            case "CLEvent" -> clCreateUserEvent(context(), null);
            case "CLSemaphoreKHR" ->
                KHRSemaphore.clCreateSemaphoreWithPropertiesKHR(
                        context(),
                        LongBuffer.wrap(new long[] {
                            KHRSemaphore.CL_SEMAPHORE_TYPE_KHR, KHRSemaphore.CL_SEMAPHORE_TYPE_BINARY_KHR, 0
                        }),
                        null);
            case "CLCommandBufferKHR" -> KHRCommandBuffer.clCreateCommandBufferKHR(queue(), null, null);
            case "CLAcceleratorINTEL" ->
                INTELAccelerator.clCreateAcceleratorINTEL(context(), 0, BufferUtils.createByteBuffer(16), null);
            default -> throw new AssertionError("no way to make a " + type);
        };
    }

    private CLDevice subDevice() {
        PointerBuffer parts = new PointerBuffer(1);
        long[] onePart = {CL_DEVICE_PARTITION_BY_COUNTS, 1, CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0};
        clCreateSubDevices(device, LongBuffer.wrap(onePart), parts, null);
        return device.getSubCLDevice(parts.get(0));
    }

    /** Where there are no pipes, a buffer has to do. */
    private CLObject pipe() {
        try {
            return CL20.clCreatePipe(context(), 0, 4, 4, null, null);
        } catch (UnsupportedOperationException noPipes) {
            return create("CLMem", false);
        }
    }

    private CLMem image() {
        CLImageFormat format = new CLImageFormat(CL_RGBA, CL_UNORM_INT8);
        return clCreateImage3D(context(), 0, format, WIDTH, HEIGHT, DEPTH, 0, 0, (ByteBuffer) null, null);
    }

    private CLProgram program() {
        CLProgram program = clCreateProgramWithSource(context(), SOURCE, null);
        if (program.isValid()) {
            clBuildProgram(program, device, "", null);
        }
        return program;
    }

    private CLKernel kernel() {
        CLKernel kernel = clCreateKernel(shared(CLProgram.class), "k", null);
        if (kernel.isValid()) {
            kernel.setArg(0, shared(CLMem.class)).setArgSize(1, 16);
            clSetKernelArg(kernel, 2, BufferUtils.createIntBuffer(4));
        }
        return kernel;
    }

    CLObject released(Facts parameter) {
        CLObject object = create(parameter.get("of"), parameter.get("must_be").equals("Image"));
        close(object.getPointer());
        return object;
    }

    CLObject failed(Facts parameter) {
        // Whatever it is made from must exist before the driver starts to fail.
        released(parameter);
        // By name, or the failure could hit a call of the upkeep thread's.
        boolean image = parameter.get("must_be").equals("Image");
        String creator = switch (parameter.get("of")) {
            case "CLMem" -> image ? "clCreateImage3D" : "clCreateBuffer";
            case "CLProgram" -> "clCreateProgramWithSource";
            case "CLEvent" -> "clCreateUserEvent";
            case "CLSemaphoreKHR" -> "clCreateSemaphoreWithPropertiesKHR";
            default -> "clCreate" + parameter.get("of").substring(2);
        };
        ScriptedDriver.failNext(creator, CL_OUT_OF_RESOURCES);
        return create(parameter.get("of"), image);
    }

    /** Memory of the family that a function belongs to. */
    CLPointer allocation(Overload overload) {
        if (overload.name().endsWith("INTEL")) {
            return INTELUnifiedSharedMemory.clHostMemAllocINTEL(context(), null, ALLOCATION_BYTES, 0, null);
        }
        return overload.name().endsWith("ARM")
                ? ARMSharedVirtualMemory.clSVMAllocARM(context(), 0, ALLOCATION_BYTES, 0)
                : CL20.clSVMAlloc(context(), 0, ALLOCATION_BYTES, 0);
    }

    CLPointer freed(Overload overload) {
        CLPointer pointer = allocation(overload);
        close(pointer.getPointer());
        return pointer;
    }

    private static void close(long address) {
        Leaks.open().stream().filter(it -> it.address == address).forEach(Resource::close);
    }

    ByteBuffer map(CLMem buffer) {
        return unmapLater(buffer, clEnqueueMapBuffer(queue(), buffer, CL_TRUE, CL_MAP_READ, 0, 16, null, null, null));
    }

    ByteBuffer unmapLater(CLMem memory, ByteBuffer view) {
        unmaps.add(() -> {
            if (view.capacity() > 0) {
                clEnqueueUnmapMemObject(queue(), memory, view, null, null);
            }
        });
        return view;
    }

    /** Runs an action in a new world, and then closes every object made meanwhile. */
    static <T> T visit(CLDevice device, Function<World, T> action) {
        List<Resource> before = Leaks.open();
        World world = new World(device);
        try {
            return action.apply(world);
        } finally {
            ScriptedDriver.stopFailing();
            world.unmaps.forEach(Runnable::run);
            Leaks.open().stream().filter(it -> !before.contains(it)).forEach(Resource::close);
        }
    }
}
