package dev.ferrocl.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for the pins of a long wait list, which would cost half as much as the driver's own work on it.
 *
 * <p>A call shows its list in the context, and then checks that each event is open. A release closes its event, and then
 * leaves a pin with the list that it finds there, if that has the event. One sees the other.
 */
final class LongList {
    static final int FEWEST_EVENTS = 12;

    private final ContextState context;
    private final Resource[] events;
    private final List<Resource> pinned = new ArrayList<>();
    private @Nullable Set<Resource> members;
    private boolean ended;

    private LongList(ContextState context, Resource[] events) {
        this.context = context;
        this.events = events;
    }

    /** Null if another call of the context has one. {@link #end} must follow, and the array must not change. */
    static @Nullable LongList show(ContextState context, Resource[] events) {
        LongList list = new LongList(context, events);
        return context.longList.compareAndSet(null, list) ? list : null;
    }

    /** The events' addresses, or null unless all are open events of the context and none is an unset user event. */
    long @Nullable [] addressesIfPlain() {
        ContextState owner = context;
        Resource[] all = events;
        long[] addresses = new long[all.length];
        Bias shared = null;
        for (int i = 0; i < all.length; i++) {
            if (!(all[i] instanceof EventState event)) {
                return null;
            }
            if (event.bias != shared) {
                event.share();
                shared = event.bias;
            }
            if (!event.isOpenIn(owner) || event.isUnsetUserEvent()) {
                return null;
            }
            addresses[i] = event.address;
        }
        return addresses;
    }

    /** Called with a pin, by the release that has closed an event. */
    static void afterClose(EventState event) {
        LongList list = event.context().longList.get();
        if (list != null) {
            list.pinIfListed(event);
        }
    }

    private synchronized void pinIfListed(EventState event) {
        if (ended) {
            return;
        }
        if (members == null) {
            members = new HashSet<>(Arrays.asList(events));
        }
        if (members.contains(event)) {
            event.pinAgain();
            pinned.add(event);
        }
    }

    void end() {
        synchronized (this) {
            ended = true;
        }
        context.longList.setRelease(null);
        pinned.forEach(Resource::unpin);
    }
}
