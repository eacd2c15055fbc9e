package dev.ferrocl.testing;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.time.Duration;
import org.junit.jupiter.api.Test;

class ChildJvmTest {
    static final class Echo {
        public static void main(String[] args) {
            System.out.print(args[0] + System.getProperty("flag") + System.getenv("VARIABLE"));
            System.exit(3);
        }
    }

    static final class Hang {
        public static void main(String[] args) throws InterruptedException {
            Thread.sleep(Long.MAX_VALUE);
        }
    }

    @Test
    void passesSettingsInAndResultsOut() {
        Command.Result result = ChildJvm.of(Echo.class, "a b")
                .property("flag", "c")
                .env("VARIABLE", "d")
                .run();
        assertEquals(new Command.Result(3, "a bcd", ""), result);
    }

    @Test
    void aHangFailsTheTest() {
        ChildJvm child = ChildJvm.of(Hang.class).timeout(Duration.ofMillis(300));
        assertTrue(assertThrows(AssertionError.class, child::run).getMessage().contains("still running"));
    }

    @Test
    void aJniWarningFailsTheTest() {
        ChildJvm child = ChildJvm.of(Echo.class, "WARNING in native method: ");
        assertThrows(AssertionError.class, child::run);
    }
}
