package dev.ferrocl.internal;

import static dev.ferrocl.testing.Expect.eventually;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;

class WordTest {
    @BeforeAll
    static void awaitTheFence() {
        assumeTrue(Bridge.prepareProcessFence(), "this system cannot fence other threads, so no bias is ever granted");
        eventually("biases can be granted", Bias::isAvailable);
    }

    private static Word usedOften(Word word) {
        IntStream.range(0, Bias.USES_BEFORE_GRANT).forEach(i -> word.getAndAdd(0));
        return word;
    }

    private static void increment(Word word, int how) {
        if (how % 2 == 0) {
            word.getAndAdd(1);
            return;
        }
        for (long seen = word.value(); !word.compareAndSet(seen, seen + 1); ) {
            seen = word.value();
        }
    }

    @Test
    void noUpdateIsLostWhileTheBiasIsRevoked() {
        for (int round = 0; round < 500; round++) {
            Word word = usedOften(new Word(new Bias(), 0));
            assertTrue(word.bias.isGranted());
            CompletableFuture<?> rival =
                    CompletableFuture.runAsync(() -> IntStream.range(0, 1000).forEach(i -> increment(word, i)));
            int expected = 1000;
            for (; !rival.isDone(); expected++) {
                increment(word, expected);
            }
            assertEquals(expected, word.value());
            assertTrue(word.bias.isRevoked());
        }
    }

    @Test
    void aWordThatAnotherThreadHasUsedIsNeverGrantedABias() {
        Word word = new Word(new Bias(), 0);
        CompletableFuture.runAsync(word::share).join();
        assertFalse(usedOften(word).bias.isGranted());
    }

    @Test
    void anotherThreadWaitsForAnOwnerThatIsInside() throws InterruptedException {
        Word word = usedOften(new Word(new Bias(), 0));
        assertTrue(word.bias.tryEnter());
        CompletableFuture<?> rival = CompletableFuture.runAsync(() -> word.getAndAdd(1));
        eventually("the bias is revoked", word.bias::isRevoked);
        Thread.sleep(50);
        assertEquals(0, word.value());

        word.bias.leave();
        rival.join();
        assertEquals(1, word.value());
    }
}
