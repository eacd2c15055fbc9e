package dev.ferrocl;

import dev.ferrocl.Timeline.Row;
import dev.ferrocl.Timeline.Total;
import java.util.Comparator;
import java.util.Locale;
import java.util.Map;

/** A profile's totals as a table. */
final class ProfileSummary {
    private ProfileSummary() {}

    static String of(Timeline.Snapshot snapshot) {
        Map<Row, Total> totals = snapshot.totals();
        if (totals.isEmpty() && snapshot.gaps().isEmpty()) {
            return "No command was recorded. A profile covers the contexts that are created after it starts.\n";
        }
        int width = Math.max(
                4,
                totals.keySet().stream()
                        .mapToInt(row -> row.label().length())
                        .max()
                        .orElse(0));
        String layout = "%-" + width + "s  %-6s %9s %11s %6s %11s %11s %11s %8s";
        double allNanos =
                Math.max(1, totals.values().stream().mapToLong(Total::nanos).sum());
        StringBuilder table = new StringBuilder();
        table.append(
                layout.formatted("name", "kind", "count", "total ms", "share", "mean us", "min us", "max us", "GB/s"));
        table.append('\n');
        totals.entrySet().stream()
                .sorted(Comparator.comparingLong(entry -> -entry.getValue().nanos()))
                .forEach(entry -> table.append(line(layout, entry.getKey(), entry.getValue(), allNanos))
                        .append('\n'));
        snapshot.gaps()
                .forEach((gap, count) ->
                        table.append(count + (count == 1 ? " command: " : " commands: ") + gap.text + "\n"));
        return table.toString();
    }

    private static String line(String layout, Row row, Total total, double allNanos) {
        boolean moves = row.activity() != Recorder.Activity.MAP && row.activity() != Recorder.Activity.UNMAP;
        boolean hasRate = moves && total.sizeBytes() > 0 && total.nanos() > 0;
        return layout.formatted(
                        row.label(),
                        row.activity().name().toLowerCase(Locale.ROOT),
                        total.count(),
                        number("%.3f", total.nanos() / 1e6),
                        number("%.1f%%", 100 * (total.nanos() / allNanos)),
                        number("%.1f", total.nanos() / 1e3 / total.count()),
                        number("%.1f", total.leastNanos() / 1e3),
                        number("%.1f", total.mostNanos() / 1e3),
                        hasRate ? number("%.2f", (double) total.sizeBytes() / total.nanos()) : "")
                .stripTrailing();
    }

    private static String number(String format, double value) {
        return String.format(Locale.ROOT, format, value);
    }
}
