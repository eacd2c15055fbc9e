package dev.ferrocl.internal;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** Delivers fired callbacks: on the calling thread as its call returns, or in order on a daemon thread. */
public final class Callbacks {
    private static final int IDLE_MILLIS = 1000;
    /** A callback that takes longer is taken to be blocked, and a new thread carries on with those behind it. */
    private static final long BLOCKED_MILLIS = 500;

    private static final long DRAIN_PATIENCE_SECONDS = 10;
    private static final AtomicReference<@Nullable Thread> DELIVERER = new AtomicReference<>();
    private static final AtomicLong STEPS = new AtomicLong();
    private static final AtomicBoolean WATCHING = new AtomicBoolean();

    /** Threads that were replaced in the middle of a slow callback. Each ends when its callback returns. */
    private static final Set<Thread> REPLACED = ConcurrentHashMap.newKeySet();

    private Callbacks() {}

    /** Deletes the spare GlobalRef, and returns how many the native side still holds. */
    public static long held() {
        CallbackSlot.closeSpare();
        return Bridge.heldCallbacks();
    }

    static boolean wasCollected(long result) {
        return result >>> 32 != 0;
    }

    /** For callers that must not run the program's code. */
    static int statusAfterQueueing(long result) {
        if (wasCollected(result)) {
            Bridge.queueCollectedCallback();
        }
        return (int) result;
    }

    /** The callback that fired inside this thread's call, unless another is running here: a chain must not recurse. */
    static @Nullable Registration takeCollected(Scratch thread) {
        if (thread.delivering == null) {
            return taken(Bridge.collectedCallback());
        }
        Bridge.queueCollectedCallback();
        return null;
    }

    private static @Nullable Registration taken(@Nullable CallbackSlot fired) {
        return fired == null ? null : fired.take();
    }

    @SuppressWarnings("ReferenceEquality") // a resource equals only itself
    static boolean isRunningFor(Resource resource) {
        Registration running = Scratch.current().delivering;
        return running != null && running.subject() == resource;
    }

    static void deliver(Registration registration, Scratch thread) {
        Registration outer = thread.delivering;
        thread.delivering = registration;
        try {
            registration.deliver();
        } catch (Throwable failure) {
            Errors.reportUncaught(failure);
        } finally {
            thread.delivering = outer;
            registration.finish();
        }
    }

    /** Called after each new slot. */
    static void expectMore() {
        if (DELIVERER.get() == null) {
            replaceDeliverer(null);
        }
    }

    private static void replaceDeliverer(@Nullable Thread old) {
        Thread thread = Upkeep.daemon("ferrocl-callbacks", Callbacks::deliverQueued);
        if (DELIVERER.compareAndSet(old, thread)) {
            try {
                thread.start();
            } catch (OutOfMemoryError noThread) {
                DELIVERER.set(old);
                throw noThread;
            }
        }
    }

    private static void deliverQueued() {
        Thread self = Thread.currentThread();
        while (DELIVERER.get() == self) {
            long activity = CallbackSlot.activity();
            if (!deliverNext()
                    && CallbackSlot.activity() == activity
                    && held() == 0
                    && DELIVERER.compareAndSet(self, null)
                    && held() != 0) {
                // A registration slipped in, and may have seen this thread still in office.
                expectMore();
            }
        }
    }

    /** A method of its own, so that no frame keeps the last callback reachable while waiting for the next. */
    private static boolean deliverNext() {
        Registration fired = taken(Bridge.nextQueuedCallback(IDLE_MILLIS));
        if (fired == null) {
            return false;
        }
        // Odd while the thread in office is in a callback.
        long step = STEPS.updateAndGet(steps -> (steps + 1) | 1);
        if (!WATCHING.get() && WATCHING.compareAndSet(false, true)) {
            watch(step);
        }
        deliver(fired, Scratch.current());
        STEPS.compareAndSet(step, step + 1);
        Thread.interrupted();
        return true;
    }

    private static void watch(long lastStep) {
        Upkeep.after(BLOCKED_MILLIS, () -> {
            Thread deliverer = DELIVERER.get();
            if (STEPS.compareAndSet(lastStep, lastStep + 1)) {
                if (deliverer != null) {
                    forgetEnded();
                    REPLACED.add(deliverer);
                }
                replaceDeliverer(deliverer);
            }
            WATCHING.set(false);
            long step = STEPS.get();
            if ((step & 1) != 0 && WATCHING.compareAndSet(false, true)) {
                watch(step);
            }
        });
    }

    private static void forgetEnded() {
        REPLACED.removeIf(thread -> !thread.isAlive());
    }

    private static boolean anyUnfinished() {
        forgetEnded();
        return Bridge.undeliveredCallbacks() > 0 || !REPLACED.isEmpty();
    }

    /** Waits for the callbacks that have fired, but not for ever on one that is blocked. */
    public static void drain() {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(DRAIN_PATIENCE_SECONDS);
        while (Scratch.current().delivering == null && anyUnfinished() && System.nanoTime() < deadline) {
            LockSupport.parkNanos(100_000);
        }
    }
}
