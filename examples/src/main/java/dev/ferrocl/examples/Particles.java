package dev.ferrocl.examples;

import static org.lwjgl.opengl.GL33C.*;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Kernel;
import dev.ferrocl.Program;
import dev.ferrocl.Range;
import dev.ferrocl.gl.GLObject;
import dev.ferrocl.gl.GLScope;
import dev.ferrocl.gl.OpenGL;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** OpenCL moves particles in a vertex buffer and LWJGL 3 draws them, with no window: three spokes wind into a spiral. */
public final class Particles {
    public static final int SIZE = 512;
    public static final int FRAMES = 30;

    private static final int COUNT = 30_000;
    private static final float STEP = 0.02f;

    private static final String KERNELS = """
        float noise(uint n) {
            n = (n ^ (n >> 15)) * 0x2c1b3c6du;
            n = (n ^ (n >> 13)) * 0x297a2d39u;
            return (n >> 8) / 16777216.0f;
        }

        kernel void place(global float2 *positions) {
            uint i = get_global_id(0);
            float radius = 0.1f + 0.8f * i / get_global_size(0);
            float angle = i % 3 * (2 * M_PI_F / 3) + 0.4f * (noise(i) + noise(~i) - 1);
            positions[i] = radius * (float2)(cos(angle), sin(angle));
        }

        // All move at one speed, so the inner ones get round sooner.
        kernel void orbit(global float2 *positions, float distance) {
            float2 p = positions[get_global_id(0)];
            float turn = distance / length(p);
            positions[get_global_id(0)] = cos(turn) * p + sin(turn) * (float2)(-p.y, p.x);
        }
        """;

    private static final String VERTEX_SHADER = """
        #version 330 core
        layout(location = 0) in vec2 position;
        out vec3 tint;
        void main() {
            gl_Position = vec4(position, 0, 1);
            tint = mix(vec3(0.5, 0.3, 0.1), vec3(0.15, 0.35, 0.8), length(position));
        }
        """;

    private static final String FRAGMENT_SHADER = """
        #version 330 core
        in vec3 tint;
        out vec4 color;
        void main() { color = vec4(tint, 1); }
        """;

    private Particles() {}

    /** Writes the last frame to the file that the argument names, or to {@code build/particles.png}. */
    public static void main(String[] arguments) throws IOException {
        Path file = Path.of(arguments.length > 0 ? arguments[0] : "build/particles.png")
                .toAbsolutePath();
        try (HeadlessGL unused = new HeadlessGL()) {
            int vertexBuffer = prepareDrawing();
            animate(vertexBuffer);
            Files.createDirectories(file.getParent());
            ImageIO.write(screenshot(), "png", file.toFile());
        }
        System.out.println("Wrote " + file);
    }

    private static void animate(int vertexBuffer) {
        OpenGL gl = OpenGL.current();
        try (Context cl = gl.createContext();
                GLObject<DeviceBuffer<float[]>> positions = gl.buffer(cl, ElementType.FLOAT, vertexBuffer)) {
            CommandQueue queue = cl.queue();
            Program program = cl.build(KERNELS);
            Kernel orbit = program.kernel("orbit");
            try (GLScope unused = gl.acquireOutput(queue, positions)) {
                queue.launch(program.kernel("place"), Range.of(COUNT), positions.get());
            }
            for (int frame = 0; frame < FRAMES; frame++) {
                try (GLScope unused = gl.acquireOutput(queue, positions)) {
                    queue.launch(orbit, Range.of(COUNT), positions.get(), STEP);
                }
                glClear(GL_COLOR_BUFFER_BIT);
                glDrawArrays(GL_POINTS, 0, COUNT);
            }
            System.out.println(cl.device().name() + (positions.isShared() ? " shared " : " copied ") + FRAMES
                    + " frames for " + glGetString(GL_RENDERER));
        }
    }

    /** Returns the vertex buffer. */
    private static int prepareDrawing() {
        int target = glGenRenderbuffers();
        glBindRenderbuffer(GL_RENDERBUFFER, target);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, SIZE, SIZE);
        glBindFramebuffer(GL_FRAMEBUFFER, glGenFramebuffers());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, target);
        glViewport(0, 0, SIZE, SIZE);
        glEnable(GL_BLEND);
        glBlendFunc(GL_ONE, GL_ONE);

        int program = glCreateProgram();
        attach(program, GL_VERTEX_SHADER, VERTEX_SHADER);
        attach(program, GL_FRAGMENT_SHADER, FRAGMENT_SHADER);
        glLinkProgram(program);
        if (glGetProgrami(program, GL_LINK_STATUS) == GL_FALSE) {
            throw new IllegalStateException(glGetProgramInfoLog(program));
        }
        glUseProgram(program);

        int vertexBuffer = glGenBuffers();
        glBindVertexArray(glGenVertexArrays());
        glBindBuffer(GL_ARRAY_BUFFER, vertexBuffer);
        glBufferData(GL_ARRAY_BUFFER, 2L * Float.BYTES * COUNT, GL_DYNAMIC_DRAW);
        glVertexAttribPointer(0, 2, GL_FLOAT, false, 0, 0);
        glEnableVertexAttribArray(0);
        return vertexBuffer;
    }

    private static void attach(int program, int stage, String source) {
        int shader = glCreateShader(stage);
        glShaderSource(shader, source);
        glCompileShader(shader);
        glAttachShader(program, shader);
    }

    private static BufferedImage screenshot() {
        int[] pixels = new int[SIZE * SIZE];
        glReadPixels(0, 0, SIZE, SIZE, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, pixels);
        BufferedImage image = new BufferedImage(SIZE, SIZE, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < SIZE; y++) {
            // OpenGL's rows run upwards.
            image.setRGB(0, SIZE - 1 - y, SIZE, 1, pixels, y * SIZE, SIZE);
        }
        return image;
    }
}
