package dev.ferrocl;

import dev.ferrocl.internal.Blobs;
import dev.ferrocl.internal.Callbacks;
import dev.ferrocl.internal.KernelArguments;
import dev.ferrocl.internal.KernelParameter;
import dev.ferrocl.internal.KernelState;
import dev.ferrocl.internal.Launcher;
import dev.ferrocl.internal.Preloading;
import dev.ferrocl.internal.ProgramState;
import dev.ferrocl.internal.cache.ProgramCache;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLProgram;
import java.lang.invoke.MethodHandles;

/**
 * Gets the JVM ready for the first build and launch while the driver starts, since loading their classes takes longer
 * than loading a cached binary. It calls no driver and touches no file.
 */
final class Rehearsal implements Runnable {
    private static final String SAMPLE = "#ifndef A\n#define A\n#include \"a.h\" // a\n#endif\n";
    private static final String PLAIN_SAMPLE = "kernel void k(global float* x) { x[0] = 1; }\n".repeat(20);
    private static final int ROUNDS = 40;

    static {
        Preloading.aside(new Rehearsal());
    }

    private Rehearsal() {}

    /** The first call starts it, by initializing this class. */
    static void start() {}

    @Override
    public void run() {
        try {
            new Expansion(Source.of(SAMPLE));
            ProgramCache.prepare();
            // Often enough for the JIT to take notice of the scanning.
            for (int round = 0; round < ROUNDS; round++) {
                String text = new Expansion(Source.of(PLAIN_SAMPLE)).text();
                ProgramCache.rehearse(text);
                new Declarations(text, "").of("float*");
            }
            // None of these has an initializer that needs another's, so two threads cannot wait for each other.
            Class<?>[] needed = {
                ProgramBuilder.class,
                Blobs.class,
                Callbacks.class,
                KernelArguments.class,
                KernelParameter.class,
                Blobs.Content.class,
                ProgramState.class,
                CLProgram.class,
                Program.class,
                KernelParameter.Takes.class,
                KernelState.class,
                CLKernel.class,
                Kernel.class,
                Arguments.class,
                Launcher.class,
                Range.class
            };
            for (Class<?> type : needed) {
                MethodHandles.lookup().ensureInitialized(type);
            }
        } catch (IllegalAccessException | LinkageError classLoaderClosed) {
            // Whoever needs the class gets the error.
        }
    }
}
