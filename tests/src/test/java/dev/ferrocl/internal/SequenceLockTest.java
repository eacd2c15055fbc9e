package dev.ferrocl.internal;

import static dev.ferrocl.testing.Expect.eventually;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class SequenceLockTest {
    private int guarded;

    @BeforeAll
    static void awaitTheFence() {
        assumeTrue(Bridge.prepareProcessFence(), "this system cannot fence other threads, so no lock is ever biased");
        eventually("locks can be biased", Bias::isAvailable);
    }

    private static SequenceLock biasedToThisThread() {
        SequenceLock lock = new SequenceLock();
        for (int i = 0; i <= Bias.USES_BEFORE_GRANT; i++) {
            lock.lock();
            lock.unlock();
        }
        assertTrue(lock.isBiased());
        return lock;
    }

    private void increment(SequenceLock lock) {
        lock.lock();
        int before = guarded;
        Thread.onSpinWait();
        guarded = before + 1;
        lock.unlock();
    }

    @Test
    void noUpdateIsLostWhileTheBiasIsRevoked() {
        int expected = 0;
        for (int round = 0; round < 300; round++) {
            SequenceLock lock = biasedToThisThread();
            CompletableFuture<?> rival =
                    CompletableFuture.runAsync(() -> IntStream.range(0, 100).forEach(i -> increment(lock)));
            for (expected += 100; !rival.isDone(); expected++) {
                increment(lock);
            }
            assertEquals(expected, guarded);
        }
    }

    @Test
    void anotherThreadSeesABiasedHolderAndWaitsForIt() throws InterruptedException {
        SequenceLock lock = biasedToThisThread();
        lock.lock();
        BooleanSupplier left = CompletableFuture.supplyAsync(lock::holderLeft).join();
        CompletableFuture<?> rival = CompletableFuture.runAsync(() -> increment(lock));
        Thread.sleep(50);
        assertFalse(left.getAsBoolean());
        assertEquals(0, guarded);

        lock.unlock();
        rival.join();
        assertTrue(left.getAsBoolean());
        assertNull(lock.holderLeft());
    }
}
