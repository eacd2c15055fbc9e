package dev.ferrocl.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.testing.Command;
import dev.ferrocl.testing.Published;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("published")
@Tag("slow")
class KotlinTest {
    @TempDir
    Path empty;

    @Test
    void theExampleRuns() throws IOException {
        Path example = Published.CHECKOUT.resolve("examples/kotlin/pi.main.kts");
        Command command = Published.kotlinScript(example, empty);
        // Naming a repository would turn off the default one, which has the coroutines. So it runs as it is, with
        // Ferrocl in the local repository.
        Files.copy(example, empty.resolve(example.getFileName()), StandardCopyOption.REPLACE_EXISTING);
        Path local = Files.createDirectories(empty.resolve(".m2/repository"));
        try (Stream<Path> files = Files.walk(Published.repository().resolve("dev"))) {
            for (Path file : files.toList()) {
                Files.copy(file, local.resolve(Published.repository().relativize(file)));
            }
        }
        command.run().assertSuccess().assertPrinted("pi is about 3.1416 on ");
    }

    @Test
    void theCompilerKnowsWhatMayBeNull(@TempDir Path sources) throws IOException {
        Path script = Files.writeString(sources.resolve("nulls.main.kts"), """
            @file:DependsOn("dev.ferrocl:ferrocl:%s")
            import dev.ferrocl.*
            fun rejected(cl: Context, source: String?) = cl.build(source)
            fun alsoRejected(cl: Context) = cl.handle().getCLMem(0).isValid
            fun accepted(cl: Context, kernel: Kernel) = cl.queue().launch(kernel, Range.of(1), null)
            """.formatted(Published.VERSION));
        Command.Result result = Published.kotlinScript(script, empty).run();
        result.assertPrinted("nulls.main.kts:4:").assertPrinted("nulls.main.kts:5:");
        assertEquals(
                2,
                result.output()
                        .lines()
                        .filter(line -> line.contains(": error: "))
                        .count(),
                result::output);
    }
}
