package dev.ferrocl.bench;

import dev.ferrocl.Device;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/** One row on one JDK: our time, and that of the faster peer. It travels between JVMs as a line of text. */
record Timing(String row, String device, int jdk, double oursNanos, String peer, double peerNanos) {
    private static final String MARK = "timing\t";

    /** The medians of each binding's samples, on this JVM and its best device. */
    static Timing of(String row, String ours, Map<String, List<Double>> nanos) {
        String peer = Collections.min(Binding.PEERS, Comparator.comparingDouble(it -> median(nanos.get(it))));
        return new Timing(
                row,
                Device.best().name(),
                Runtime.version().feature(),
                median(nanos.get(ours)),
                peer,
                median(nanos.get(peer)));
    }

    static double median(List<Double> samples) {
        return samples.stream().sorted().toList().get(samples.size() / 2);
    }

    /** Whether a peer at its best takes twice as long as the other. */
    static boolean isHopeless(String binding, Map<String, List<Double>> samples) {
        double bestPeer = Binding.PEERS.stream()
                .mapToDouble(peer -> median(samples.get(peer)))
                .min()
                .orElseThrow();
        return Binding.PEERS.contains(binding) && Collections.min(samples.get(binding)) > 2 * bestPeer;
    }

    static Optional<Timing> parse(String line) {
        if (!line.startsWith(MARK)) {
            return Optional.empty();
        }
        String[] cells = line.split("\t", -1);
        return Optional.of(new Timing(
                cells[1],
                cells[2],
                Integer.parseInt(cells[3]),
                Double.parseDouble(cells[4]),
                cells[5],
                Double.parseDouble(cells[6])));
    }

    double speedUp() {
        return peerNanos / oursNanos;
    }

    @Override
    public String toString() {
        return MARK
                + String.format(
                        Locale.ROOT, "%s\t%s\t%d\t%.1f\t%s\t%.1f", row, device, jdk, oursNanos, peer, peerNanos);
    }
}
