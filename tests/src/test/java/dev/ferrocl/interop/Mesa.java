package dev.ferrocl.interop;

import static org.junit.jupiter.api.Assumptions.abort;
import static org.lwjgl.opengl.GL33C.*;

import dev.ferrocl.examples.HeadlessGL;
import java.nio.ByteBuffer;

/** A real OpenGL context, and objects in it. */
final class Mesa {
    private Mesa() {}

    /** Skips the test where there is no headless OpenGL. */
    static HeadlessGL context() {
        try {
            return new HeadlessGL();
        } catch (LinkageError | IllegalStateException missing) {
            return abort("needs Mesa's EGL, which ./dev test installs: " + missing);
        }
    }

    static int buffer(int... values) {
        int name = glGenBuffers();
        glBindBuffer(GL_ARRAY_BUFFER, name);
        glBufferData(GL_ARRAY_BUFFER, values, GL_DYNAMIC_DRAW);
        return name;
    }

    static int[] contents(int buffer) {
        glBindBuffer(GL_ARRAY_BUFFER, buffer);
        int[] values = new int[glGetBufferParameteri(GL_ARRAY_BUFFER, GL_BUFFER_SIZE) / Integer.BYTES];
        glGetBufferSubData(GL_ARRAY_BUFFER, 0, values);
        return values;
    }

    static int texture(int internalFormat, int width, int height, int format) {
        int name = glGenTextures();
        glBindTexture(GL_TEXTURE_2D, name);
        glTexImage2D(GL_TEXTURE_2D, 0, internalFormat, width, height, 0, format, GL_UNSIGNED_BYTE, (ByteBuffer) null);
        return name;
    }
}
