package dev.ferrocl.gl;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.OpenCLObject;
import dev.ferrocl.internal.Call;
import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLMem;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * An OpenGL buffer or texture that kernels can use inside a {@link GLScope}. Close it, or its OpenCL context, before
 * deleting or resizing the OpenGL object.
 *
 * @param <M> what kernels take: a {@link dev.ferrocl.DeviceBuffer} or an {@link dev.ferrocl.Image}
 */
public abstract sealed class GLObject<M extends OpenCLObject<CLMem>> implements AutoCloseable
        permits GLBuffer, GLTexture {
    final OpenGL gl;
    final Context context;
    final int name;
    final M memory;

    volatile boolean acquired;
    /** Whether the device's copy has ever had OpenGL's content. */
    boolean filled;

    private final boolean shared;
    private @Nullable ByteBuffer staging;

    GLObject(OpenGL gl, Context context, int name, M memory, boolean shared) {
        this.gl = gl;
        this.context = context;
        this.name = name;
        this.memory = memory;
        this.shared = shared;
    }

    /**
     * Its memory on the device, for the commands of the scope. It is the same object each time, so a launch can be bound
     * to it once.
     *
     * @throws IllegalStateException outside a scope
     */
    public final M get() {
        if (!acquired) {
            throw new IllegalStateException("GLObject.get: " + this + " is not acquired; use it inside OpenGL.acquire");
        }
        return memory;
    }

    /** Its name in OpenGL. */
    public final int name() {
        return name;
    }

    /** Whether the device works on OpenGL's own memory, and not on a copy. */
    public final boolean isShared() {
        return shared;
    }

    /**
     * Releases the OpenCL side. The OpenGL object stays.
     *
     * @throws IllegalStateException inside a scope
     */
    @Override
    public final void close() {
        if (acquired) {
            throw new IllegalStateException("GLObject.close: " + this + " is acquired; close its scope first");
        }
        memory.close();
        staging = null;
    }

    final ByteBuffer staging(long sizeBytes) {
        if (staging == null) {
            staging = BufferUtils.createByteBuffer(Math.toIntExact(sizeBytes));
        }
        return staging;
    }

    /** Whether the OpenGL object still has the size and format that it had. */
    abstract boolean isUnchanged(Call call);

    abstract void copyToDevice(Call call, CommandQueue queue);

    abstract void copyToOpenGL(Call call, CommandQueue queue);
}
