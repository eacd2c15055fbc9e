package dev.ferrocl;

import dev.ferrocl.Timeline.Clock;
import dev.ferrocl.Timeline.Span;
import dev.ferrocl.Timeline.Track;
import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.stream.Collectors;

/** Writes spans as JSON in the Trace Event Format, where a device is a process and a queue is a thread. */
final class ChromeTrace {
    /** A row of a track. Viewers drop spans that overlap without nesting, so those get further rows. */
    private record Lane(int id, long endNanos) {}

    private final Writer out;
    private final Map<Clock, Long> offsets = new HashMap<>();
    private final Set<Clock> named = new HashSet<>();
    private long originNanos;
    private int lanes;
    private String separator = "\n";

    private ChromeTrace(Writer out) {
        this.out = out;
    }

    static void write(Timeline.Snapshot snapshot, Writer out) throws IOException {
        out.write("{\"displayTimeUnit\":\"ns\",\"traceEvents\":[");
        new ChromeTrace(out).writeAll(snapshot.spans());
        out.write("\n]}\n");
    }

    private void writeAll(List<Span> spans) throws IOException {
        originNanos = spans.stream().mapToLong(this::hostNanos).min().orElse(0);
        Map<Track, List<Span>> byTrack = spans.stream()
                // A coarse clock gives a short command no length, and the same start as the next.
                .sorted(Comparator.comparingLong(this::hostNanos)
                        .thenComparing(span -> span.nanos() > 0)
                        .thenComparingLong(span -> -span.nanos()))
                .collect(Collectors.groupingBy(Span::track, LinkedHashMap::new, Collectors.toList()));
        for (Map.Entry<Track, List<Span>> entry : byTrack.entrySet()) {
            writeTrack(entry.getKey(), entry.getValue());
        }
    }

    private long hostNanos(Span span) {
        return span.startNanos() + offsets.computeIfAbsent(span.track().clock, clock -> clock.offsetNanos);
    }

    private void writeTrack(Track track, List<Span> spans) throws IOException {
        if (named.add(track.clock)) {
            writeName("process_name", track.clock, 0, track.clock.name);
        }
        int first = newLane(track, track.name);
        // The ends of the spans that are open in the first lane, innermost first. Only sections nest.
        Deque<Long> enclosing = new ArrayDeque<>();
        PriorityQueue<Lane> further = new PriorityQueue<>(Comparator.comparingLong(Lane::endNanos));
        for (Span span : spans) {
            long end = span.startNanos() + span.nanos();
            while (!enclosing.isEmpty() && enclosing.getFirst() <= span.startNanos()) {
                enclosing.pop();
            }
            if (enclosing.isEmpty() || (span.activity() == null && end <= enclosing.getFirst())) {
                enclosing.push(end);
                writeSpan(span, first);
            } else {
                boolean free = !further.isEmpty() && further.element().endNanos <= span.startNanos();
                int lane = free ? further.remove().id : newLane(track, track.name + " (" + (further.size() + 2) + ")");
                further.add(new Lane(lane, end));
                writeSpan(span, lane);
            }
        }
    }

    private int newLane(Track track, String name) throws IOException {
        // Viewers take a thread whose number is its process's for the main thread.
        int id = 1000 + ++lanes;
        writeName("thread_name", track.clock, id, name);
        return id;
    }

    private void writeName(String kind, Clock clock, int lane, String name) throws IOException {
        writeEvent("M", kind, clock, lane, "\"args\":{\"name\":" + quoted(name) + "}");
    }

    private void writeSpan(Span span, int lane) throws IOException {
        Recorder.Activity activity = span.activity();
        String fields =
                "\"cat\":\"" + (activity == null ? "section" : activity.name().toLowerCase(Locale.ROOT)) + "\",\"ts\":"
                        + micros(hostNanos(span) - originNanos) + ",\"dur\":" + micros(span.nanos());
        if (activity != null) {
            fields += ",\"args\":{\"waited us\":" + micros(span.waitedNanos())
                    + (span.sizeBytes() > 0 ? ",\"bytes\":" + span.sizeBytes() : "") + "}";
        }
        writeEvent("X", span.label(), span.track().clock, lane, fields);
    }

    private void writeEvent(String phase, String name, Clock clock, int lane, String fields) throws IOException {
        out.write(separator + "{\"ph\":\"" + phase + "\",\"name\":" + quoted(name) + ",\"pid\":" + clock.number
                + ",\"tid\":" + lane + "," + fields + "}");
        separator = ",\n";
    }

    private static String micros(long nanos) {
        return BigDecimal.valueOf(nanos, 3).toPlainString();
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        text.codePoints().forEach(point -> {
            if (point == '"' || point == '\\') {
                json.append('\\').append((char) point);
            } else if (point < ' ') {
                json.append("\\u").append(HexFormat.of().toHexDigits((char) point));
            } else {
                // Half of a surrogate pair has no UTF-8.
                json.appendCodePoint(Character.getType(point) == Character.SURROGATE ? 0xFFFD : point);
            }
        });
        return json.append('"').toString();
    }
}
