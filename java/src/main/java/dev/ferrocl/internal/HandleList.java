package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list of pinned objects, and the copy of their addresses that the driver gets. */
public final class HandleList {
    private static final Resource[] NONE = {};

    private Resource[] items;
    private long address;

    private HandleList(Resource[] items, long address) {
        this.items = items;
        this.address = address;
    }

    public static HandleList of(
            Call call, Kind kind, @Nullable LongBuffer addresses, String parameter, boolean optional) {
        int count = addresses == null ? 0 : addresses.remaining();
        if (addresses == null || count == 0) {
            return empty(call, addresses, parameter, optional);
        }
        Resource[] items = new Resource[count];
        int position = addresses.position();
        for (int i = 0; i < count; i++) {
            items[i] = call.pinAt(kind, addresses.get(position + i), parameter);
        }
        return copy(call, items, parameter);
    }

    public static HandleList of(
            Call call, @Nullable Resource @Nullable [] resources, String parameter, boolean optional) {
        if (resources == null || resources.length == 0) {
            return empty(call, resources, parameter, optional);
        }
        Resource[] items = new Resource[resources.length];
        for (int i = 0; i < items.length; i++) {
            items[i] = call.pin(resources[i], parameter);
        }
        return copy(call, items, parameter);
    }

    public static HandleList of(Call call, @Nullable Resource resource, String parameter, boolean optional) {
        return resource == null
                ? empty(call, null, parameter, optional)
                : copy(call, new Resource[] {call.pin(resource, parameter)}, parameter);
    }

    private static HandleList empty(Call call, @Nullable Object given, String parameter, boolean optional) {
        if (!optional) {
            throw call.invalid(
                    parameter, given == null ? "is null" : "needs at least 1 element, but has none remaining");
        }
        return new HandleList(NONE, 0);
    }

    private static HandleList copy(Call call, Resource[] items, String parameter) {
        long address = call.allocate(8L * items.length, parameter);
        Scratch scratch = call.scratch();
        for (int i = 0; i < items.length; i++) {
            scratch.putLong(address + 8L * i, items[i].address);
        }
        return new HandleList(items, address);
    }

    /** Adds objects that the call has pinned. */
    void append(Call call, List<? extends Resource> more) {
        replace(call, Set.of(), more);
    }

    /** As {@link #append}, in place of some others. */
    void replace(Call call, Set<? extends Resource> old, List<? extends Resource> more) {
        items = Stream.concat(Arrays.stream(items).filter(item -> !old.contains(item)), more.stream())
                .toArray(Resource[]::new);
        address = copy(call, items, "the list").address;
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
        if (status == CL_SUCCESS && gates.anyFailed()) {
            for (Resource event : items) {
                if (((EventState) event).status() < 0) {
                    return CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
                }
            }
        }
        return status;
    }
}
