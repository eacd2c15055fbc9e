package dev.ferrocl.gl;

import static dev.ferrocl.opencl.CL10.CL_MEM_READ_WRITE;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL10GL;
import dev.ferrocl.opencl.CLMem;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;

/** A buffer object. */
final class GLBuffer<A> extends GLObject<DeviceBuffer<A>> {
    private final int sizeBytes;

    private GLBuffer(OpenGL gl, int name, DeviceBuffer<A> memory, boolean shared, int sizeBytes) {
        super(gl, memory.context(), name, memory, shared);
        this.sizeBytes = sizeBytes;
    }

    static <A> GLBuffer<A> create(Call call, OpenGL gl, Context context, ElementType<A> type, int name) {
        int sizeBytes = gl.storage.bufferBytes(call, name);
        if (sizeBytes % type.sizeBytes() != 0) {
            throw call.invalid("buffer " + name, "has " + sizeBytes + " bytes, which are no whole " + type + "s");
        }
        if (!gl.sharesWith(context)) {
            return new GLBuffer<>(gl, name, context.buffer(type, sizeBytes / type.sizeBytes()), false, sizeBytes);
        }
        // The driver looks at the storage, which OpenGL may not have made yet.
        gl.functions.finish();
        IntBuffer status = IntBuffer.allocate(1);
        CLMem mem = CL10GL.clCreateFromGLBuffer(context.handle(), CL_MEM_READ_WRITE, name, status);
        Errors.check("clCreateFromGLBuffer", status.get(0));
        try {
            return new GLBuffer<>(gl, name, DeviceBuffer.borrow(context, type, mem.getPointer()), true, sizeBytes);
        } finally {
            CL10.clReleaseMemObject(mem);
        }
    }

    @Override
    boolean isUnchanged(Call call) {
        return gl.storage.bufferBytes(call, name) == sizeBytes;
    }

    @Override
    void copyToDevice(Call call, CommandQueue queue) {
        ByteBuffer bytes = staging(sizeBytes);
        gl.storage.copyBuffer(call, name, bytes, false);
        queue.write(memory, 0, bytes);
    }

    @Override
    void copyToOpenGL(Call call, CommandQueue queue) {
        ByteBuffer bytes = staging(sizeBytes);
        queue.read(memory, 0, bytes);
        gl.storage.copyBuffer(call, name, bytes, true);
    }

    @Override
    public String toString() {
        return "buffer " + name;
    }
}
