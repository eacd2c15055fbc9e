package dev.ferrocl.gl;

import static dev.ferrocl.internal.GLStorage.GL_TEXTURE_2D;
import static dev.ferrocl.opencl.CL10.CL_IMAGE_FORMAT_NOT_SUPPORTED;
import static dev.ferrocl.opencl.CL10.CL_INVALID_GL_OBJECT;
import static dev.ferrocl.opencl.CL10.CL_INVALID_IMAGE_FORMAT_DESCRIPTOR;
import static dev.ferrocl.opencl.CL10.CL_MEM_READ_WRITE;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.Image;
import dev.ferrocl.ImageFormat;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.GLStorage;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL10GL;
import dev.ferrocl.opencl.CL12GL;
import dev.ferrocl.opencl.CLMem;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Level 0 of a 2D texture. */
final class GLTexture extends GLObject<Image> {
    /** What a driver answers for a format that it cannot share or an incomplete texture. Both can be copied. */
    private static final Set<Integer> NOT_SHAREABLE =
            Set.of(CL_INVALID_IMAGE_FORMAT_DESCRIPTOR, CL_IMAGE_FORMAT_NOT_SUPPORTED, CL_INVALID_GL_OBJECT);

    private final GLStorage.Texture shape;

    private GLTexture(OpenGL gl, int name, Image memory, boolean shared, GLStorage.Texture shape) {
        super(gl, memory.context(), name, memory, shared);
        this.shape = shape;
    }

    static GLTexture create(Call call, OpenGL gl, Context context, int name) {
        GLStorage.Texture shape = gl.storage.texture(call, name);
        Image shared = gl.sharesWith(context) ? share(gl, context, name) : null;
        if (shared != null) {
            return new GLTexture(gl, name, shared, true, shape);
        }
        ImageFormat format =
                new ImageFormat(shape.format().channelOrder(), shape.format().channelType());
        return new GLTexture(gl, name, context.image(format, shape.width(), shape.height()), false, shape);
    }

    private static @Nullable Image share(OpenGL gl, Context context, int name) {
        // The driver looks at the storage, which OpenGL may not have made yet.
        gl.functions.finish();
        IntBuffer status = IntBuffer.allocate(1);
        CLMem mem = context.device().supportsVersion(1, 2)
                ? CL12GL.clCreateFromGLTexture(context.handle(), CL_MEM_READ_WRITE, GL_TEXTURE_2D, 0, name, status)
                : CL10GL.clCreateFromGLTexture2D(context.handle(), CL_MEM_READ_WRITE, GL_TEXTURE_2D, 0, name, status);
        if (NOT_SHAREABLE.contains(status.get(0))) {
            return null;
        }
        Errors.check("clCreateFromGLTexture", status.get(0));
        try {
            return Image.borrow(context, mem.getPointer());
        } finally {
            CL10.clReleaseMemObject(mem);
        }
    }

    @Override
    boolean isUnchanged(Call call) {
        return gl.storage.texture(call, name).equals(shape);
    }

    @Override
    void copyToDevice(Call call, CommandQueue queue) {
        ByteBuffer pixels = staging(shape.sizeBytes());
        gl.storage.copyTexture(call, name, pixels, false);
        queue.write(memory, pixels);
    }

    @Override
    void copyToOpenGL(Call call, CommandQueue queue) {
        ByteBuffer pixels = staging(shape.sizeBytes());
        queue.read(memory, memory.bounds(), pixels);
        gl.storage.copyTexture(call, name, pixels, true);
    }

    @Override
    public String toString() {
        return "texture " + name;
    }
}
