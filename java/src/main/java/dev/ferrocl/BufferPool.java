package dev.ferrocl;

import dev.ferrocl.internal.Recycler;
import dev.ferrocl.opencl.CLMem;
import java.time.Duration;
import java.util.concurrent.TimeUnit;

/**
 * Reuses the memory of short-lived buffers, which spares the driver allocating and freeing it each time.
 *
 * <pre>{@code
 * BufferPool pool = BufferPool.create(cl);
 * try (DeviceBuffer<float[]> sums = pool.buffer(ElementType.FLOAT, n)) {
 *     queue.launch(reduce, Range.of(n), input, sums);
 *     queue.read(sums, result);
 * }
 * }</pre>
 *
 * <p>Closing a buffer returns it. Its memory is lent again only once the commands enqueued before that have ended, on
 * all the context's queues. Spare memory goes back to the driver when there is more than the limit, when it has lain
 * idle, and when a call fails for lack of memory. Threads can share a pool, and closing the context closes it.
 */
public final class BufferPool implements AutoCloseable {
    private static final Duration DEFAULT_IDLE_TIME = Duration.ofSeconds(10);
    private static final int DEFAULT_SHARE_OF_MEMORY = 8;
    private static final int SIZES_PER_DOUBLING = 8;
    private static final long SMALLEST_STEP_BYTES = 256;

    private final Context context;
    private final Recycler recycler;
    private final long maxBufferBytes;

    private BufferPool(Context context, Recycler recycler) {
        this.context = context;
        this.recycler = recycler;
        maxBufferBytes = context.devices().stream()
                .mapToLong(Device::maxBufferBytes)
                .min()
                .orElseThrow();
    }

    /** A pool that keeps up to an eighth of the device's memory, for 10 seconds. */
    public static BufferPool create(Context context) {
        long memoryBytes = Checks.required("BufferPool.create", "context", context).devices().stream()
                .mapToLong(Device::globalMemoryBytes)
                .min()
                .orElseThrow();
        return create(context, memoryBytes / DEFAULT_SHARE_OF_MEMORY, DEFAULT_IDLE_TIME);
    }

    /** A pool that keeps up to {@code maxSpareBytes} of returned buffers, each for {@code idleTime}. */
    public static BufferPool create(Context context, long maxSpareBytes, Duration idleTime) {
        String call = "BufferPool.create";
        Checks.open(call, "context", context);
        Checks.atLeast(call, "maxSpareBytes", maxSpareBytes, 0);
        if (Checks.required(call, "idleTime", idleTime).isNegative()) {
            throw Checks.invalid(call, "idleTime", "must not be negative, but is " + idleTime);
        }
        long idleNanos = TimeUnit.NANOSECONDS.convert(idleTime);
        return new BufferPool(context, Recycler.open(call, context.state, maxSpareBytes, idleNanos));
    }

    /**
     * A buffer of so many elements, whose content is undefined until it is written. It never waits for the device. The
     * {@code cl_mem} behind it can be a little larger.
     */
    public <A> DeviceBuffer<A> buffer(ElementType<A> type, long length) {
        String call = "BufferPool.buffer";
        long sizeBytes = context.checkSize(call, type, length);
        if (!recycler.isOpen()) {
            throw new IllegalStateException(call + ": the pool has been closed");
        }
        return recycler.lend(
                call,
                roundUp(sizeBytes),
                address -> new DeviceBuffer<>(context, CLMem.borrow(context.handle, address), type, length),
                buffer -> buffer.state);
    }

    /** So that nearly equal requests share their memory. */
    private long roundUp(long sizeBytes) {
        long step = Math.max(SMALLEST_STEP_BYTES, Long.highestOneBit(sizeBytes) / SIZES_PER_DOUBLING);
        long rounded = (sizeBytes + step - 1) & -step;
        return rounded > maxBufferBytes ? sizeBytes : rounded;
    }

    /** The size of the returned buffers that it keeps. */
    public long spareBytes() {
        return recycler.spareBytes();
    }

    /** Gives all spare memory back to the driver now. */
    public void trim() {
        recycler.trim();
    }

    /** Gives all spare memory back. Buffers that are still open stay usable, and are released when they close. */
    @Override
    public void close() {
        recycler.close();
    }

    @Override
    public String toString() {
        return "BufferPool with " + spareBytes() + " spare bytes" + (recycler.isOpen() ? "" : " (closed)");
    }
}
