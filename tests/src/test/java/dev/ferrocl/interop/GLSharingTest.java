package dev.ferrocl.interop;

import static dev.ferrocl.opencl.APPLEGLSharing.CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.KHRGLSharing.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.lwjgl.opengl.GL33C.GL_RGBA;
import static org.lwjgl.opengl.GL33C.GL_RGBA8;
import static org.lwjgl.opengl.GL33C.GL_TEXTURE_2D;

import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Image;
import dev.ferrocl.examples.HeadlessGL;
import dev.ferrocl.gl.GLObject;
import dev.ferrocl.gl.GLScope;
import dev.ferrocl.gl.OpenGL;
import dev.ferrocl.gl.WindowSystem;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.scripted.Call;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.egl.EGL;
import org.lwjgl.egl.EGL14;
import org.lwjgl.opencl.CLNativeKernel;
import org.lwjgl.opengl.GL;
import org.lwjgl.system.APIUtil;

/**
 * Sharing in place, on the scripted driver only: these tests show the calls that a driver gets, not that a real one shares.
 * OpenGL is Mesa's, and its EGL functions stand in for those of GLX, WGL and CGL.
 */
@Scripted
class GLSharingTest {
    private final Device device = Device.select(Platform.FULL.platformName());
    private HeadlessGL mesa;

    @BeforeEach
    void open() {
        mesa = Mesa.context();
    }

    @AfterEach
    void close() {
        if (mesa != null) {
            mesa.close();
        }
        eventually(
                "nothing is left in the driver",
                () -> ScriptedDriver.liveObjects().isEmpty());
    }

    private static long address(String name) {
        return switch (name) {
            case "eglGetCurrentContext", "glXGetCurrentContext", "wglGetCurrentContext", "CGLGetCurrentContext" ->
                EGL.getCapabilities().eglGetCurrentContext;
            case "eglGetCurrentDisplay", "glXGetCurrentDisplay", "wglGetCurrentDC" ->
                EGL.getCapabilities().eglGetCurrentDisplay;
            // It returns the pointer that it is given.
            case "CGLGetShareGroup" -> APIUtil.apiCreateLibrary("libc.so.6").getFunctionAddress("labs");
            default -> GL.getFunctionProvider().getFunctionAddress(name);
        };
    }

    private static List<String> commands() {
        return ScriptedDriver.calls().stream()
                .map(Call::function)
                .filter(name -> name.matches("clEnqueue(?!Marker).*|clFinish"))
                .map(name -> name.replaceAll("^cl(Enqueue)?|WithWaitList|GLObjects", ""))
                .toList();
    }

    @Test
    void eachWindowSystemNamesItsContext() {
        long context = EGL14.eglGetCurrentContext();
        long display = EGL14.eglGetCurrentDisplay();
        long platform = device.handle().getPlatform().getPointer();
        Map<WindowSystem, long[]> expected = Map.of(
                WindowSystem.EGL,
                        new long[] {
                            CL_CONTEXT_PLATFORM, platform, CL_GL_CONTEXT_KHR, context, CL_EGL_DISPLAY_KHR, display, 0
                        },
                WindowSystem.GLX,
                        new long[] {
                            CL_CONTEXT_PLATFORM, platform, CL_GL_CONTEXT_KHR, context, CL_GLX_DISPLAY_KHR, display, 0
                        },
                WindowSystem.WGL,
                        new long[] {
                            CL_CONTEXT_PLATFORM, platform, CL_GL_CONTEXT_KHR, context, CL_WGL_HDC_KHR, display, 0
                        },
                WindowSystem.CGL,
                        new long[] {
                            CL_CONTEXT_PLATFORM, platform, CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE, context, 0
                        });
        for (WindowSystem system : WindowSystem.values()) {
            OpenGL gl = OpenGL.current(system, GLSharingTest::address);
            try (Context cl = gl.createContext(device)) {
                assertArrayEquals(
                        expected.get(system),
                        ScriptedDriver.lastCall("clCreateContext").numbers("properties"));
                assertTrue(gl.sharesWith(cl));
            }
        }
    }

