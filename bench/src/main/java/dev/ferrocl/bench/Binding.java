package dev.ferrocl.bench;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Consumer;

/** One way to call OpenCL, with a queue and a kernel of its own. Each runs on the device that Ferrocl picks. */
abstract class Binding implements AutoCloseable {
    static final List<String> PEERS = List.of("lwjgl", "jocl");

    private final Deque<Runnable> cleanUp = new ArrayDeque<>();

    /** Gives results somewhere to go, and changes with each call. */
    int counter;

    static Binding named(String name) {
        return switch (name) {
            case "objects" -> new ObjectBinding();
            case "khronos" -> new KhronosBinding();
            case "lwjgl" -> new LwjglBinding();
            case "jocl" -> new JoclBinding();
            default -> throw new IllegalArgumentException("There is no binding " + name);
        };
    }

    /** Sets up for the work, and returns one operation of it. */
    abstract Runnable prepare(Work work, int size);

    /** Differs from the last one. A float of the whole counter would stand still past 2^24. */
    final float nextFactor() {
        return counter++ & 0xFFFF;
    }

    static void check(int status) {
        if (status != 0) {
            throw new IllegalStateException("OpenCL error " + status);
        }
    }

    static ByteBuffer direct(int sizeBytes) {
        return ByteBuffer.allocateDirect(sizeBytes).order(ByteOrder.nativeOrder());
    }

    /** A write may return before the device has the data, so it is timed to the end of a finish. */
    final Runnable finished(Runnable write) {
        return () -> {
            write.run();
            finish();
        };
    }

    abstract void finish();

    final <T> T owned(T object, Consumer<T> release) {
        cleanUp.push(() -> release.accept(object));
        return object;
    }

    @Override
    public void close() {
        cleanUp.forEach(Runnable::run);
    }
}
