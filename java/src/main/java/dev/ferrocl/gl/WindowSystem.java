package dev.ferrocl.gl;

import static dev.ferrocl.opencl.APPLEGLSharing.CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE;
import static dev.ferrocl.opencl.KHRGLSharing.CL_EGL_DISPLAY_KHR;
import static dev.ferrocl.opencl.KHRGLSharing.CL_GLX_DISPLAY_KHR;
import static dev.ferrocl.opencl.KHRGLSharing.CL_GL_CONTEXT_KHR;
import static dev.ferrocl.opencl.KHRGLSharing.CL_WGL_HDC_KHR;

import dev.ferrocl.internal.GLFunctions;
import java.util.List;
import java.util.function.ToLongFunction;

/** The API that made an OpenGL context. */
public enum WindowSystem {
    /** Wayland, headless rendering, and some X11 programs. */
    EGL("eglGetCurrentContext", "eglGetProcAddress"),
    /** X11. */
    GLX("glXGetCurrentContext", "glXGetProcAddressARB"),
    /** Windows. */
    WGL("wglGetCurrentContext", "wglGetProcAddress"),
    /** macOS. */
    CGL("CGLGetCurrentContext", "");

    final String getCurrentContext;
    private final String getProcAddress;

    WindowSystem(String getCurrentContext, String getProcAddress) {
        this.getCurrentContext = getCurrentContext;
        this.getProcAddress = getProcAddress;
    }

    /** A lookup for each library that may hold it. */
    List<ToLongFunction<String>> lookups() {
        List<String> libraries = switch (this) {
            case EGL -> List.of("libEGL.so.1", "libEGL.dll");
            case GLX -> List.of("libGLX.so.0", "libGL.so.1");
            case WGL -> List.of("opengl32.dll");
            case CGL -> List.of("/System/Library/Frameworks/OpenGL.framework/OpenGL");
        };
        return libraries.stream()
                .map(library -> GLFunctions.lookupIn(library, getProcAddress))
                .toList();
    }

    /** The OpenCL context properties that name the current context. */
    long[] properties(GLFunctions functions, long context) {
        return switch (this) {
            case EGL ->
                new long[] {CL_GL_CONTEXT_KHR, context, CL_EGL_DISPLAY_KHR, functions.handle("eglGetCurrentDisplay")};
            case GLX ->
                new long[] {CL_GL_CONTEXT_KHR, context, CL_GLX_DISPLAY_KHR, functions.handle("glXGetCurrentDisplay")};
            case WGL -> new long[] {CL_GL_CONTEXT_KHR, context, CL_WGL_HDC_KHR, functions.handle("wglGetCurrentDC")};
            case CGL ->
                new long[] {CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE, functions.handle("CGLGetShareGroup", context)
                };
        };
    }
}
