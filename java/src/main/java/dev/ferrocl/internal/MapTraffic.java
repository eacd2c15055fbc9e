package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The maps of one memory object and its sub-buffers, the program's and those of transfers. Two things need them: OpenCL
 * forbids mappings that overlap one for writing, and PoCL unmaps the oldest mapping of an address, whichever was meant,
 * and so crashes if that one's map has yet to run. An unmap is decided and enqueued under this object's lock.
 */
final class MapTraffic {
    /** The bytes that a transfer maps. */
    record Span(long start, long end) {}

    /** The program's mappings at one address that the driver has not been asked to unmap. */
    private static final class Site {
        int mappings;
        final Deque<EventState> maps = new ArrayDeque<>(2);

        boolean mapsHaveRun() {
            while (!maps.isEmpty() && maps.getFirst().driverStatus() <= CL_COMPLETE) {
                maps.removeFirst().unpin();
            }
            return maps.isEmpty();
        }
    }

    private final Map<Long, Site> sites = new HashMap<>(2);
    private final List<Span> transfers = new ArrayList<>();
    /** The program's map calls, whose addresses are not known yet. */
    private int calls;

    /** Returns false if the transfer must do without a mapping. Otherwise {@link #endTransfer} follows its unmap. */
    synchronized boolean beginTransfer(Span span) {
        for (Span other : transfers) {
            if (other.start() < span.end() && span.start() < other.end()) {
                return false;
            }
        }
        return calls == 0 && sites.isEmpty() && transfers.add(span);
    }

    synchronized void endTransfer(Span span) {
        transfers.remove(span);
    }

    synchronized void beginCall() {
        calls++;
    }

    synchronized void endCall() {
        calls--;
    }

    /** Takes over the pin on the map's event, which it needs only if that may not have run. */
    synchronized void mapped(long address, @Nullable EventState pinnedMap) {
        Site site = sites.computeIfAbsent(address, key -> new Site());
        site.mappings++;
        if (pinnedMap != null) {
            site.maps.add(pinnedMap);
        }
    }

    /** Whether PoCL, asked to unmap this address, can pick only a mapping that is safe to free. */
    synchronized boolean canUnmap(long address) {
        Site site = sites.get(address);
        return calls == 0 && transfers.isEmpty() && (site == null || site.mappings == 1 || site.mapsHaveRun());
    }

    synchronized void unmapped(long address) {
        Site site = sites.get(address);
        if (site != null && --site.mappings == 0) {
            sites.remove(address);
            site.maps.forEach(Resource::unpin);
        }
    }
}
