package dev.ferrocl.internal;

import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Measures and copies the buffers and textures of the current OpenGL context. Whatever state it changes it puts back,
 * and it checks instead of calling {@code glGetError}, which would swallow the engine's own errors.
 */
public final class GLStorage {
    public static final int GL_TEXTURE_2D = 0x0DE1;

    private static final int GL_TEXTURE_BINDING_2D = 0x8069;
    private static final int GL_TEXTURE_WIDTH = 0x1000;
    private static final int GL_TEXTURE_HEIGHT = 0x1001;
    private static final int GL_TEXTURE_INTERNAL_FORMAT = 0x1003;
    private static final int GL_ARRAY_BUFFER = 0x8892;
    private static final int GL_ARRAY_BUFFER_BINDING = 0x8894;
    private static final int GL_PIXEL_PACK_BUFFER = 0x88EB;
    private static final int GL_PIXEL_PACK_BUFFER_BINDING = 0x88ED;
    private static final int GL_PIXEL_UNPACK_BUFFER = 0x88EC;
    private static final int GL_PIXEL_UNPACK_BUFFER_BINDING = 0x88EF;
    private static final int GL_BUFFER_SIZE = 0x8764;
    private static final int GL_BUFFER_MAPPED = 0x88BC;
    private static final int GL_BUFFER_STORAGE_FLAGS = 0x8220;
    private static final int GL_DYNAMIC_STORAGE_BIT = 0x100;
    private static final int GL_PACK_ALIGNMENT = 0x0D05;
    private static final int GL_UNPACK_ALIGNMENT = 0x0CF5;
    // SWAP_BYTES, ROW_LENGTH, SKIP_ROWS, SKIP_PIXELS, SKIP_IMAGES and IMAGE_HEIGHT.
    private static final int[] PACK_LAYOUT = {0x0D00, 0x0D02, 0x0D03, 0x0D04, 0x806B, 0x806C};
    private static final int[] UNPACK_LAYOUT = {0x0CF0, 0x0CF2, 0x0CF3, 0x0CF4, 0x806D, 0x806E};

    /** Level 0 of a 2D texture. */
    public record Texture(int width, int height, GLTextureFormat format) {
        public long sizeBytes() {
            return (long) width * height * format.pixelBytes();
        }
    }

    private final GLFunctions gl;
    private final boolean hasImmutableBuffers;

    public GLStorage(Call call, GLFunctions gl) {
        this.gl = gl;
        String text = gl.version();
        Matcher numbers = Pattern.compile("(\\d{1,2})\\.(\\d)").matcher(text);
        int version =
                numbers.lookingAt() ? 10 * Integer.parseInt(numbers.group(1)) + Integer.parseInt(numbers.group(2)) : 0;
        if (version < 21) {
            throw new UnsupportedOperationException(
                    call.name + ": needs desktop OpenGL 2.1 or later, but the context is \"" + text + "\"");
        }
        hasImmutableBuffers = version >= 44;
    }

    /** The size of a buffer object, which must be one that can be copied to. */
    public int bufferBytes(Call call, int name) {
        try (Changes changes = new Changes(call)) {
            return bindBuffer(changes, name);
        }
    }

    public void copyBuffer(Call call, int name, ByteBuffer bytes, boolean toOpenGL) {
        try (Changes changes = new Changes(call)) {
            int sizeBytes = bindBuffer(changes, name);
            long address = HostMemory.forCall(call, bytes, sizeBytes, !toOpenGL, "the staging memory");
            long function = gl.address(toOpenGL ? "glBufferSubData" : "glGetBufferSubData");
            Foreign.glSubData(function, GL_ARRAY_BUFFER, 0, sizeBytes, address);
        }
    }

    private int bindBuffer(Changes changes, int name) {
        Call call = changes.call;
        String subject = "buffer " + name;
        if (Foreign.glIs(gl.address("glIsBuffer"), name) == 0) {
            throw call.invalid(subject, "is no buffer object of this OpenGL context: it was deleted, or never bound");
        }
        changes.bind("glBindBuffer", GL_ARRAY_BUFFER, GL_ARRAY_BUFFER_BINDING, name);
        int sizeBytes = bufferParameter(call, GL_BUFFER_SIZE);
        if (sizeBytes == 0) {
            throw call.invalid(subject, "has no storage; call glBufferData first");
        }
        // OpenGL clamps what does not fit an int.
        if (sizeBytes < 0 || sizeBytes == Integer.MAX_VALUE) {
            throw call.invalid(subject, "must be smaller than 2 GiB");
        }
        if (bufferParameter(call, GL_BUFFER_MAPPED) != 0) {
            throw call.invalid(subject, "is mapped; call glUnmapBuffer first");
        }
        if (hasImmutableBuffers && (bufferParameter(call, GL_BUFFER_STORAGE_FLAGS) & GL_DYNAMIC_STORAGE_BIT) == 0) {
            throw call.invalid(subject, "cannot be copied to; give glBufferStorage the flag GL_DYNAMIC_STORAGE_BIT");
        }
        return sizeBytes;
    }

