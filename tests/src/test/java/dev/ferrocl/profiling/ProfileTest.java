package dev.ferrocl.profiling;

import static dev.ferrocl.testing.Expect.refused;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Event;
import dev.ferrocl.Kernel;
import dev.ferrocl.Profile;
import dev.ferrocl.Range;
import dev.ferrocl.UserEvent;
import dev.ferrocl.profiling.Trace.Slice;
import dev.ferrocl.testing.ChildJvm;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProfileTest {
    private static final String TWICE = "kernel void twice(global int *x) { x[get_global_id(0)] *= 2; }";

    @TempDir
    Path folder;

    private Trace trace(Profile profile) throws IOException {
        profile.writeTrace(folder.resolve("a trace.json"));
        return Trace.read(folder.resolve("a trace.json"));
    }

    private static void assertHas(String text, String pattern) {
        assertTrue(text.lines().anyMatch(line -> line.matches(pattern)), () -> pattern + " in\n" + text);
    }

    @Test
    void recordsKernelsAndTransfersOnATrackPerQueue() throws IOException {
        try (Profile profile = Profile.start();
                Context cl = Context.create()) {
            Kernel twice = cl.build(TWICE).kernel("twice");
            DeviceBuffer<int[]> x = cl.buffer(ElementType.INT, 3);
            DeviceBuffer<int[]> y = cl.buffer(ElementType.INT, 3);
            CommandQueue other = cl.newQueue();
            cl.queue().write(x, new int[] {1, 2, 3});
            cl.queue().launch(twice, Range.of(3), x);
            cl.queue().launch(twice.bind(Range.of(3), x));
            Event third = cl.queue().launchAsync(twice, Range.of(3), x);
            other.waitFor(third);
            other.copy(x, y);
            assertArrayEquals(new int[] {8, 16, 24}, other.read(y));

            Trace trace = trace(profile);
            List<Slice> first = trace.on("default queue");
            assertEquals(
                    List.of("write", "twice", "twice", "twice"),
                    first.stream().map(Slice::name).toList());
            assertEquals(
                    List.of("copy", "read"),
                    trace.on("queue 1").stream().map(Slice::category).toList());
            assertEquals(cl.device().name(), first.get(0).process());
            assertEquals(12, trace.only("read").bytes());
            assertEquals(
                    third.duration().toNanos(),
                    first.get(3).end() - first.get(3).start());
            assertTrue(first.get(3).end() <= trace.only("copy").start());
            assertHas(profile.summary(), "twice +kernel +3 .*");
            assertHas(profile.summary(), "read +read +1 .*");
        }
    }

    @Test
    void namesStayText() throws IOException {
        String name = "\"},{\\ \n\t\0 é 日本 \uD83D\uDE00 </script>";
        try (Profile profile = Profile.start();
                Context cl = Context.create()) {
            profile.name(cl.queue(), name);
            cl.queue().fill(cl.buffer(ElementType.INT, 4), 1);
            profile.section(name + "\uD83D").close();
            Trace trace = trace(profile);
            assertEquals(name, trace.only("fill").track());
            assertEquals("Host", trace.only(name + "\uFFFD").process());
        }
    }

    @Test
    void sectionsNestOrElseGetAnotherLane() throws IOException {
        try (Profile profile = Profile.start()) {
            Profile.Section outer = profile.section("outer");
            profile.section("inner").close();
            Profile.Section crossing = profile.section("crossing");
            outer.close();
            outer.close();
            crossing.close();
            Trace trace = trace(profile);
            assertEquals(trace.only("outer").track(), trace.only("inner").track());
            assertNotEquals(trace.only("outer").track(), trace.only("crossing").track());
        }
    }

    @Test
    void deviceTimesAreOnTheHostsClock() throws IOException {
        try (Profile profile = Profile.start();
                Context cl = Context.create()) {
            DeviceBuffer<int[]> x = cl.buffer(ElementType.INT, 4);
            try (Profile.Section unused = profile.section("frame")) {
                cl.queue().fill(x, 1);
                cl.queue().finish();
            }
            Trace trace = trace(profile);
            long lead = trace.only("fill").start() - trace.only("frame").start();
            assertTrue(lead >= 0 && lead < 60_000_000_000L, () -> "the fill starts " + lead + " ns into its frame");
        }
    }

    @Test
    void outlastsItsContextAndStopsWhenClosed() {
        Profile profile = Profile.start();
        try (profile;
                Context cl = Context.create()) {
            DeviceBuffer<int[]> x = cl.buffer(ElementType.INT, 1 << 20);
            cl.queue().fill(x, 0);
            profile.reset();
            cl.queue().fill(x, 1);
            profile.close();
            cl.queue().fill(x, 2);
        }
        assertHas(profile.summary(), "fill +fill +1 .*");
    }

    @Test
    void doesNotWaitForAUserEvent() {
        try (Profile profile = Profile.start();
                Context cl = Context.create()) {
            UserEvent gate = cl.userEvent();
            cl.queue().writeAsync(cl.buffer(ElementType.INT, 1), 0, new int[] {1}, gate);
            assertHas(profile.summary(), "1 command: had not ended");
            gate.close();
            assertHas(profile.summary(), "1 command: failed");
        }
    }

    @Test
    void saysWhyItIsEmptyAndWhyAFileCannotBeWritten() throws IOException {
        try (Context cl = Context.create();
                Profile late = Profile.start()) {
            cl.queue().fill(cl.buffer(ElementType.INT, 1), 0);
            assertHas(late.summary(), ".*contexts that are created after it starts.*");
            refused(UncheckedIOException.class, () -> late.writeTrace(folder), "Profile.writeTrace", folder.toString());
            assertEquals(List.of(), trace(late).slices());
        }
    }

    @Test
    void keepsOnlyTheLatestSpans() throws IOException {
        try (Profile profile = Profile.start();
                Context cl = Context.create()) {
            cl.queue().fill(cl.buffer(ElementType.INT, 1), 0);
            cl.queue().finish();
            for (int i = 0; i < 200_000; i++) {
                profile.section("s").close();
            }
            assertHas(profile.summary(), "fill +fill +1 .*");
            assertHas(profile.summary(), "1 command: in the table, but too old for the trace");
        }
    }

    /** Knows nothing of profiles, closes nothing, and exits straight after its last wait. */
    static final class Unchanged {
        public static void main(String[] arguments) {
            Context cl = Context.create();
            Kernel twice = cl.build(TWICE).kernel("twice");
            DeviceBuffer<int[]> x = cl.buffer(new int[] {1, 2, 3});
            cl.queue().read(x);
            for (int i = 0; i < 5; i++) {
                cl.queue().launch(twice, Range.of(3), x);
            }
            cl.queue().finish();
            System.exit(0);
        }

        private Unchanged() {}
    }

    @Test
    void aPropertyProfilesAnUnchangedProgram() throws IOException {
        Path file = folder.resolve("run 1.json");
        String printed = ChildJvm.of(Unchanged.class)
                .property("ferrocl.profile", file)
                .flags("-Duser.language=de", "-Duser.country=DE")
                .run()
                .assertSuccess()
                .stderr();
        assertHas(printed, "twice +kernel +5 +\\d+\\.\\d{3} .*");
        assertEquals(5, Trace.read(file).named("twice").size());
    }

    @Test
    void aBadPropertyFailsBeforeTheRun() {
        ChildJvm.of(Unchanged.class)
                .property("ferrocl.profile", folder.resolve("missing/trace.json"))
                .run()
                .assertPrinted("ferrocl.profile must name a file in an existing folder");
    }
}
