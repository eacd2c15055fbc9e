package dev.ferrocl.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lists the objects that are still open. */
public final class Leaks {
    private static volatile boolean tracking = Boolean.getBoolean("ferrocl.trackOrigins");

    private Leaks() {}

    public static void trackOrigins(boolean on) {
        tracking = on;
    }

    static @Nullable Throwable origin() {
        return tracking ? new Throwable() : null;
    }

    /** Sub-devices and contexts, each context followed by its objects. */
    public static List<Resource> open() {
        List<Resource> open = new ArrayList<>();
        for (Resource root : Registry.ROOTS.list()) {
            if (root instanceof ContextState context) {
                open.add(context);
                context.children.list().stream()
                        .sorted(Comparator.comparing(child -> child.kind))
                        .forEach(open::add);
            } else if (root instanceof DeviceState device && device.parent() != null) {
                open.add(device);
            }
        }
        return open;
    }

    public static String report() {
        StringBuilder report = new StringBuilder();
        for (Resource resource : open()) {
            report.append(resource.kind.livesInContext() ? "  " : "").append(resource);
            report.append(", references: ").append(resource.references()).append('\n');
            if (resource.origin != null) {
                Arrays.stream(resource.origin.getStackTrace())
                        .dropWhile(frame -> frame.getClassName().startsWith(Leaks.class.getPackageName()))
                        .forEach(frame ->
                                report.append("      at ").append(frame).append('\n'));
            }
        }
        return report.toString();
    }
}
