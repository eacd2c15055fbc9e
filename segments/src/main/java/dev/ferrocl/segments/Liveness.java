package dev.ferrocl.segments;

import static java.lang.foreign.ValueLayout.ADDRESS;

import java.lang.foreign.Arena;
import java.lang.foreign.FunctionDescriptor;
import java.lang.foreign.Linker;
import java.lang.foreign.MemorySegment;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;

/**
 * Keeps an arena open while a driver has its memory. The JDK promises that only for the arguments of a downcall, so the
 * work runs inside one: a downcall, with the segment as its argument, to an upcall of our own.
 */
final class Liveness {
    private static final ThreadLocal<Runnable> WORK = new ThreadLocal<>();
    private static final MethodHandle ROUND_TRIP = roundTrip();

    private Liveness() {}

    private static MethodHandle roundTrip() {
        FunctionDescriptor shape = FunctionDescriptor.ofVoid(ADDRESS);
        try {
            MethodHandle inside = MethodHandles.lookup()
                    .findStatic(Liveness.class, "inside", MethodType.methodType(void.class, MemorySegment.class));
            Linker linker = Linker.nativeLinker();
            return linker.downcallHandle(linker.upcallStub(inside, shape, Arena.global()), shape);
        } catch (ReflectiveOperationException impossible) {
            throw new LinkageError(impossible.getMessage(), impossible);
        }
    }

    @SuppressWarnings("unused") // reached through ROUND_TRIP
    private static void inside(MemorySegment held) {
        WORK.get().run();
    }

    /** Runs work on this thread. Meanwhile, closing the native segment's arena throws IllegalStateException. */
    static void holding(MemorySegment segment, Runnable work) {
        // An exception that left an upcall would end the JVM; the task keeps it instead.
        FutureTask<?> task = new FutureTask<>(work, null);
        WORK.set(task);
        try {
            ROUND_TRIP.invokeExact(segment);
        } catch (Throwable refused) {
            throw unchecked(refused);
        } finally {
            WORK.remove();
        }
        if (task.state() != Future.State.SUCCESS) {
            throw unchecked(task.exceptionNow());
        }
    }

    private static RuntimeException unchecked(Throwable failure) {
        if (failure instanceof Error error) {
            throw error;
        }
        return failure instanceof RuntimeException unchecked ? unchecked : new IllegalStateException(failure);
    }
}
