package dev.ferrocl;

import dev.ferrocl.Recorder.Activity;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.atomic.AtomicBoolean;
import org.jspecify.annotations.Nullable;

/** What a profile keeps: the latest spans, and totals of all commands. Neither grows without bound. */
final class Timeline {
    private static final int MOST_SPANS = 200_000;
    private static final int MOST_ROWS = 10_000;

    /** Why commands are missing. */
    enum Gap {
        EVICTED("in the table, but too old for the trace"),
        OVERFLOW("not recorded, as too many others had not ended"),
        FAILED("failed"),
        UNTIMED("not timed by the driver, as on a borrowed queue without profiling"),
        UNFINISHED("had not ended");

        final String text;

        Gap(String text) {
            this.text = text;
        }
    }

    /** The host or a device. */
    static final class Clock {
        final int number;
        final String name;
        /** Turns its time into {@link System#nanoTime}. The host looks late, so the least difference is the truest. */
        volatile long offsetNanos;

        Clock(int number, String name, long offsetNanos) {
            this.number = number;
            this.name = name;
            this.offsetNanos = offsetNanos;
        }
    }

    /** A queue or a thread. */
    static final class Track {
        final Clock clock;
        volatile String name;

        Track(Clock clock, String name) {
            this.clock = clock;
            this.name = name;
        }
    }

    /** A command or, with no activity, a section. It starts by its track's clock. */
    record Span(
            Track track,
            @Nullable Activity activity,
            String label,
            long sizeBytes,
            long startNanos,
            long nanos,
            long waitedNanos) {}

    record Row(Activity activity, String label) {}

    record Total(long count, long nanos, long leastNanos, long mostNanos, long sizeBytes) {
        Total plus(Total other) {
            return new Total(
                    count + other.count,
                    nanos + other.nanos,
                    Math.min(leastNanos, other.leastNanos),
                    Math.max(mostNanos, other.mostNanos),
                    sizeBytes + other.sizeBytes);
        }
    }

    record Snapshot(List<Span> spans, Map<Row, Total> totals, Map<Gap, Long> gaps) {}

    private final Clock host = new Clock(1, "Host", 0);
    private final Map<Long, Clock> devices = new HashMap<>();
    private final Map<Object, Track> tracks = new WeakHashMap<>();
    private final Deque<Span> spans = new ArrayDeque<>();
    private final Map<Row, Total> totals = new HashMap<>();
    private final Map<Gap, Long> gaps = new EnumMap<>(Gap.class);
    private int queues;

    synchronized Track track(CommandQueue queue) {
        return tracks.computeIfAbsent(queue, unused -> {
            String role = queue.context().roleOf(queue);
            return new Track(clock(queue.device()), role != null ? role : "queue " + ++queues);
        });
    }

    private Clock clock(Device device) {
        return devices.computeIfAbsent(
                device.address(), unused -> new Clock(devices.size() + 2, device.name(), Long.MAX_VALUE));
    }

    synchronized Profile.Section section(String name) {
        Thread thread = Thread.currentThread();
        Track track = tracks.computeIfAbsent(thread, unused -> new Track(host, thread.getName()));
        AtomicBoolean open = new AtomicBoolean(true);
        long start = System.nanoTime();
        return () -> {
            if (open.getAndSet(false)) {
                add(new Span(track, null, name, 0, start, System.nanoTime() - start, 0), 0);
            }
        };
    }

    synchronized void add(Span span, long offsetNanos) {
        Clock clock = span.track.clock;
        clock.offsetNanos = Math.min(clock.offsetNanos, offsetNanos);
        if (spans.size() == MOST_SPANS && spans.removeFirst().activity != null) {
            miss(Gap.EVICTED);
        }
        spans.add(span);
        if (span.activity != null) {
            Row row = new Row(span.activity, span.label);
            totals.merge(
                    totals.size() < MOST_ROWS || totals.containsKey(row) ? row : new Row(span.activity, "(others)"),
                    new Total(1, span.nanos, span.nanos, span.nanos, span.sizeBytes),
                    Total::plus);
        }
    }

    synchronized void miss(Gap why) {
        gaps.merge(why, 1L, Long::sum);
    }

    synchronized void clear() {
        spans.clear();
        totals.clear();
        gaps.clear();
    }

    synchronized Snapshot snapshot(long unfinished) {
        Map<Gap, Long> allGaps = new EnumMap<>(gaps);
        if (unfinished > 0) {
            allGaps.put(Gap.UNFINISHED, unfinished);
        }
        return new Snapshot(List.copyOf(spans), Map.copyOf(totals), allGaps);
    }
}
