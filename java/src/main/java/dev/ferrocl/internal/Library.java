package dev.ferrocl.internal;

import dev.ferrocl.opencl.OpenCLException;
import java.util.List;

/** The system's OpenCL library, opened once and never closed. */
public final class Library {
    private static final String PATH_PROPERTY = "ferrocl.opencl.library";
    private static final String SYSTEM = System.getProperty("os.name", "");

    private static volatile boolean open;

    private Library() {}

    /** Opens Ferrocl's native library and OpenCL, or throws an exception that says what to install. */
    public static void open() {
        if (open) {
            return;
        }
        Preloading.start();
        loadNative();
        String chosen = System.getProperty(PATH_PROPERTY);
        StringBuilder attempts = new StringBuilder();
        for (String name : chosen == null ? usualNames() : List.of(chosen)) {
            String cause = Bridge.openLibrary(name);
            if (cause == null) {
                open = true;
                return;
            }
            attempts.append("\n  ").append(name).append(": ").append(cause);
        }
        throw new OpenCLException("No OpenCL library could be loaded. Tried:" + attempts + "\n" + whatToInstall()
                + " The system property " + PATH_PROPERTY + " gives the path of a library kept elsewhere.");
    }

    static void loadNative() {
        try {
            NativeLibrary.load();
        } catch (UnsatisfiedLinkError error) {
            throw new OpenCLException(String.valueOf(error.getMessage()), error);
        }
    }

    private static List<String> usualNames() {
        if (SYSTEM.startsWith("Windows")) {
            return List.of("OpenCL.dll");
        }
        if (SYSTEM.startsWith("Mac")) {
            return List.of("/System/Library/Frameworks/OpenCL.framework/OpenCL", "libOpenCL.dylib");
        }
        return List.of("libOpenCL.so.1", "libOpenCL.so");
    }

    /** The remedy for a missing loader or driver on this operating system. */
    public static String whatToInstall() {
        if (SYSTEM.startsWith("Windows")) {
            return "Install your GPU's driver, or Intel's CPU runtime for OpenCL.";
        }
        if (SYSTEM.startsWith("Mac")) {
            return "macOS ships OpenCL as a system framework; otherwise install PoCL (brew install pocl).";
        }
        return "Install the ICD loader and a driver: your GPU's, or PoCL for the CPU"
                + " (Debian and Ubuntu: apt install ocl-icd-libopencl1 pocl-opencl-icd).";
    }

    static long symbol(String name) {
        open();
        return Bridge.symbol(name);
    }
}
