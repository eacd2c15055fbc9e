package dev.ferrocl;

import dev.ferrocl.internal.Upkeep;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.jspecify.annotations.Nullable;

/**
 * Records the kernels and transfers of the contexts that are created while it is open, as the devices timed them.
 *
 * <pre>{@code
 * try (Profile profile = Profile.start(); Context cl = Context.create()) {
 *     simulate(cl);
 *     profile.writeTrace(Path.of("trace.json"));     // for ui.perfetto.dev
 *     System.out.print(profile.summary());
 * }
 * }</pre>
 *
 * <p>With {@code -Dferrocl.profile=trace.json} an unchanged program does both as it exits. Threads can share a profile.
 */
public final class Profile implements AutoCloseable {
    private static final String PROPERTY = "ferrocl.profile";
    private static final List<Profile> OPEN = new CopyOnWriteArrayList<>();

    private static boolean propertyRead;

    final Timeline timeline = new Timeline();
    final PendingCommands pending = new PendingCommands(timeline);

    private Profile() {}

    /** Starts recording. Call it before creating a context, since only a new queue can be told to time its commands. */
    public static Profile start() {
        Profile profile = new Profile();
        OPEN.add(profile);
        return profile;
    }

    /** The recorder for a new context, or null if no profile is open. */
    static @Nullable Recorder recorder() {
        obeyProperty();
        List<Profile> profiles = List.copyOf(OPEN);
        return profiles.isEmpty() ? null : new Recording(profiles);
    }

    /** Passes one context's commands to the profiles that were open when it was made. */
    private record Recording(List<Profile> profiles) implements Recorder {
        @Override
        public void record(CommandQueue queue, Activity activity, String label, long sizeBytes, Event event) {
            try (event) {
                List<Profile> open = profiles.stream().filter(OPEN::contains).toList();
                if (open.isEmpty()) {
                    queue.context().recorder = null;
                } else if (activity != Activity.SYNCHRONIZE) {
                    open.forEach(profile -> profile.pending.add(queue, activity, label, sizeBytes, event));
                }
            }
        }

        @Override
        public void waited() {
            profiles.forEach(profile -> profile.pending.collectOldest());
        }
    }

    /** Starts the profile that the system property asks for, once. */
    static synchronized void obeyProperty() {
        String name = propertyRead ? null : System.getProperty(PROPERTY);
        if (name != null) {
            Path file = Path.of(name.isEmpty() ? "ferrocl-trace.json" : name).toAbsolutePath();
            Path folder = file.getParent();
            // Better now than after the run that was to be measured.
            if (folder == null || !Files.isDirectory(folder) || Files.isDirectory(file)) {
                throw new IllegalArgumentException(
                        PROPERTY + " must name a file in an existing folder, but is " + file);
            }
            Profile profile = start();
            Runtime.getRuntime().addShutdownHook(Upkeep.daemon("ferrocl-profile", () -> profile.reportAtExit(file)));
        }
        propertyRead = true;
    }

    /** Asks the driver nothing, as it may be shutting down. Each wait of the program's has collected its commands. */
    private void reportAtExit(Path file) {
        System.err.print(ProfileSummary.of(timeline.snapshot(pending.count())));
        try {
            write(file);
            System.err.println("The timeline is in " + file + "; ui.perfetto.dev opens it.");
        } catch (UncheckedIOException failure) {
            System.err.println(failure.getMessage());
        }
    }

    /** A stretch of the host's time, which ends when it is closed. */
    public interface Section extends AutoCloseable {
        @Override
        void close();
    }

    /** Shows what this thread does until the section is closed, such as one frame, beside the queues' tracks. */
    public Section section(String name) {
        return timeline.section(Checks.required("Profile.section", "name", name));
    }

    /** Gives a queue's track a name in place of its number. */
    public void name(CommandQueue queue, String name) {
        timeline.track(Checks.required("Profile.name", "queue", queue)).name =
                Checks.required("Profile.name", "name", name);
    }

    /** Forgets everything so far, such as a warm-up. It waits as {@link #summary} does. */
    public void reset() {
        pending.await();
        timeline.clear();
    }

    /**
     * A table with a row for each kernel and kind of transfer, the costliest first. It waits for the commands enqueued so
     * far, unless a user event holds their context back.
     */
    public String summary() {
        pending.await();
        return ProfileSummary.of(timeline.snapshot(pending.count()));
    }

    /**
     * Writes the last 200,000 commands and sections in Chrome's trace format, with a track for each queue. It waits as
     * {@link #summary} does.
     *
     * @throws UncheckedIOException if the file cannot be written; the recording is kept
     */
    public void writeTrace(Path file) {
        Checks.required("Profile.writeTrace", "file", file);
        pending.await();
        write(file);
    }

    private void write(Path file) {
        try (Writer out = Files.newBufferedWriter(file)) {
            ChromeTrace.write(timeline.snapshot(pending.count()), out);
        } catch (IOException failure) {
            throw new UncheckedIOException(
                    "Profile.writeTrace: file " + file + " cannot be written: " + failure, failure);
        }
    }

    /** Stops recording. The summary and the trace stay available. */
    @Override
    public void close() {
        OPEN.remove(this);
    }
}
