package dev.ferrocl.profiling;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.ferrocl.Profile;
import dev.ferrocl.profiling.Trace.Slice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.Size;

class TracePropertiesTest {
    @Property(tries = 100, seed = "5")
    void anySectionsComeBackByNameAndNeverCrossOnATrack(@ForAll @Size(max = 30) List<String> texts, @ForAll long seed)
            throws IOException {
        List<String> names =
                texts.stream().filter(UTF_8.newEncoder()::canEncode).toList();
        List<Slice> slices = record(names, new Random(seed)).slices();

        assertEquals(
                names.stream().sorted().toList(),
                slices.stream().map(Slice::name).sorted().toList());
        for (Slice a : slices) {
            for (Slice b : slices) {
                boolean crosses = a.start() < b.start() && b.start() < a.end() && a.end() < b.end();
                assertFalse(crosses && a.track().equals(b.track()), () -> a + " crosses " + b);
            }
        }
    }

    private static Trace record(List<String> names, Random random) throws IOException {
        Path file = Files.createTempFile("trace", ".json");
        try (Profile profile = Profile.start()) {
            List<Profile.Section> open = new ArrayList<>();
            for (String name : names) {
                open.add(profile.section(name));
                if (random.nextBoolean()) {
                    open.remove(random.nextInt(open.size())).close();
                }
            }
            open.forEach(Profile.Section::close);
            profile.writeTrace(file);
            return Trace.read(file);
        } finally {
            Files.delete(file);
        }
    }
}
