package dev.ferrocl.gl;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.opencl.CL10GL;
import dev.ferrocl.opencl.PointerBuffer;
import java.util.Arrays;
import java.util.List;

/**
 * The time during which a queue has some OpenGL objects, and OpenGL must leave them alone. It begins with {@code
 * glFinish} and ends with {@code clFinish}, the one synchronisation that holds for every pair of drivers.
 */
public final class GLScope implements AutoCloseable {
    private final OpenGL gl;
    private final CommandQueue queue;
    private final List<GLObject<?>> objects;
    private final PointerBuffer shared;
    private boolean open = true;

    GLScope(Call call, OpenGL gl, CommandQueue queue, GLObject<?>[] given, boolean openGLWrote) {
        this.gl = gl;
        this.queue = call.required(queue, "queue");
        objects = Arrays.stream(call.required(given, "objects")).distinct().toList();
        shared = new PointerBuffer(objects.size());
        for (GLObject<?> object : objects) {
            checkAvailable(call, call.required(object, "an element of objects"));
            if (object.isShared()) {
                shared.put(object.memory.address());
            }
        }
        shared.flip();
        // On an out-of-order queue, each barrier keeps the scope's commands between its two ends.
        queue.waitFor();
        for (GLObject<?> object : objects) {
            if (!object.isShared() && (openGLWrote || !object.filled)) {
                object.copyToDevice(call, queue);
                object.filled = true;
            }
        }
        if (shared.hasRemaining()) {
            gl.functions.finish();
            Errors.check(
                    "clEnqueueAcquireGLObjects", CL10GL.clEnqueueAcquireGLObjects(queue.handle(), shared, null, null));
        }
        try {
            queue.waitFor();
        } catch (RuntimeException failure) {
            releaseShared();
            throw failure;
        }
        objects.forEach(object -> object.acquired = true);
    }

    private void checkAvailable(Call call, GLObject<?> object) {
        if (!object.memory.isOpen() || object.acquired) {
            throw new IllegalStateException(
                    call.name + ": " + object + (object.acquired ? " is acquired already" : " has been closed"));
        }
        if (!object.gl.isSameContext(gl)) {
            throw call.invalid(object.toString(), "belongs to another OpenGL context");
        }
        if (object.context.address() != queue.context().address()) {
            throw call.invalid(object.toString(), "belongs to another context than the queue");
        }
        checkUnchanged(call, object);
    }

    private static void checkUnchanged(Call call, GLObject<?> object) {
        if (!object.isUnchanged(call)) {
            throw new IllegalStateException(
                    call.name + ": " + object + " has changed its size or format; close it and make a new GLObject");
        }
    }

    /** Waits for the queue's commands and gives the objects back to OpenGL. It may be called again. */
    @Override
    public void close() {
        if (!open) {
            return;
        }
        try (Call call = gl.begin("GLScope.close")) {
            open = false;
            objects.forEach(object -> object.acquired = false);
            try {
                queue.waitFor();
            } finally {
                releaseShared();
            }
            for (GLObject<?> object : objects) {
                if (!object.isShared()) {
                    checkUnchanged(call, object);
                    object.copyToOpenGL(call, queue);
                }
            }
        }
    }

    private void releaseShared() {
        if (shared.hasRemaining()) {
            Errors.check(
                    "clEnqueueReleaseGLObjects", CL10GL.clEnqueueReleaseGLObjects(queue.handle(), shared, null, null));
            queue.finish();
        }
    }
}
