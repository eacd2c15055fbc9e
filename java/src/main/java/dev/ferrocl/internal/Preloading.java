package dev.ferrocl.internal;

import java.lang.invoke.MethodHandles;

/** Loads the classes of the first calls on a thread of its own, while the caller's loads the native library and OpenCL. */
public final class Preloading implements Runnable {
    static {
        aside(new Preloading());
    }

    private Preloading() {}

    /** The first call starts it, by initializing this class. */
    static void start() {}

    /** Runs work that only saves time, and so is dropped if there is no thread for it. */
    public static void aside(Runnable work) {
        Thread thread = new Thread(null, work, "ferrocl-preloading", 0, false);
        thread.setDaemon(true);
        try {
            thread.start();
        } catch (OutOfMemoryError noMoreThreads) {
            // The first calls are just slower.
        }
    }

    @Override
    public void run() {
        try {
            // No initializer of these needs the native library or has a cycle, so two threads cannot wait for each
            // other.
            Class<?>[] needed = {
                Values.class,
                HostMemory.class,
                Scratch.class,
                Kind.class,
                Creation.class,
                Registry.class,
                PlatformState.class,
                Bias.class,
                Info.class,
                Catalog.class
            };
            for (Class<?> type : needed) {
                MethodHandles.lookup().ensureInitialized(type);
            }
        } catch (IllegalAccessException | LinkageError classLoaderClosed) {
            // Whoever needs the class gets the error.
        }
    }
}
