package dev.ferrocl.interop;

import static dev.ferrocl.testing.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.lwjgl.opengl.GL44C.*;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Float4;
import dev.ferrocl.Image;
import dev.ferrocl.Int4;
import dev.ferrocl.Kernel;
import dev.ferrocl.Range;
import dev.ferrocl.examples.HeadlessGL;
import dev.ferrocl.gl.GLObject;
import dev.ferrocl.gl.GLScope;
import dev.ferrocl.gl.OpenGL;
import dev.ferrocl.gl.WindowSystem;
import java.util.Arrays;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.lwjgl.opengl.GL;
import org.lwjgl.opengl.GL44C;

/** Mesa's OpenGL and a real device that do not share, so that every frame is copied. */
class GLCopyTest {
    private HeadlessGL mesa;
    private OpenGL gl;
    private Context cl;
    private CommandQueue queue;

    @BeforeEach
    void open() {
        mesa = Mesa.context();
        gl = OpenGL.current();
        cl = Context.create();
        queue = cl.queue();
    }

    @AfterEach
    void close() {
        if (mesa != null) {
            int error = glGetError();
            cl.close();
            mesa.close();
            assertEquals(GL_NO_ERROR, error);
        }
    }

    private GLObject<DeviceBuffer<int[]>> ints(int name) {
        return gl.buffer(cl, ElementType.INT, name);
    }

    private GLObject<Image> texture(int name) {
        assumeTrue(cl.device().supportsImages(), "the device has no images");
        return gl.texture(cl, name);
    }

    @Test
    void kernelsAndOpenGLSeeEachOthersWrites() {
        assertEquals(WindowSystem.EGL, gl.windowSystem());
        Kernel twice = cl.build("kernel void twice(global int *x) { x[get_global_id(0)] *= 2; }")
                .kernel("twice");
        int name = Mesa.buffer(1, 2, 3);
        GLObject<DeviceBuffer<int[]>> x = ints(name);
        assertFalse(x.isShared());
        for (int frame = 0; frame < 2; frame++) {
            try (GLScope unused = gl.acquireOutput(queue, x)) {
                queue.launch(twice, Range.of(3), x.get());
            }
        }
        assertArrayEquals(new int[] {4, 8, 12}, Mesa.contents(name));

        glBufferSubData(GL_ARRAY_BUFFER, 0, new int[] {50});
        try (GLScope unused = gl.acquire(queue, x, x)) {
            queue.launch(twice, Range.of(3), x.get());
        }
        assertArrayEquals(new int[] {100, 16, 24}, Mesa.contents(name));
    }

