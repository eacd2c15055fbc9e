package dev.ferrocl.scripted;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opencl.CL30.*;

import dev.ferrocl.scripted.ScriptedDriver.ArgumentInfo;
import dev.ferrocl.scripted.ScriptedDriver.CallbackFault;
import dev.ferrocl.scripted.ScriptedDriver.CallbackTiming;
import dev.ferrocl.scripted.ScriptedDriver.Execution;
import dev.ferrocl.scripted.ScriptedDriver.Kind;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.OS;
import org.lwjgl.BufferUtils;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CLEventCallback;
import org.lwjgl.system.Configuration;
import org.lwjgl.system.MemoryUtil;

/** Checks the driver and its controls through LWJGL 3, so that no fault of ours hides one of its. */
@Scripted
class ScriptedDriverTest {
    static {
        if (OS.LINUX.isCurrentOs()) {
            // LWJGL looks for libOpenCL.so, which only the development package installs.
            Configuration.OPENCL_LIBRARY_NAME.set("libOpenCL.so.1");
        }
    }

    private final IntBuffer error = BufferUtils.createIntBuffer(1);
    private final List<Integer> statuses = new CopyOnWriteArrayList<>();
    private final CLEventCallback listener = CLEventCallback.create((event, status, userData) -> statuses.add(status));
    private long device;
    private long context;
    private long queue;

    private static PointerBuffer pointers(long... values) {
        return BufferUtils.createPointerBuffer(values.length).put(values).flip();
    }

    private static String info(long platform, int name) {
        ByteBuffer text = BufferUtils.createByteBuffer(1 << 14);
        assertEquals(CL_SUCCESS, clGetPlatformInfo(platform, name, text, null));
        return MemoryUtil.memUTF8(MemoryUtil.memAddress(text));
    }

    private static long find(Platform wanted) {
        PointerBuffer platforms = pointers(0, 0, 0);
        clGetPlatformIDs(platforms, (IntBuffer) null);
        while (!info(platforms.get(platforms.position()), CL_PLATFORM_NAME).equals(wanted.platformName())) {
            platforms.get();
        }
        return platforms.get();
    }

    private static long deviceOf(Platform platform) {
        PointerBuffer devices = pointers(0);
        clGetDeviceIDs(find(platform), CL_DEVICE_TYPE_GPU, devices, (IntBuffer) null);
        return devices.get(0);
    }

    private long buffer() {
        return clCreateBuffer(context, CL_MEM_READ_WRITE, 16, error);
    }

    private long listenedMarker() {
        PointerBuffer event = pointers(0);
        clEnqueueMarker(queue, event);
        clSetEventCallback(event.get(0), CL_COMPLETE, listener, 0);
        return event.get(0);
    }

    @BeforeEach
    void open() {
        device = deviceOf(Platform.FULL);
        context = clCreateContext(null, device, null, 0, error);
        queue = clCreateCommandQueue(context, device, 0, error);
    }

    @AfterEach
    void freeListener() {
        ScriptedDriver.runCommands();
        ScriptedDriver.fireCallbacks();
        listener.free();
    }

    @Test
    void recordsArgumentsByName() {
        ScriptedDriver.argumentInfo(ArgumentInfo.NEVER);
        String source = "kernel void é(int n) {}";
        long program = clCreateProgramWithSource(context, source, error);
        clBuildProgram(program, device, "-cl-kernel-arg-info", null, 0);
        PointerBuffer kernels = pointers(0);
        clCreateKernelsInProgram(program, kernels, (IntBuffer) null);
        long kernel = kernels.get(0);
        clSetKernelArg1i(kernel, 0, -1);
        clEnqueueNDRangeKernel(queue, kernel, 2, null, pointers(6, 1L << 33), null, null, null);

        Call launch = ScriptedDriver.lastCall("clEnqueueNDRangeKernel");
        assertEquals(CL_SUCCESS, launch.status(), launch.toString());
        assertEquals(queue, launch.value("command_queue"));
        assertArrayEquals(new long[] {6, 1L << 33}, launch.numbers("global_work_size"));
        assertArrayEquals(new byte[] {-1, -1, -1, -1}, launch.pieces("kernel").get(0));
        assertEquals(
                List.of(source),
                ScriptedDriver.lastCall("clCreateProgramWithSource").texts("strings"));
        assertEquals(
                "-cl-kernel-arg-info", ScriptedDriver.lastCall("clBuildProgram").text("options"));
        assertEquals(
                CL_KERNEL_ARG_INFO_NOT_AVAILABLE,
                clGetKernelArgInfo(kernel, 0, CL_KERNEL_ARG_ADDRESS_QUALIFIER, error, null));
    }