    private int bufferParameter(Call call, int name) {
        long slot = call.slot();
        Foreign.glGetBufferParameter(gl.address("glGetBufferParameteriv"), GL_ARRAY_BUFFER, name, slot);
        return call.intAt(slot);
    }

    public Texture texture(Call call, int name) {
        try (Changes changes = new Changes(call)) {
            return bindTexture(changes, name);
        }
    }

    public void copyTexture(Call call, int name, ByteBuffer pixels, boolean toOpenGL) {
        try (Changes changes = new Changes(call)) {
            Texture texture = bindTexture(changes, name);
            long address = HostMemory.forCall(call, pixels, texture.sizeBytes(), !toOpenGL, "the staging memory");
            int format = texture.format().glFormat();
            int type = texture.format().glType();
            // The engine's pixel layout would carry the copy outside our memory.
            if (toOpenGL) {
                changes.bind("glBindBuffer", GL_PIXEL_UNPACK_BUFFER, GL_PIXEL_UNPACK_BUFFER_BINDING, 0);
                changes.packTightly(UNPACK_LAYOUT, GL_UNPACK_ALIGNMENT);
                long function = gl.address("glTexSubImage2D");
                Foreign.glTexSubImage2D(
                        function, GL_TEXTURE_2D, 0, 0, 0, texture.width(), texture.height(), format, type, address);
            } else {
                changes.bind("glBindBuffer", GL_PIXEL_PACK_BUFFER, GL_PIXEL_PACK_BUFFER_BINDING, 0);
                changes.packTightly(PACK_LAYOUT, GL_PACK_ALIGNMENT);
                Foreign.glGetTexImage(gl.address("glGetTexImage"), GL_TEXTURE_2D, 0, format, type, address);
            }
        }
    }

    private Texture bindTexture(Changes changes, int name) {
        Call call = changes.call;
        String subject = "texture " + name;
        if (Foreign.glIs(gl.address("glIsTexture"), name) == 0) {
            throw call.invalid(subject, "is no texture of this OpenGL context: it was deleted, or never bound");
        }
        changes.bind("glBindTexture", GL_TEXTURE_2D, GL_TEXTURE_BINDING_2D, name);
        if (gl.integer(call, GL_TEXTURE_BINDING_2D) != name) {
            throw call.invalid(subject, "is not a GL_TEXTURE_2D");
        }
        int width = levelParameter(call, GL_TEXTURE_WIDTH);
        int height = levelParameter(call, GL_TEXTURE_HEIGHT);
        if (width <= 0 || height <= 0) {
            throw call.invalid(subject, "has no storage; call glTexImage2D first");
        }
        int internalFormat = levelParameter(call, GL_TEXTURE_INTERNAL_FORMAT);
        GLTextureFormat format = GLTextureFormat.of(internalFormat);
        if (format == null) {
            throw call.invalid(
                    subject,
                    "has the internal format 0x" + Integer.toHexString(internalFormat)
                            + ", which OpenCL lacks; use a sized R, RG or RGBA format, such as GL_RGBA8");
        }
        Texture texture = new Texture(width, height, format);
        Views.checkSize(call, texture.sizeBytes(), subject);
        return texture;
    }

    private int levelParameter(Call call, int name) {
        long slot = call.slot();
        Foreign.glGetTexLevelParameteriv(gl.address("glGetTexLevelParameteriv"), GL_TEXTURE_2D, 0, name, slot);
        return call.intAt(slot);
    }

    /** Changes to OpenGL's state, which closing undoes. */
    private final class Changes implements AutoCloseable {
        final Call call;
        private final Deque<Runnable> undo = new ArrayDeque<>();

        Changes(Call call) {
            this.call = call;
        }

        void bind(String function, int target, int binding, int name) {
            long address = gl.address(function);
            int before = gl.integer(call, binding);
            if (before != name) {
                Foreign.glBind(address, target, name);
                undo.push(() -> Foreign.glBind(address, target, before));
            }
        }

        void packTightly(int[] layout, int alignment) {
            for (int name : layout) {
                store(name, 0);
            }
            store(alignment, 1);
        }

        private void store(int name, int value) {
            long address = gl.address("glPixelStorei");
            int before = gl.integer(call, name);
            if (before != value) {
                Foreign.glPixelStorei(address, name, value);
                undo.push(() -> Foreign.glPixelStorei(address, name, before));
            }
        }

        @Override
        public void close() {
            undo.forEach(Runnable::run);
        }
    }
}