    @Test
    void aFrameIsAcquiredReleasedAndFinishedWithNoCopy() {
        OpenGL gl = OpenGL.current();
        try (Context cl = gl.createContext(device)) {
            GLObject<DeviceBuffer<int[]>> buffer = gl.buffer(cl, ElementType.INT, Mesa.buffer(new int[1024]));
            GLObject<Image> image = gl.texture(cl, Mesa.texture(GL_RGBA8, 16, 16, GL_RGBA));
            assertTrue(buffer.isShared() && image.isShared());
            assertEquals(
                    buffer.name(),
                    ScriptedDriver.lastCall("clCreateFromGLBuffer").value("bufobj"));
            assertEquals(
                    image.name(),
                    ScriptedDriver.lastCall("clCreateFromGLTexture").value("texture"));
            assertEquals(
                    GL_TEXTURE_2D,
                    ScriptedDriver.lastCall("clCreateFromGLTexture").value("target"));

            long[] both;
            try (GLScope unused = gl.acquire(cl.queue(), buffer, image)) {
                cl.queue().fill(buffer.get(), 1);
                both = new long[] {buffer.get().address(), image.get().address()};
            }
            assertEquals(
                    List.of("Barrier", "Acquire", "Barrier", "FillBuffer", "Barrier", "Release", "Finish"), commands());
            assertArrayEquals(
                    both, ScriptedDriver.lastCall("clEnqueueAcquireGLObjects").numbers("mem_objects"));
            assertArrayEquals(
                    both, ScriptedDriver.lastCall("clEnqueueReleaseGLObjects").numbers("mem_objects"));
        }
    }

    @Test
    void openGLFinishesBeforeTheAcquire() {
        List<Integer> acquiresAtEachFinish = new ArrayList<>();
        // Any native callback will do for glFinish, if it reads no argument.
        CLNativeKernel finish = CLNativeKernel.create(ignored -> acquiresAtEachFinish.add(
                ScriptedDriver.calls("clEnqueueAcquireGLObjects").size()));
        OpenGL gl =
                OpenGL.current(WindowSystem.EGL, name -> name.equals("glFinish") ? finish.address() : address(name));
        try (finish;
                Context cl = gl.createContext(device)) {
            GLObject<?> buffer = gl.buffer(cl, ElementType.INT, Mesa.buffer(new int[1024]));
            acquiresAtEachFinish.clear();
            gl.acquire(cl.queue(), buffer).close();
            gl.acquireOutput(cl.queue(), buffer).close();
            assertEquals(List.of(0, 1), acquiresAtEachFinish);
        }
    }

    @Test
    void aDeviceThatCannotShareCopies() {
        OpenGL gl = OpenGL.current();
        ScriptedDriver.failNext("clCreateContext", CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR);
        for (Device unable : List.of(device, Device.select(Platform.LEGACY.platformName()))) {
            try (Context cl = gl.createContext(unable)) {
                assertFalse(gl.sharesWith(cl));
                GLObject<DeviceBuffer<int[]>> x = gl.buffer(cl, ElementType.INT, Mesa.buffer(1, 2));
                try (GLScope unused = gl.acquire(cl.queue(), x)) {
                    cl.queue().write(x.get(), 1, new int[] {7});
                }
                assertArrayEquals(new int[] {1, 7}, Mesa.contents(x.name()));
            }
        }
    }

    @Test
    void aTextureThatCannotBeSharedIsCopiedBesideSharedObjects() {
        OpenGL gl = OpenGL.current();
        try (Context cl = gl.createContext(device)) {
            ScriptedDriver.failNext("clCreateFromGLTexture", CL_INVALID_IMAGE_FORMAT_DESCRIPTOR);
            GLObject<Image> image = gl.texture(cl, Mesa.texture(GL_RGBA8, 4, 4, GL_RGBA));
            GLObject<?> buffer = gl.buffer(cl, ElementType.INT, Mesa.buffer(new int[1024]));
            gl.acquireOutput(cl.queue(), image, buffer).close();
            gl.acquireOutput(cl.queue(), image, buffer).close();
            assertFalse(image.isShared());
            assertEquals(1, ScriptedDriver.lastCall("clEnqueueAcquireGLObjects").value("num_objects"));
            assertEquals(1, ScriptedDriver.calls("clEnqueueWriteImage").size());
            assertEquals(2, ScriptedDriver.calls("clEnqueueReadImage").size());
        }
    }

    @Test
    void aFailedAcquireLeavesTheObjectUsable() {
        OpenGL gl = OpenGL.current();
        try (Context cl = gl.createContext(device)) {
            GLObject<?> buffer = gl.buffer(cl, ElementType.INT, Mesa.buffer(new int[1024]));
            ScriptedDriver.failNext("clEnqueueAcquireGLObjects", CL_OUT_OF_RESOURCES);
            refused(OpenCLException.class, () -> gl.acquire(cl.queue(), buffer), "CL_OUT_OF_RESOURCES");
            gl.acquire(cl.queue(), buffer).close();
            assertEquals(1, ScriptedDriver.calls("clEnqueueReleaseGLObjects").size());
        }
    }

    @Test
    void aMissingFunctionIsNamed() {
        refused(
                UnsupportedOperationException.class,
                () -> OpenGL.current(WindowSystem.WGL, name -> 0),
                "wglGetCurrentContext");
    }
}
