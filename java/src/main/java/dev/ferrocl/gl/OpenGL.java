package dev.ferrocl.gl;

import static dev.ferrocl.opencl.CL10.CL_CONTEXT_PLATFORM;
import static dev.ferrocl.opencl.CL10.CL_CONTEXT_PROPERTIES;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Image;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.GLFunctions;
import dev.ferrocl.internal.GLStorage;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLContextHandler;
import dev.ferrocl.opencl.PointerBuffer;
import java.util.function.ToLongFunction;

/**
 * An OpenGL context whose buffers and textures kernels work on: in place where the device can share with it, and through
 * copies elsewhere. The program is the same either way, and any OpenGL binding will do.
 *
 * <pre>{@code
 * OpenGL gl = OpenGL.current();
 * Context cl = gl.createContext();
 * GLObject<DeviceBuffer<float[]>> vertices = gl.buffer(cl, ElementType.FLOAT, vertexBufferName);
 *
 * try (GLScope scope = gl.acquireOutput(cl.queue(), vertices)) {      // each frame
 *     cl.queue().launch(move, Range.of(count), vertices.get());
 * }
 * glDrawArrays(GL_POINTS, 0, count);
 * }</pre>
 *
 * <p>Its methods throw {@link IllegalStateException} on a thread where that context is not current. They leave OpenGL's
 * bindings and pixel-store settings as they were. Sharing in place has been tested on a simulated driver only.
 */
public final class OpenGL {
    final GLFunctions functions;
    final GLStorage storage;
    private final WindowSystem system;
    private final long context;
    private final long[] properties;

    private OpenGL(Call call, WindowSystem system, GLFunctions functions) {
        this.system = system;
        this.functions = functions;
        context = functions.handle(system.getCurrentContext);
        if (context == 0) {
            throw noContext(call);
        }
        storage = new GLStorage(call, functions);
        properties = system.properties(functions, context);
    }

    /**
     * The context that is current on this thread, found through the system's OpenGL library.
     *
     * @throws IllegalStateException if there is none
     * @throws UnsupportedOperationException if it is OpenGL ES, or older than 2.1
     */
    public static OpenGL current() {
        try (Call call = new Call("OpenGL.current")) {
            for (WindowSystem system : WindowSystem.values()) {
                for (ToLongFunction<String> lookup : system.lookups()) {
                    GLFunctions functions = new GLFunctions(lookup);
                    if (lookup.applyAsLong(system.getCurrentContext) != 0
                            && functions.handle(system.getCurrentContext) != 0) {
                        return new OpenGL(call, system, functions);
                    }
                }
            }
            throw noContext(call);
        }
    }

    /**
     * As {@link #current()}, for an engine that loads an OpenGL library of its own.
     *
     * @param addresses gives the address of a function of OpenGL or of the window system by name, or 0. A wrong address
     *     cannot be detected, and crashes the JVM.
     */
    public static OpenGL current(WindowSystem system, ToLongFunction<String> addresses) {
        try (Call call = new Call("OpenGL.current")) {
            GLFunctions functions = new GLFunctions(call.required(addresses, "addresses"));
            return new OpenGL(call, call.required(system, "system"), functions);
        }
    }

    private static IllegalStateException noContext(Call call) {
        return new IllegalStateException(call.name + ": no OpenGL context is current on this thread");
    }

    /** The API that made the context. */
    public WindowSystem windowSystem() {
        return system;
    }

    /** An OpenCL context on the {@linkplain Device#best() best device}, which shares with this one if it can. */
    public Context createContext() {
        return createContext(Device.best());
    }

    /** An OpenCL context on a device, which shares with this one if it can. */
    public Context createContext(Device device) {
        try (Call call = begin("OpenGL.createContext")) {
            String extension = system == WindowSystem.CGL ? "cl_APPLE_gl_sharing" : "cl_khr_gl_sharing";
            if (call.required(device, "device").extensions().contains(extension)) {
                PointerBuffer list = new PointerBuffer(properties.length + 3);
                list.put(CL_CONTEXT_PLATFORM)
                        .put(device.handle().getPlatform())
                        .put(properties)
                        .put(0)
                        .flip();
                // This fails when, for one, another vendor's GPU runs OpenGL.
                CLContext shared = CL10.clCreateContext(list, device.handle(), (CLContextHandler) null, null);
                if (shared.isValid()) {
                    try {
                        return Context.borrow(shared.getPointer());
                    } finally {
                        CL10.clReleaseContext(shared);
                    }
                }
            }
            return Context.create(device);
        }
    }

    /** Whether an OpenCL context was made to share with this one. Any other context works through copies. */
    public boolean sharesWith(Context cl) {
        long[] given =
                new Call("OpenGL.sharesWith").required(cl, "cl").handle().getInfoSizeArray(CL_CONTEXT_PROPERTIES);
        for (int i = 0; i + 1 < given.length; i += 2) {
            if (given[i] == properties[0] && given[i + 1] == properties[1]) {
                return true;
            }
        }
        return false;
    }

    /** Makes a buffer object usable by kernels. It must have its storage already, and keep it. */
    public <A> GLObject<DeviceBuffer<A>> buffer(Context cl, ElementType<A> type, int name) {
        try (Call call = begin("OpenGL.buffer")) {
            return GLBuffer.create(call, this, call.required(cl, "cl"), call.required(type, "type"), name);
        }
    }

    /**
     * Makes level 0 of a {@code GL_TEXTURE_2D} usable by kernels. It must have its storage already, and keep it. To be
     * shared in place it must be complete: one with no mipmaps needs a {@code GL_TEXTURE_MIN_FILTER} that uses none.
     */
    public GLObject<Image> texture(Context cl, int name) {
        try (Call call = begin("OpenGL.texture")) {
            return GLTexture.create(call, this, call.required(cl, "cl"), name);
        }
    }

    /**
     * Hands objects to a queue until the scope is closed. Kernels see what OpenGL wrote before, and OpenGL then sees what
     * they wrote. Without sharing, that takes a copy each way.
     */
    public GLScope acquire(CommandQueue queue, GLObject<?>... objects) {
        try (Call call = begin("OpenGL.acquire")) {
            return new GLScope(call, this, queue, objects, true);
        }
    }

    /**
     * As {@link #acquire}, for objects that OpenGL has only read since their last scope. That spares the copy to the
     * device.
     */
    public GLScope acquireOutput(CommandQueue queue, GLObject<?>... objects) {
        try (Call call = begin("OpenGL.acquireOutput")) {
            return new GLScope(call, this, queue, objects, false);
        }
    }

    /** An OpenGL call with no current context can crash, and one in another context would hit other objects. */
    Call begin(String name) {
        if (functions.handle(system.getCurrentContext) != context) {
            throw new IllegalStateException(name + ": the OpenGL context is not current on this thread");
        }
        return new Call(name);
    }

    boolean isSameContext(OpenGL other) {
        return context == other.context;
    }
}
