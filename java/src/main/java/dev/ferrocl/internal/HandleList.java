package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A list of pinned objects, and the copy of their addresses that the driver gets. */
public final class HandleList {
    private static final Resource[] NONE = {};

    private Resource[] items;
    private long address;
    private boolean mayHoldGates;

    private HandleList(Resource[] items, long address) {
        this.items = items;
        this.address = address;
    }

    public static HandleList of(
            Call call, Kind kind, @Nullable LongBuffer addresses, String parameter, boolean optional) {
        int count = addresses == null ? 0 : addresses.remaining();
        return addresses == null || count == 0
                ? empty(call, addresses, parameter, optional)
                : find(call, kind, addresses, count, parameter);
    }

    private static HandleList find(Call call, Kind kind, LongBuffer addresses, int count, String parameter) {
        long address = call.allocate(8L * count, parameter);
        Resource[] found = new Resource[count];
        int position = addresses.position();
        ResourceTable likely = call.likelyTable(kind);
        for (int i = 0; i < count; i++) {
            long wanted = addresses.get(position + i);
            Resource near = likely.search(kind, wanted);
            found[i] = near != null ? near : call.find(kind, wanted, parameter);
        }
        return new HandleList(found, address).pinAll(call, parameter);
    }

    /** The array must be the caller's own. */
    @SuppressWarnings("NullAway") // pinAll refuses a null
    public static HandleList of(
            Call call, @Nullable Resource @Nullable [] resources, String parameter, boolean optional) {
        return resources == null || resources.length == 0
                ? empty(call, resources, parameter, optional)
                : new HandleList(resources, call.allocate(8L * resources.length, parameter)).pinAll(call, parameter);
    }

    public static HandleList of(Call call, @Nullable Resource resource, String parameter, boolean optional) {
        return of(call, resource == null ? null : new Resource[] {resource}, parameter, optional);
    }

    /** A list of one event that the caller keeps alive. */
    static HandleList ofPinned(Call call, EventState pinned) {
        HandleList list = new HandleList(NONE, 0);
        list.append(call, List.of(pinned));
        return list;
    }

    private static HandleList empty(Call call, @Nullable Object given, String parameter, boolean optional) {
        if (!optional) {
            throw call.invalid(
                    parameter, given == null ? "is null" : "needs at least 1 element, but has none remaining");
        }
        return new HandleList(NONE, 0);
    }

    private HandleList pinAll(Call call, String parameter) {
        Resource[] all = items;
        if (all.length >= LongList.FEWEST_EVENTS && call.lead() == null) {
            // It tells the call its context.
            call.pin(all[0], parameter);
        }
        LongList shown = call.show(all);
        long[] kept = shown == null ? null : shown.addressesIfPlain();
        Scratch scratch = call.scratch();
        if (kept != null) {
            scratch.slice(address, Long.BYTES * kept.length).asLongBuffer().put(kept);
            return this;
        }
        long at = address;
        for (Resource item : all) {
            put(scratch, at, call.pin(item, parameter));
            at += Long.BYTES;
        }
        return this;
    }

    private void put(Scratch scratch, long at, Resource pinned) {
        scratch.putLong(at, pinned.address);
        if (pinned instanceof EventState event && event.isUnsetUserEvent()) {
            mayHoldGates = true;
        }
    }

    /** Adds objects that the call has pinned. */
    void append(Call call, List<? extends Resource> more) {
        replace(call, Set.of(), more);
    }

    /** As {@link #append}, in place of some others. */
    void replace(Call call, Set<? extends Resource> old, List<? extends Resource> more) {
        List<Resource> next = new ArrayList<>(Arrays.asList(items));
        next.removeAll(old);
        next.addAll(more);
        items = next.toArray(NONE);
        address = call.allocate(8L * items.length, "the list");
        for (int i = 0; i < items.length; i++) {
            put(call.scratch(), address + 8L * i, items[i]);
        }
    }

    /** False if it has no unset user event. */
    boolean mayHoldGates() {
        return mayHoldGates;
    }

    /** Its objects as they are now, which nobody may change. */
    Resource[] items() {
        return items;
    }

    public int count() {
        return items.length;
    }

    public long address() {
        return address;
    }

    public Resource get(int index) {
        return items[index];
    }

    /** The status of a wait for these events. PoCL reports success for some that failed. */
    public int afterWait(int status) {
        Gates gates = items[0].context().gates;
        if (status == CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST) {
            gates.noteFailure();
        }
        return status == CL_SUCCESS && gates.anyFailed() && anyFailed(items)
                ? CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
                : status;
    }

    static boolean anyFailed(Resource[] pinnedEvents) {
        for (Resource event : pinnedEvents) {
            if (((EventState) event).status() < 0) {
                return true;
            }
        }
        return false;
    }
}
