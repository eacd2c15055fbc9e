package dev.ferrocl.internal;

import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;

/** One daemon thread for what no caller waits for. It runs no user code, and ends when it has nothing to do. */
public final class Upkeep {
    private static final long LONGEST_PAUSE_MILLIS = 200;
    private static final ReentrantLock WORKING = new ReentrantLock();
    private static final ScheduledThreadPoolExecutor EXECUTOR =
            new ScheduledThreadPoolExecutor(1, worker -> daemon("ferrocl-upkeep", () -> runUntilExit(worker)));

    private static volatile boolean exiting;

    static {
        EXECUTOR.setKeepAliveTime(1, TimeUnit.SECONDS);
        EXECUTOR.allowCoreThreadTimeOut(true);
    }

    private Upkeep() {}

    /** A daemon thread that inherits nothing from whichever thread happened to need it. */
    public static Thread daemon(String name, Runnable body) {
        Thread thread = new Thread(null, body, name, 0, false);
        thread.setDaemon(true);
        thread.setContextClassLoader(Upkeep.class.getClassLoader());
        return thread;
    }

    /** Runs the action once the condition holds, testing it less and less often. */
    public static void when(BooleanSupplier condition, Runnable action) {
        when(condition, action, 1);
    }

    private static void when(BooleanSupplier condition, Runnable action, long pauseMillis) {
        after(pauseMillis, () -> {
            if (condition.getAsBoolean()) {
                action.run();
            } else {
                when(condition, action, Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS));
            }
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // run reports its own failures
    public static void after(long delayMillis, Runnable chore) {
        EXECUTOR.schedule(() -> run(chore), delayMillis, TimeUnit.MILLISECONDS);
    }

    private static void run(Runnable chore) {
        WORKING.lock();
        try {
            if (!exiting) {
                chore.run();
            }
        } catch (RuntimeException | Error failure) {
            Errors.reportUncaught(failure);
        } finally {
            WORKING.unlock();
        }
    }

    /** The hook is there only while the thread is, since it keeps our class loader alive. */
    private static void runUntilExit(Runnable worker) {
        Thread hook = daemon("ferrocl-exit", Upkeep::stop);
        try {
            Runtime.getRuntime().addShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            exiting = true;
        }
        worker.run();
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            exiting = true;
        }
    }

    /** Keeps this thread out of a driver whose exit handlers are about to run. */
    private static void stop() {
        exiting = true;
        try {
            if (WORKING.tryLock(1, TimeUnit.SECONDS)) {
                WORKING.unlock();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
