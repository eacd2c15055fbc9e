package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.EventState;
import dev.ferrocl.internal.Upkeep;
import dev.ferrocl.internal.VirtualThreads;
import dev.ferrocl.opencl.OpenCLException;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The future of an event. A callback costs a GPU tens of microseconds, so a thread that just joins waits in the driver
 * instead. The callback is registered when a stage or another kind of wait needs it, or else after a millisecond, since
 * {@link CompletableFuture#allOf} gives no sign.
 */
final class EventFuture<T> extends CompletableFuture<T> {
    @SuppressWarnings("NullAway") // the only value of Void
    static final Supplier<Void> NOTHING = () -> null;

    private static final Executor POOL = Executors.newCachedThreadPool(work -> Upkeep.daemon("ferrocl-future", work));
    private static final Queue<EventFuture<?>> UNWATCHED = new ConcurrentLinkedQueue<>();
    private static final AtomicBoolean SWEEP_DUE = new AtomicBoolean();

    private final Context context;
    private final EventState event;
    private final @Nullable Executor executor;
    private final Supplier<T> result;
    /** Whoever sets this takes over the pin on the event, and the duty to complete the future. */
    private final AtomicBoolean claimed = new AtomicBoolean();

    private EventFuture(Event source, @Nullable Executor executor, Supplier<T> result) {
        context = source.context;
        event = (EventState) source.state;
        this.executor = executor;
        this.result = result;
    }

    /** {@code result} runs once the event has completed, even if the future was cancelled. */
    static <T> CompletableFuture<T> of(Event source, @Nullable Executor executor, Supplier<T> result) {
        EventFuture<T> future = new EventFuture<>(source, executor, result);
        source.pinned("future", event -> {
            event.pinAgain();
            return CL_SUCCESS;
        });
        if (executor != null || future.event.runsInFlush()) {
            future.watch();
        } else {
            UNWATCHED.add(future);
            if (!SWEEP_DUE.get() && SWEEP_DUE.compareAndSet(false, true)) {
                Upkeep.after(1, EventFuture::sweep);
            }
        }
        return future;
    }

    static <T> T joinUnwrapped(CompletableFuture<T> future) {
        try {
            return future.join();
        } catch (CompletionException failure) {
            throw failure.getCause() instanceof OpenCLException cause
                    ? new OpenCLException(String.valueOf(cause.getMessage()), cause.errorCode())
                    : failure;
        }
    }

    private static void sweep() {
        SWEEP_DUE.set(false);
        // Those added meanwhile are about to be joined, and have a sweep of their own.
        for (int left = UNWATCHED.size(); left > 0; left--) {
            UNWATCHED.remove().watch();
        }
    }

    private void watch() {
        if (!claimed.get() && claimed.compareAndSet(false, true)) {
            try {
                Errors.check("future", event.whenEnded(this::dispatch));
                // A join needs no flush of ours, which costs a GPU microseconds.
                event.flushQueue();
            } catch (RuntimeException failure) {
                POOL.execute(() -> completeExceptionally(failure));
            } finally {
                event.unpin();
            }
        }
    }

    private void dispatch(int status) {
        try {
            (executor == null ? POOL : executor).execute(() -> finish(status));
        } catch (RuntimeException rejected) {
            POOL.execute(() -> completeExceptionally(rejected));
        }
    }

    private void finish(int status) {
        try {
            context.waited();
            Event.throwIfFailed(status);
            complete(result.get());
        } catch (RuntimeException | Error failure) {
            completeExceptionally(failure);
        }
    }

    @Override
    public T join() {
        if (!super.isDone() && !VirtualThreads.isCurrent() && claimed.compareAndSet(false, true)) {
            int status;
            try {
                status = event.await();
            } finally {
                event.unpin();
            }
            finish(status);
        }
        watch();
        return super.join();
    }

    @Override
    public T get() throws InterruptedException, ExecutionException {
        watch();
        return super.get();
    }

    @Override
    public T get(long timeout, TimeUnit unit) throws InterruptedException, ExecutionException, TimeoutException {
        watch();
        return super.get(timeout, unit);
    }

    @Override
    public <U> CompletableFuture<U> newIncompleteFuture() {
        watch();
        return new CompletableFuture<>();
    }
}
