package dev.ferrocl.segments;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Event;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.QueueState;
import dev.ferrocl.internal.Upkeep;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;

/** One read or write, in pieces that the queue's own checked transfers can take. */
final class Transfer {
    private static final long NATIVE_PIECE_BYTES = 1 << 30;
    private static final long HEAP_PIECE_BYTES = 16 << 20;
    private static final Executor HOLDERS =
            Executors.newCachedThreadPool(body -> Upkeep.daemon("ferrocl-segments", body));
    /** Never started. A segment that it may use is not confined. */
    private static final Thread STRANGER = Upkeep.daemon("ferrocl-stranger", () -> {});

    private interface Piece {
        void move(long offset, MemorySegment part);
    }

    private final Call call;
    private final CommandQueue queue;
    private final DeviceBuffer<?> buffer;
    private final long offset;
    private final MemorySegment segment;
    private final boolean reads;
    private final String parameter;

    Transfer(Call call, CommandQueue queue, DeviceBuffer<?> buffer, long offset, MemorySegment segment, boolean reads) {
        this.call = call;
        this.queue = queue;
        this.buffer = buffer;
        this.offset = offset;
        this.segment = segment;
        this.reads = reads;
        parameter = reads ? "target" : "data";
        checkWithin(
                call,
                queue,
                buffer,
                offset,
                elements(call, call.required(buffer, "buffer").type(), segment, parameter));
        if (reads && segment.isReadOnly()) {
            throw call.invalid(parameter, "is read-only");
        }
    }

    static long elements(Call call, ElementType<?> type, MemorySegment segment, String parameter) {
        if (!call.required(segment, parameter).scope().isAlive()) {
            throw new IllegalStateException(call.name + ": " + parameter + " belongs to an arena that has been closed");
        }
        if (!segment.isAccessibleBy(Thread.currentThread())) {
            throw call.invalid(parameter, "is confined to another thread");
        }
        if (segment.byteSize() % type.sizeBytes() != 0) {
            throw call.invalid(parameter, "has " + segment.byteSize() + " bytes, which are no whole " + type + "s");
        }
        return segment.byteSize() / type.sizeBytes();
    }

    static void checkWithin(Call call, CommandQueue queue, DeviceBuffer<?> buffer, long offset, long count) {
        call.required(queue, "queue");
        long length = call.required(buffer, "buffer").length();
        if (offset < 0 || count < 0 || count > length - offset) {
            throw call.invalid(
                    "buffer", "has " + length + " elements, so " + count + " from offset " + offset + " do not fit");
        }
    }

    void run() {
        if (segment.isNative()) {
            holding(() -> inPieces(NATIVE_PIECE_BYTES, this::moveNow));
        } else {
            inPieces(HEAP_PIECE_BYTES, this::moveThroughCopy);
        }
    }

    private void holding(Runnable work) {
        Liveness.holding(segment, () -> {
            try (Call pins = new Call(call.name)) {
                QueueState state = (QueueState) pins.pinAt(Kind.QUEUE, queue.address(), "queue");
                try {
                    work.run();
                } catch (RuntimeException | Error failure) {
                    // A context closed by another thread takes away the event of a command that is still running.
                    if (!state.context().isOpen()) {
                        state.finish();
                    }
                    throw failure;
                }
            }
        });
    }

    private void inPieces(long mostBytes, Piece piece) {
        long elementBytes = buffer.type().sizeBytes();
        long step = Math.max(1, mostBytes / elementBytes) * elementBytes;
        long done = 0;
        // An empty transfer is still a command, which checks the queue and waits for events.
        do {
            piece.move(offset + done / elementBytes, segment.asSlice(done, Math.min(step, segment.byteSize() - done)));
            done += step;
        } while (done < segment.byteSize());
    }

    private static ByteBuffer bytes(MemorySegment part) {
        return part.asByteBuffer().order(ByteOrder.nativeOrder());
    }

    private void moveNow(long at, MemorySegment part) {
        if (reads) {
            queue.read(buffer, at, bytes(part));
        } else {
            queue.write(buffer, at, bytes(part));
        }
    }

    private void moveThroughCopy(long at, MemorySegment part) {
        try (Arena arena = Arena.ofConfined()) {
            MemorySegment copy = arena.allocate(part.byteSize());
            if (!reads) {
                copy.copyFrom(part);
            }
            moveNow(at, copy);
            if (reads) {
                part.copyFrom(copy);
            }
        }
    }

    /** Returns once the commands are in the queue. Another thread holds the arena open until they have ended. */
    CompletableFuture<MemorySegment> start(Event[] after) {
        if (!segment.isNative() || !segment.isAccessibleBy(STRANGER)) {
            throw call.invalid(
                    parameter, "must be native memory that is not confined; allocate it with Arena.ofShared()");
        }
        CompletableFuture<Boolean> enqueued = new CompletableFuture<>();
        CompletableFuture<MemorySegment> ended = new CompletableFuture<>();
        HOLDERS.execute(() -> {
            try {
                holding(() -> enqueueAndWait(after, enqueued));
                ended.complete(segment);
            } catch (RuntimeException | Error failure) {
                enqueued.completeExceptionally(failure);
                ended.completeExceptionally(failure);
            }
        });
        join(enqueued);
        return ended;
    }

    private void enqueueAndWait(Event[] after, CompletableFuture<Boolean> enqueued) {
        List<CompletableFuture<?>> pieces = new ArrayList<>();
        try {
            inPieces(NATIVE_PIECE_BYTES, (at, part) -> pieces.add(moveLater(at, part, after)));
            enqueued.complete(true);
        } catch (RuntimeException | Error failure) {
            // The pieces before it still use the memory, but may be waiting for the caller.
            if (pieces.isEmpty()) {
                throw failure;
            }
            enqueued.completeExceptionally(failure);
        }
        join(CompletableFuture.allOf(pieces.toArray(CompletableFuture<?>[]::new)));
        join(enqueued);
    }

    private CompletableFuture<?> moveLater(long at, MemorySegment part, Event[] after) {
        if (reads) {
            return queue.readAsync(buffer, at, bytes(part), after);
        }
        try (Event written = queue.writeAsync(buffer, at, bytes(part), after)) {
            return written.future();
        }
    }

    private static void join(CompletableFuture<?> future) {
        try {
            future.join();
        } catch (CompletionException wrapper) {
            throw wrapper.getCause() instanceof RuntimeException cause ? cause : wrapper;
        }
    }
}
