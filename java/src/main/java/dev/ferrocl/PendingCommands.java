package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;
import static dev.ferrocl.internal.Constants.CL_PROFILING_COMMAND_END;
import static dev.ferrocl.internal.Constants.CL_PROFILING_COMMAND_QUEUED;
import static dev.ferrocl.internal.Constants.CL_PROFILING_COMMAND_START;

import dev.ferrocl.Recorder.Activity;
import dev.ferrocl.Timeline.Gap;
import dev.ferrocl.Timeline.Span;
import dev.ferrocl.Timeline.Track;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.EventState;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Upkeep;
import dev.ferrocl.opencl.OpenCLException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** The recorded commands that have no times yet. Each pins its event, which so outlasts a closed context. */
final class PendingCommands {
    private static final int MOST = 200_000;
    private static final long POLL_MILLIS = 50;

    private record Pending(
            Track track, Activity activity, String label, long sizeBytes, EventState event, long enqueuedNanos) {}

    private final Timeline timeline;
    private final Map<Track, Deque<Pending>> queues = new HashMap<>();
    private final AtomicInteger count = new AtomicInteger();
    private boolean polling;

    PendingCommands(Timeline timeline) {
        this.timeline = timeline;
    }

    int count() {
        return count.get();
    }

    void add(CommandQueue queue, Activity activity, String label, long sizeBytes, Event event) {
        long now = System.nanoTime();
        Track track = timeline.track(queue);
        synchronized (this) {
            if (count() >= MOST || !event.state.pin()) {
                timeline.miss(Gap.OVERFLOW);
            } else {
                queues.computeIfAbsent(track, unused -> new ArrayDeque<>())
                        .add(new Pending(track, activity, label, sizeBytes, (EventState) event.state, now));
                count.incrementAndGet();
            }
            collectOldest();
            if (!polling && count() > 0) {
                polling = true;
                Upkeep.after(POLL_MILLIS, this::poll);
            }
        }
    }

    /** Takes the ended commands from the front of each queue, which costs nothing for those behind. */
    synchronized void collectOldest() {
        for (Deque<Pending> commands : queues.values()) {
            while (!commands.isEmpty() && settle(commands.getFirst())) {
                commands.removeFirst();
            }
        }
        queues.values().removeIf(Deque::isEmpty);
    }

    private synchronized void collectAll() {
        queues.values().forEach(commands -> commands.removeIf(this::settle));
        queues.values().removeIf(Deque::isEmpty);
    }

    private synchronized void poll() {
        collectAll();
        polling = count() > 0;
        if (polling) {
            // A long backlog takes long to go through, so it is done less often.
            Upkeep.after(POLL_MILLIS + count() / 100, this::poll);
        }
    }

    /** Waits for every command that no user event can hold back. */
    void await() {
        List<EventState> events;
        synchronized (this) {
            events = queues.values().stream()
                    .flatMap(Deque::stream)
                    .map(Pending::event)
                    .filter(event -> !event.context().isGated())
                    .toList();
            events.forEach(EventState::pinAgain);
        }
        for (EventState event : events) {
            event.await();
            event.unpin();
        }
        collectAll();
    }

    /** Moves a command to the timeline if it has ended. */
    private boolean settle(Pending command) {
        int status = command.event.status();
        if (status > CL_COMPLETE) {
            return false;
        }
        try {
            if (status == CL_COMPLETE) {
                time(command);
            } else {
                timeline.miss(Gap.FAILED);
            }
        } catch (OpenCLException untimed) {
            timeline.miss(Gap.UNTIMED);
        }
        command.event.unpin();
        count.decrementAndGet();
        return true;
    }

    private void time(Pending command) {
        long queued = nanos(command, CL_PROFILING_COMMAND_QUEUED);
        long start = nanos(command, CL_PROFILING_COMMAND_START);
        long end = Math.max(start, nanos(command, CL_PROFILING_COMMAND_END));
        timeline.add(
                new Span(
                        command.track,
                        command.activity,
                        command.label,
                        command.sizeBytes,
                        start,
                        end - start,
                        start - queued),
                command.enqueuedNanos - queued);
    }

    private static long nanos(Pending command, int query) {
        return Info.of(Entries.clGetEventProfilingInfo, command.event, query).number();
    }
}
