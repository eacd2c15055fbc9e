package dev.ferrocl.objects;

import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.testing.Expect;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.function.Executable;

/** One context for all the tests of a class. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
abstract class OnDevice {
    Context cl;
    CommandQueue queue;

    @BeforeAll
    void open() {
        cl = Context.create();
        queue = cl.queue();
    }

    @AfterAll
    void close() {
        queue.finish();
        cl.close();
    }

    static void invalid(Executable call, String... fragments) {
        Expect.refused(IllegalArgumentException.class, call, fragments);
    }

    static void closed(Executable call, String... fragments) {
        Expect.refused(IllegalStateException.class, call, fragments);
    }

    static Throwable failureOf(Future<?> future) {
        return assertThrows(ExecutionException.class, () -> future.get(30, TimeUnit.SECONDS))
                .getCause();
    }
}
