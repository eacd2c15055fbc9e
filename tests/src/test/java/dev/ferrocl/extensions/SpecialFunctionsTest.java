package dev.ferrocl.extensions;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.testing.Rig.ok;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.Call;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.testing.Expect;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** The functions that {@link EveryFunctionTest} leaves out, and callbacks that it registers but does not follow. */
@Scripted
class SpecialFunctionsTest {
    @Test
    void theLoaderListsThePlatforms() {
        PointerBuffer platforms = new PointerBuffer(3);
        IntBuffer count = IntBuffer.allocate(1);
        ok(clGetPlatformIDs(platforms, count));
        assertEquals(3, count.get(0));
        assertEquals(
                List.of("Scripted full", "Scripted legacy", "Scripted minimal"),
                Arrays.stream(Argument.contents(platforms))
                        .mapToObj(id -> CLPlatform.getCLPlatform(id).getInfoString(CL_PLATFORM_NAME))
                        .sorted()
                        .toList());
    }

    @Test
    void theLoaderDescribesItself() {
        assumeTrue(clGetExtensionFunctionAddress("clGetICDLoaderInfoOCLICD") != 0, "This loader lacks cl_loader_info");
        ByteBuffer text = BufferUtils.createByteBuffer(256);
        PointerBuffer size = new PointerBuffer(1);
        ok(LoaderInfo.clGetICDLoaderInfoOCLICD(LoaderInfo.CL_ICDL_OCL_VERSION, text, size));
        assertTrue(UTF_8.decode(text.limit((int) size.get(0))).toString().matches("OpenCL \\d\\.\\d.*\0"));
    }

    @Test
    void extensionFunctionsHaveAddressesAndOtherNamesHaveNone() {
        try (Scene scene = new Scene()) {
            assertNotEquals(0, CL12.clGetExtensionFunctionAddressForPlatform(scene.platform, "clSetPerfHintQCOM"));
            assertEquals(
                    "clSetPerfHintQCOM",
                    ScriptedDriver.lastCall("clGetExtensionFunctionAddressForPlatform")
                            .text("func_name"));
            assertEquals(0, CL12.clGetExtensionFunctionAddressForPlatform(scene.platform, "clNoSuchFunction"));
            assertEquals(0, clGetExtensionFunctionAddress("clNoSuchFunction"));
        }
    }

    @Test
    void programsStillBuildAfterTheCompilerIsUnloaded() {
        try (Scene scene = new Scene()) {
            ok(clUnloadCompiler());
            assertEquals(CL_BUILD_SUCCESS, scene.program().getBuildInfoInt(scene.device, CL_PROGRAM_BUILD_STATUS));
        }
    }

    @Test
    void aSuggestedSizeNeedsNoLoaderForOpenCL31() {
        try (Scene scene = new Scene()) {
            PointerBuffer suggested = new PointerBuffer(1);
            PointerBuffer global = new PointerBuffer(1).put(0, 24);
            CLKernel kernel = scene.kernel();
            ScriptedDriver.clearCalls();
            ok(CL31.clGetKernelSuggestedLocalWorkSize(scene.queue, kernel, 1, null, global, suggested));
            Call call = ScriptedDriver.calls().stream()
                    .filter(it -> it.function().contains("Suggested"))
                    .findFirst()
                    .orElseThrow();
            assertEquals(kernel.getPointer(), call.value("kernel"));
            assertArrayEquals(new long[] {24}, call.numbers("global_work_size"));
            assertEquals(0, 24 % suggested.get(0));
        }
    }

    @Test
    void aNativeKernelWorksOnItsBuffers() {
        try (Scene scene = new Scene()) {
            CLMem buffer = scene.buffer();
            CLNativeKernelHandler store = memory -> memory[0].putInt(8, memory[0].capacity());
            ok(clEnqueueNativeKernel(scene.queue, store, new CLMem[] {buffer}, new long[] {48}, null, null));
            IntBuffer read = BufferUtils.createIntBuffer(1);
            ok(clEnqueueReadBuffer(scene.queue, buffer, CL_TRUE, 8, read, null, null));
            assertEquals(48, read.get(0));
            assertArrayEquals(
                    new long[] {buffer.getPointer()},
                    ScriptedDriver.lastCall("clEnqueueNativeKernel").numbers("mem_list"));
        }
    }

    @Test
    void programAndAppleDestructorsFireWithTheAddress() {
        try (Scene scene = new Scene()) {
            CLProgram program = scene.program();
            CLMem buffer = scene.buffer();
            List<Long> expected = List.of(program.getPointer(), buffer.getPointer());
            List<Long> destroyed = new CopyOnWriteArrayList<>();
            ok(CL22.clSetProgramReleaseCallback(program, destroyed::add));
            ok(APPLESetMemObjectDestructor.clSetMemObjectDestructorAPPLE(buffer, (CLDestructorHandler) destroyed::add));
            assertEquals(List.of(), destroyed);
            ok(clReleaseProgram(program));
            ok(clReleaseMemObject(buffer));
            Expect.eventually("both destructors ran", () -> destroyed.size() == 2);
            assertEquals(expected, destroyed);
        }
    }

    @Test
    void intFlagsWithBit31ArriveWithoutTheirSign() {
        try (Scene scene = new Scene()) {
            int threadLocal = INTELThreadLocalExec.CL_QUEUE_THREAD_LOCAL_EXEC_ENABLE_INTEL | CL_QUEUE_PROFILING_ENABLE;
            clCreateCommandQueue(scene.context, scene.device, threadLocal, null);
            assertEquals(
                    0x8000_0002L,
                    ScriptedDriver.lastCall("clCreateCommandQueue").value("properties"));

            CL20.clCreateCommandQueueWithProperties(
                    scene.context, scene.device, Scene.longs(CL_QUEUE_PROPERTIES, threadLocal, 0), null);
            assertEquals(
                    0x8000_0002L,
                    ScriptedDriver.lastCall("clCreateCommandQueueWithProperties")
                            .numbers("properties")[1]);

            clCreateBuffer(
                    scene.context, AMDBusAddressableMemory.CL_MEM_EXTERNAL_PHYSICAL_AMD | CL_MEM_READ_ONLY, 16, null);
            assertEquals(0x8000_0004L, ScriptedDriver.lastCall("clCreateBuffer").value("flags"));

            clCreateBuffer(scene.context, ARMProtectedMemoryAllocation.CL_MEM_PROTECTED_ALLOC_ARM, 16, null);
            assertEquals(1L << 36, ScriptedDriver.lastCall("clCreateBuffer").value("flags"));

            ok(clGetDeviceIDs(scene.platform, CL_DEVICE_TYPE_ALL, null, IntBuffer.allocate(1)));
            assertEquals(0xFFFF_FFFFL, ScriptedDriver.lastCall("clGetDeviceIDs").value("device_type"));
        }
    }

    @Test
    void listsWithNoMatchAreNullAsInLwjgl2() {
        try (Scene scene = new Scene(ScriptedDriver.Platform.MINIMAL)) {
            assertNull(CLPlatform.getPlatforms(platform -> false));
            assertNull(scene.platform.getDevices(CL12.CL_DEVICE_TYPE_CUSTOM));
            assertNull(scene.platform.getDevices(CL_DEVICE_TYPE_ALL, device -> false));
            assertNull(scene.context.getSupportedImageFormats(CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D));
        }
    }
}
