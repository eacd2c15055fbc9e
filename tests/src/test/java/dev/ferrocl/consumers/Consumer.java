package dev.ferrocl.consumers;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import dev.ferrocl.testing.Published;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.stream.Stream;

/** A copy of tests/consumers outside the checkout. */
record Consumer(Path folder) {
    static final String MAIN_SOURCE = "src/main/java/consumer/Main.java";
    static final String EXPECTED = "squares 1 4 9 16, status 0\n";

    static Consumer copyInto(Path temp) throws IOException {
        Path original = Published.CHECKOUT.resolve("tests/consumers");
        Path copy = temp.resolve("my project");
        try (Stream<Path> files = Files.walk(original)) {
            for (Path file : files.toList()) {
                Files.copy(file, copy.resolve(original.relativize(file)));
            }
        }
        return new Consumer(copy);
    }

    static Path jdk(String name) {
        return name.equals("25") ? ChildJvm.jdk25() : ChildJvm.jdk17();
    }

    /** The right answer, and not a word besides. */
    static void assertSilentSuccess(Command command) {
        assertEquals(new Command.Result(0, EXPECTED, ""), command.run());
    }

    Command command(Object... words) {
        return Command.of(words)
                .in(folder)
                .env("CLASSPATH", null)
                .env("JAVA_TOOL_OPTIONS", null)
                .timeout(Duration.ofMinutes(15));
    }

    Command tool(Path jdk, String name, Object... arguments) {
        return command(Stream.concat(Stream.of(jdk.resolve("bin").resolve(name)), Stream.of(arguments))
                .toArray());
    }
}
