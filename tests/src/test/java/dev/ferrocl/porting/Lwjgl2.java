package dev.ferrocl.porting;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;

/** The real LWJGL 2.9.3, and the renaming that ports a program from it. */
final class Lwjgl2 {
    private Lwjgl2() {}

    static Path jar() {
        Path jar = Path.of(System.getProperty("ferrocl.test.lwjgl2", ""));
        assumeTrue(Files.isRegularFile(jar), "The system property ferrocl.test.lwjgl2 names no LWJGL 2 jar");
        return jar;
    }

    /** The steps of docs/porting.md. */
    static String port(String text) {
        return text.replaceAll("org\\.lwjgl\\.(opencl\\.(api\\.)?)?", "dev.ferrocl.opencl.")
                .replace("LWJGLException", "OpenCLException");
    }
}
