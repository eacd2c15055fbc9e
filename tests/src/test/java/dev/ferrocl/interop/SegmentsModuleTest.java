package dev.ferrocl.interop;

import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import dev.ferrocl.testing.Published;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Tag("published")
class SegmentsModuleTest {
    @Test
    void thePublishedJarsWorkOnTheModulePath(@TempDir Path folder) throws IOException {
        Path program = Files.writeString(folder.resolve("Main.java"), """
            import dev.ferrocl.*;
            import dev.ferrocl.segments.*;
            import java.lang.foreign.*;

            class Main {
                public static void main(String[] arguments) {
                    try (Context cl = Context.create(); Arena arena = Arena.ofConfined()) {
                        var x = Segments.buffer(cl, ElementType.INT, arena.allocateFrom(ValueLayout.JAVA_INT, 4, 5));
                        try (var mapped = Segments.map(cl.queue(), x, Access.READ)) {
                            System.out.println("second is " + mapped.segment().get(ValueLayout.JAVA_INT, 4));
                        }
                    }
                }
            }
            """);
        Command.of(
                        ChildJvm.jdk25().resolve("bin/java"),
                        "--illegal-native-access=deny",
                        "--enable-native-access=dev.ferrocl,dev.ferrocl.segments",
                        "--module-path=" + Published.jar() + File.pathSeparator
                                + Published.file("ferrocl-segments", ".jar"),
                        "--add-modules=dev.ferrocl.segments",
                        program)
                .run()
                .assertSuccess()
                .assertPrinted("second is 5");
    }
}
