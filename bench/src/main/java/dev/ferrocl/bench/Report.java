package dev.ferrocl.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** Writes each row's result on the JDK where it is worst, as a table and as a chart. */
final class Report {
    private static final int BAR_PITCH = 16;
    private static final int PARITY_X = 420;
    private static final int PIXELS_PER_DOUBLING = 70;
    private static final double MOST_DOUBLINGS = 3;

    private Report() {}

    static void write(List<Timing> timings, Path folder) throws IOException {
        Map<String, Timing> worst = new LinkedHashMap<>();
        timings.forEach(timing -> worst.merge(timing.row(), timing, (a, b) -> a.speedUp() <= b.speedUp() ? a : b));
        Files.writeString(folder.resolve("timings.tsv"), table(timings));
        Files.writeString(folder.resolve("ratios.tsv"), table(List.copyOf(worst.values())));
        Files.writeString(folder.resolve("ratios.svg"), chart(List.copyOf(worst.values())));
        System.out.println("Wrote ratios.tsv, timings.tsv and ratios.svg to " + folder);
    }

    private static String table(List<Timing> timings) {
        return timings.stream()
                .map(it -> String.format(
                        Locale.ROOT,
                        "%s\t%s\t%d\t%.1f\t%s\t%.1f\t%.2f\n",
                        it.row(),
                        it.device(),
                        it.jdk(),
                        it.oursNanos(),
                        it.peer(),
                        it.peerNanos(),
                        it.speedUp()))
                .collect(Collectors.joining("", "row\tdevice\tjdk\tours_ns\tpeer\tpeer_ns\tspeed_up\n", ""));
    }

    private static String chart(List<Timing> timings) {
        int height = BAR_PITCH * (timings.size() + 2);
        StringBuilder svg = new StringBuilder("<svg xmlns='http://www.w3.org/2000/svg' width='700' height='" + height
                + "' font-family='sans-serif' font-size='11'>\n<rect width='100%' height='100%' fill='white'/>\n"
                + "<text x='" + PARITY_X
                + "' y='12' text-anchor='middle'>speed-up over the faster peer (log scale)</text>\n");
        int y = BAR_PITCH;
        for (Timing timing : timings) {
            double doublings =
                    Math.max(-MOST_DOUBLINGS, Math.min(MOST_DOUBLINGS, Math.log(timing.speedUp()) / Math.log(2)));
            double length = PIXELS_PER_DOUBLING * doublings;
            y += BAR_PITCH;
            svg.append(String.format(
                    Locale.ROOT,
                    "<text x='8' y='%d'>%s</text><rect x='%.0f' y='%d' width='%.0f' height='11' fill='%s'/><text x='%.0f' y='%d'>%.2f</text>\n",
                    y,
                    timing.row(),
                    PARITY_X + Math.min(0, length),
                    y - 10,
                    Math.max(1, Math.abs(length)),
                    length < 0 ? "#c9622b" : "#2b6cb0",
                    PARITY_X + Math.max(0, length) + 5,
                    y,
                    timing.speedUp()));
        }
        return svg.append("</svg>\n").toString();
    }
}
