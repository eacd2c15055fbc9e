package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_ALLOCATION_FAILURE;
import static dev.ferrocl.internal.Constants.CL_MEM_READ_WRITE;
import static dev.ferrocl.internal.Constants.CL_MEM_REFERENCE_COUNT;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_HOST_MEMORY;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_RESOURCES;

import dev.ferrocl.opencl.OpenCLException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The memory behind a buffer pool. It owns one driver reference to each buffer, and each loan is a new {@link MemState}
 * with another. So a loan ends as any object does, after its last call, mapping and recording, and stays closed.
 */
public final class Recycler {
    private static final Set<Recycler> OPEN = ConcurrentHashMap.newKeySet();

    private final ContextState context;
    private final long idleNanos;
    private final Spares spares;
    private final AtomicBoolean sweepDue = new AtomicBoolean();
    private volatile boolean closed;

    private Recycler(ContextState context, long limitBytes, long idleNanos) {
        this.context = context;
        this.idleNanos = idleNanos;
        // Idle buffers are released on another thread, which such a driver cannot take.
        spares = new Spares(context, Quirk.SYNCHRONOUS.affects(context) ? 0 : limitBytes);
    }

    public static Recycler open(String name, Resource context, long limitBytes, long idleNanos) {
        try (Call call = new Call(name)) {
            ContextState pinned = call.pin(context, "context").context();
            // Or a closed queue would drop out of sight with its commands still running.
            pinned.outliveCommands();
            Recycler recycler = new Recycler(pinned, limitBytes, idleNanos);
            OPEN.add(recycler);
            return recycler;
        }
    }

    static void closeAllIn(ContextState context) {
        OPEN.stream().filter(recycler -> recycler.context == context).forEach(Recycler::close);
    }

    private static boolean isShortage(int status) {
        return status == CL_MEM_OBJECT_ALLOCATION_FAILURE
                || status == CL_OUT_OF_RESOURCES
                || status == CL_OUT_OF_HOST_MEMORY;
    }

    /** Some drivers allocate at a buffer's first use, so any call can be the one that finds memory short. */
    static void noteError(int status) {
        if (isShortage(status)) {
            OPEN.forEach(Recycler::trim);
        }
    }

    /** Tries once more if memory was short and the pools, which the error has emptied, held some. */
    public static <T> T allocating(Supplier<T> allocate) {
        boolean anySpare = !OPEN.isEmpty() && OPEN.stream().anyMatch(recycler -> recycler.spareBytes() > 0);
        try {
            return allocate.get();
        } catch (OpenCLException failure) {
            if (anySpare && isShortage(failure.errorCode())) {
                return allocate.get();
            }
            throw failure;
        }
    }

    /** Lends a buffer of exactly this size. {@code borrow} makes the object that has the loan's reference. */
    public <T> T lend(String name, long sizeBytes, LongFunction<T> borrow, Function<T, Resource> stateOf) {
        Resource spare = takeSpare(sizeBytes);
        Resource memory = spare != null ? spare : allocating(() -> create(name, sizeBytes));
        boolean lent = false;
        try {
            T borrower = borrow.apply(memory.address);
            MemState loan = (MemState) stateOf.apply(borrower);
            lent = loan.pin();
            if (lent) {
                loan.afterDestroy(() -> takeBack(memory, sizeBytes, loan));
                loan.unpin();
            }
            return borrower;
        } finally {
            if (!lent) {
                memory.close();
            }
        }
    }

    private @Nullable Resource takeSpare(long sizeBytes) {
        for (Spares.Spare spare = spares.take(sizeBytes); spare != null; spare = spares.take(sizeBytes)) {
            if (!spare.wasExposed() || isOursAlone(spare.memory())) {
                return spare.memory();
            }
            spare.memory().close();
        }
        return null;
    }

    private static boolean isOursAlone(Resource memory) {
        try {
            return Info.of(memory, CL_MEM_REFERENCE_COUNT).number() == 1;
        } catch (OpenCLException unknown) {
            return false;
        }
    }

    private Resource create(String name, long sizeBytes) {
        try (Call call = new Call(name)) {
            call.pin(context, "the context");
            long errcode = call.slot();
            long function = call.function(Entries.clCreateBuffer);
            long address = Native.clCreateBuffer(function, context.address, CL_MEM_READ_WRITE, sizeBytes, 0, errcode);
            Errors.check(name, address == 0 && call.intAt(errcode) == 0 ? CL_OUT_OF_RESOURCES : call.intAt(errcode));
            return new Resource(Kind.MEM, address, context);
        }
    }

    private void takeBack(Resource memory, long sizeBytes, MemState loan) {
        if (closed || loan.backsAnother()) {
            memory.close();
            return;
        }
        if (loan.wasExposed()) {
            // Other libraries enqueue without our knowing.
            context.queues.forEach(QueueState::markBusy);
        }
        spares.add(new Spares.Spare(memory, sizeBytes, loan.wasExposed(), System.nanoTime()));
        if (closed) {
            trim();
        } else {
            sweepLater();
        }
    }

    private void sweepLater() {
        if (!sweepDue.get() && spareBytes() > 0 && sweepDue.compareAndSet(false, true)) {
            // Often enough that a closed pool keeps the upkeep thread for no more than a second.
            long pauseMillis = Math.min(1000, TimeUnit.NANOSECONDS.toMillis(idleNanos) / 2 + 1);
            Upkeep.after(pauseMillis, () -> {
                spares.dropIdleFor(idleNanos);
                sweepDue.set(false);
                sweepLater();
            });
        }
    }

    public long spareBytes() {
        return spares.sizeBytes();
    }

    public boolean isOpen() {
        return !closed;
    }

    public void trim() {
        spares.dropAll();
    }

    public void close() {
        closed = true;
        OPEN.remove(this);
        trim();
    }
}