    @Test
    void countsObjectsAndReportsADoubleRelease() {
        long buffer = buffer();
        clSVMAlloc(context, CL_MEM_READ_WRITE, 8, 0);
        assertEquals(
                Map.of(Kind.CONTEXT, 1, Kind.QUEUE, 1, Kind.MEM, 1, Kind.ALLOCATION, 1), ScriptedDriver.liveObjects());
        clReleaseMemObject(buffer);
        assertEquals(0, ScriptedDriver.referenceCount(buffer));
        assertEquals(CL_INVALID_MEM_OBJECT, clReleaseMemObject(buffer));
        assertTrue(ScriptedDriver.takeViolations().get(0).startsWith("clReleaseMemObject: memobj"));
    }

    @Test
    void reusesAddressesOnlyOnRequest() {
        long first = buffer();
        clReleaseMemObject(first);
        long second = buffer();
        assertNotEquals(first, second);
        ScriptedDriver.reuseAddresses(true);
        clReleaseMemObject(second);
        assertEquals(second, buffer());
    }

    @Test
    void heldCommandsTouchHostMemoryLater() {
        ScriptedDriver.execution(Execution.HELD);
        long buffer = buffer();
        IntBuffer from = BufferUtils.createIntBuffer(4);
        IntBuffer to = BufferUtils.createIntBuffer(4);
        clEnqueueWriteBuffer(queue, buffer, false, 0, from, null, null);
        clEnqueueReadBuffer(queue, buffer, false, 0, to, null, null);
        from.put(3, 42);
        assertEquals(2, ScriptedDriver.pendingCommands());
        ScriptedDriver.runCommands();
        assertEquals(42, to.get(3));
    }

    @Test
    void holdsDoublesAndFalsifiesCallbacks() {
        ScriptedDriver.callbackTiming(CallbackTiming.HELD);
        ScriptedDriver.callbackFault(CallbackFault.DOUBLED);
        ScriptedDriver.callbackStatus(-5);
        clReleaseEvent(listenedMarker());
        assertEquals(2, ScriptedDriver.heldCallbacks());
        assertEquals(List.of(), statuses);
        ScriptedDriver.fireCallbacks();
        assertEquals(List.of(-5, -5), statuses);
    }

    @Test
    void aFailedCommandCallsBackUnlessSilenced() {
        ScriptedDriver.execution(Execution.ON_WAIT);
        ScriptedDriver.failNextCommand(CL_OUT_OF_RESOURCES);
        assertEquals(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, clWaitForEvents(listenedMarker()));
        ScriptedDriver.callbackFault(CallbackFault.SILENT_ON_FAILURE);
        ScriptedDriver.failNextCommand(CL_OUT_OF_RESOURCES);
        long event = listenedMarker();
        clFinish(queue);
        assertEquals(List.of(CL_OUT_OF_RESOURCES), statuses);
        clSetEventCallback(event, CL_COMPLETE, listener, 0);
        assertEquals(List.of(CL_OUT_OF_RESOURCES, CL_COMPLETE), statuses);
    }

    @Test
    void failsTheChosenCall() {
        ScriptedDriver.failNth("clFlush", 2, CL_OUT_OF_HOST_MEMORY);
        assertEquals(List.of(0, CL_OUT_OF_HOST_MEMORY, 0), List.of(clFlush(queue), clFlush(queue), clFlush(queue)));
        ScriptedDriver.failNth(1, CL_OUT_OF_RESOURCES);
        assertEquals(0, buffer());
        assertEquals(CL_OUT_OF_RESOURCES, error.get(0));
    }

    @Test
    void acceptsOnlyWhatAPlatformAdvertises() {
        long legacy = deviceOf(Platform.LEGACY);
        assertEquals(CL_INVALID_OPERATION, clRetainDevice(legacy));
        assertEquals(1, ScriptedDriver.takeViolations().size());
        ScriptedDriver.version(Platform.LEGACY, 1, 2);
        assertEquals(CL_SUCCESS, clRetainDevice(legacy));
    }

    @Test
    void changesWhatItSaysOfItself() {
        long full = find(Platform.FULL);
        ScriptedDriver.extensions(Platform.FULL, "cl_a", "cl_b");
        ScriptedDriver.withdraw(Platform.FULL, "cl_a");
        ScriptedDriver.advertise(Platform.FULL, "cl_c", 0, 9, 0);
        assertEquals("cl_khr_icd cl_b cl_c", info(full, CL_PLATFORM_EXTENSIONS));
        ScriptedDriver.overrideInfoText("clGetPlatformInfo", CL_PLATFORM_VERSION, "OpenCL ü");
        assertEquals("OpenCL ü", info(full, CL_PLATFORM_VERSION));
        assertNotEquals(0, clGetExtensionFunctionAddressForPlatform(full, "clMemFreeINTEL"));
        ScriptedDriver.hideSymbol("clMemFreeINTEL");
        assertEquals(0, clGetExtensionFunctionAddressForPlatform(full, "clMemFreeINTEL"));
    }
}
