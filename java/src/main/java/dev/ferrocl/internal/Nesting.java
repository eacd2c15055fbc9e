package dev.ferrocl.internal;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** A context's sub-buffers. Each keeps those that it starts in, so that the driver releases it before them. */
final class Nesting {
    /** One sub-buffer's place. */
    static final class Region {
        private final long parent;
        private final Resource buffer;
        private final long origin;
        private final long size;
        private final List<Resource> kept = new ArrayList<>();

        private Region(long parent, Resource buffer, long origin, long size) {
            this.parent = parent;
            this.buffer = buffer;
            this.origin = origin;
            this.size = size;
        }

        private void keepIfStartsIn(Region other) {
            boolean inside = origin == other.origin
                    ? size < other.size
                    : origin > other.origin && origin < other.origin + other.size;
            if (inside && other.buffer.pinIfAlive()) {
                kept.add(other.buffer);
            }
        }
    }

    private static final class Family {
        final NavigableMap<Long, List<Region>> byOrigin = new TreeMap<>();
        long largestSize;
    }

    /** By the parent's address, since a released parent can be borrowed again under another handle. */
    private final Map<Long, Family> families = new HashMap<>();

    private final Deque<Resource> toUnpin = new ArrayDeque<>();
    private boolean unpinning;

    synchronized Region add(long parent, Resource subBuffer, long origin, long size) {
        Region added = new Region(parent, subBuffer, origin, size);
        Family family = families.computeIfAbsent(parent, key -> new Family());
        for (List<Region> near : family.byOrigin
                .subMap(origin - family.largestSize, origin + size)
                .values()) {
            for (Region sibling : near) {
                added.keepIfStartsIn(sibling);
                sibling.keepIfStartsIn(added);
            }
        }
        family.byOrigin.computeIfAbsent(origin, key -> new ArrayList<>()).add(added);
        family.largestSize = Math.max(family.largestSize, size);
        return added;
    }

    /** Called after the driver's release. */
    void remove(Region region) {
        synchronized (this) {
            Map<Long, List<Region>> byOrigin = Objects.requireNonNull(families.get(region.parent)).byOrigin;
            byOrigin.computeIfPresent(
                    region.origin, (key, here) -> here.remove(region) && here.isEmpty() ? null : here);
            if (byOrigin.isEmpty()) {
                families.remove(region.parent);
            }
            toUnpin.addAll(region.kept);
            if (unpinning) {
                return;
            }
            unpinning = true;
        }
        // In a loop, since each window of a long row of them can free the one before.
        for (Resource next = nextToUnpin(); next != null; next = nextToUnpin()) {
            next.unpin();
        }
    }

    private synchronized @Nullable Resource nextToUnpin() {
        unpinning = !toUnpin.isEmpty();
        return toUnpin.poll();
    }
}