    @Test
    void theEnginesStateNeitherMattersNorChanges() {
        int name = Mesa.texture(GL_RGBA32F, 3, 2, GL_RGBA);
        float[] pixels = new float[3 * 2 * 4];
        IntStream.range(0, pixels.length).forEach(i -> pixels[i] = i);
        glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 3, 2, GL_RGBA, GL_FLOAT, pixels);
        GLObject<DeviceBuffer<int[]>> buffer = ints(Mesa.buffer(1));
        int otherTexture = Mesa.texture(GL_RGBA8, 1, 1, GL_RGBA);
        int otherBuffer = Mesa.buffer(0);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, otherBuffer);
        glBindBuffer(GL_PIXEL_UNPACK_BUFFER, otherBuffer);
        int[] settings = {
            GL_PACK_ROW_LENGTH,
            GL_PACK_SKIP_ROWS,
            GL_PACK_SKIP_PIXELS,
            GL_UNPACK_ROW_LENGTH,
            GL_UNPACK_SKIP_ROWS,
            GL_UNPACK_SKIP_PIXELS
        };
        IntStream.of(settings).forEach(setting -> glPixelStorei(setting, 1000));
        glPixelStorei(GL_PACK_SWAP_BYTES, 1);
        glPixelStorei(GL_UNPACK_SWAP_BYTES, 1);

        GLObject<Image> image = texture(name);
        try (GLScope unused = gl.acquire(queue, image, buffer)) {
            assertArrayEquals(pixels, queue.read(image.get(), ElementType.FLOAT));
            pixels[23] = -1;
            queue.write(image.get(), pixels);
        }

        assertEquals(otherTexture, glGetInteger(GL_TEXTURE_BINDING_2D));
        IntStream.of(GL_ARRAY_BUFFER_BINDING, GL_PIXEL_PACK_BUFFER_BINDING, GL_PIXEL_UNPACK_BUFFER_BINDING)
                .forEach(binding -> assertEquals(otherBuffer, glGetInteger(binding)));
        IntStream.of(settings).forEach(setting -> assertEquals(1000, glGetInteger(setting)));
        assertEquals(4, glGetInteger(GL_UNPACK_ALIGNMENT));

        IntStream.of(settings).forEach(setting -> glPixelStorei(setting, 0));
        glPixelStorei(GL_PACK_SWAP_BYTES, 0);
        glBindBuffer(GL_PIXEL_PACK_BUFFER, 0);
        glBindTexture(GL_TEXTURE_2D, name);
        float[] seen = new float[pixels.length];
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_FLOAT, seen);
        assertArrayEquals(pixels, seen);
    }

    @Test
    void aColourSurvivesEveryFormatThatTheDeviceHas() throws ReflectiveOperationException {
        assumeTrue(cl.device().supportsImages(), "the device has no images");
        int tried = 0;
        for (Map.Entry<String, Integer> layout :
                Map.of("R", 1, "RG", 2, "RGBA", 4).entrySet()) {
            for (String type : "8 16 8_SNORM 16_SNORM 16F 32F 8I 16I 32I 8UI 16UI 32UI".split(" ", -1)) {
                tried += checkColour("GL_" + layout.getKey() + type, layout.getValue()) ? 1 : 0;
            }
        }
        assertTrue(tried >= 10, "OpenCL requires ten of these formats, but the device had " + tried);
    }

    private boolean checkColour(String format, int channels) throws ReflectiveOperationException {
        boolean integer = format.endsWith("I");
        boolean signed = !format.endsWith("UI") && !Character.isDigit(format.charAt(format.length() - 1));
        int transfer = integer ? GL_RGBA_INTEGER : GL_RGBA;
        int name = Mesa.texture(GL44C.class.getField(format).getInt(null), 3, 3, transfer);
        GLObject<Image> image;
        try {
            image = gl.texture(cl, name);
        } catch (UnsupportedOperationException lacksFormat) {
            return false;
        }
        int sign = signed ? -1 : 1;
        try (GLScope unused = gl.acquire(queue, image)) {
            if (integer) {
                queue.fill(image.get(), new Int4(sign * 25, 50, 75, 100));
            } else {
                queue.fill(image.get(), new Float4(sign * 0.25f, 0.5f, 0.75f, 1));
            }
        }
        float[] floats = new float[3 * 3 * 4];
        int[] ints = new int[floats.length];
        if (integer) {
            glGetTexImage(GL_TEXTURE_2D, 0, transfer, GL_INT, ints);
            IntStream.range(0, ints.length).forEach(i -> floats[i] = ints[i] / 100f);
        } else {
            glGetTexImage(GL_TEXTURE_2D, 0, transfer, GL_FLOAT, floats);
        }
        float[] expected = Arrays.copyOf(new float[] {sign * 0.25f, 0.5f, 0.75f, 1}, channels);
        assertArrayEquals(expected, Arrays.copyOfRange(floats, 32, 32 + channels), 0.01f, format);
        return true;
    }

    @Test
    void unusableObjectsAreRefused() {
        Class<IllegalArgumentException> invalid = IllegalArgumentException.class;
        refused(invalid, () -> ints(77), "OpenGL.buffer: buffer 77 is no buffer object");
        refused(invalid, () -> gl.texture(cl, 0), "OpenGL.texture: texture 0 is no texture");
        refused(invalid, () -> ints(Mesa.buffer()), "has no storage");
        refused(invalid, () -> gl.buffer(cl, ElementType.LONG, Mesa.buffer(1)), "4 bytes, which are no whole longs");
        refused(invalid, () -> gl.texture(cl, Mesa.texture(GL_RGB8, 2, 2, GL_RGB)), "0x8051", "GL_RGBA8");
        refused(invalid, () -> gl.texture(cl, Mesa.texture(GL_RGBA8, 0, 0, GL_RGBA)), "has no storage");

        int mapped = Mesa.buffer(1);
        glMapBuffer(GL_ARRAY_BUFFER, GL_READ_ONLY);
        refused(invalid, () -> ints(mapped), "is mapped");

        int cube = glGenTextures();
        glBindTexture(GL_TEXTURE_CUBE_MAP, cube);
        refused(invalid, () -> gl.texture(cl, cube), "is not a GL_TEXTURE_2D");
        assertEquals(GL_INVALID_OPERATION, glGetError());

        assumeTrue(GL.getCapabilities().OpenGL44, "immutable buffers need OpenGL 4.4");
        int immutable = Mesa.buffer();
        glBufferStorage(GL_ARRAY_BUFFER, 4, 0);
        refused(invalid, () -> ints(immutable), "GL_DYNAMIC_STORAGE_BIT");
    }

    @Test
    void aResizedOrDeletedObjectIsNoticed() {
        GLObject<DeviceBuffer<int[]>> x = ints(Mesa.buffer(1));
        GLScope scope = gl.acquire(queue, x);
        glBufferData(GL_ARRAY_BUFFER, 1 << 20, GL_DYNAMIC_DRAW);
        refused(IllegalStateException.class, scope::close, "has changed its size");
        refused(IllegalStateException.class, () -> gl.acquire(queue, x), "has changed its size");
        glDeleteBuffers(x.name());
        refused(IllegalArgumentException.class, () -> gl.acquire(queue, x), "it was deleted");

        GLObject<Image> image = texture(Mesa.texture(GL_RGBA8, 1, 1, GL_RGBA));
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, 512, 512, 0, GL_RGBA, GL_UNSIGNED_BYTE, 0L);
        refused(IllegalStateException.class, () -> gl.acquire(queue, image), "has changed its size");
    }

    @Test
    void scopesAreEnforced() {
        GLObject<DeviceBuffer<int[]>> x = ints(Mesa.buffer(1));
        refused(IllegalStateException.class, x::get, "is not acquired");
        try (GLScope scope = gl.acquire(queue, x)) {
            refused(IllegalStateException.class, () -> gl.acquire(queue, x), "is acquired already");
            refused(IllegalStateException.class, x::close, "close its scope first");
            scope.close();
        }
        try (Context other = Context.create()) {
            refused(IllegalArgumentException.class, () -> gl.acquire(other.queue(), x), "another context");
        }
        x.close();
        refused(IllegalStateException.class, () -> gl.acquire(queue, x), "has been closed");
    }

    @Test
    void anotherThreadIsRefusedAndLosesNothing() {
        int name = Mesa.buffer(1);
        GLObject<DeviceBuffer<int[]>> x = ints(name);
        try (GLScope scope = gl.acquire(queue, x)) {
            queue.fill(x.get(), 9);
            CompletableFuture.runAsync(
                            () -> {
                                refused(IllegalStateException.class, OpenGL::current, "no OpenGL context is current");
                                refused(IllegalStateException.class, scope::close, "not current on this thread");
                            },
                            work -> new Thread(work).start())
                    .join();
        }
        assertArrayEquals(new int[] {9}, Mesa.contents(name));
    }
}
