package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_INVALID_VALUE;

import java.lang.ref.Reference;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One call into the driver: what it has pinned, its scratch memory and its callback. Closing it lets all of that go. */
public class Call implements AutoCloseable {
    /** The most bytes that one copied argument (a list, a text, a binary) may have. */
    static final int LARGEST_COPY_BYTES = Integer.MAX_VALUE - 64;

    public final String name;

    /** The release function that the program called. */
    long releaseWith;

    // Most calls use at most three objects, and those need no list.
    private @Nullable Resource first;
    private @Nullable Resource second;
    private @Nullable Resource third;
    private @Nullable List<Resource> rest;
    private @Nullable LongList longList;
    private @Nullable Object kept;
    private @Nullable ContextState context;
    private @Nullable Scratch scratch;
    private int mark;
    private int refusal;
    private @Nullable Registration unsettled;
    private boolean collected;

    public Call(String name) {
        this.name = name;
    }

    /** The exception for a bad argument. */
    public final IllegalArgumentException invalid(String parameter, String cause) {
        return new IllegalArgumentException(name + ": " + parameter + " " + cause);
    }

    public final IllegalStateException closed(String parameter, Resource resource) {
        return new IllegalStateException(name + ": " + parameter + " " + resource.whyClosed());
    }

    public final <T> T required(@Nullable T value, String parameter) {
        if (value == null) {
            throw invalid(parameter, "is null");
        }
        return value;
    }

    public final long nonNegative(long value, String parameter) {
        if (value < 0) {
            throw invalid(parameter, "must not be negative, but is " + value);
        }
        return value;
    }

    /** Keeps an object alive for this call, and checks that it may be used with the call's other objects. */
    public final Resource pin(@Nullable Resource resource, String parameter) {
        Resource present = required(resource, parameter);
        if (!present.pin()) {
            throw closed(parameter, present);
        }
        Resource lead = first;
        if (lead == null) {
            first = present;
            context = present.contextOrNull();
            return present;
        }
        if (second == null) {
            second = present;
        } else if (third == null) {
            third = present;
        } else {
            takePin(present);
        }
        if (context == null || present.contextOrNull() != context) {
            checkRelated(lead, present, parameter);
        }
        return present;
    }

    /** Something to keep a list's events alive in place of pins, or null if each needs {@link #pin}. */
    final @Nullable LongList show(Resource[] list) {
        if (list.length < LongList.FEWEST_EVENTS
                || longList != null
                || context == null
                || !(list[0] instanceof EventState)) {
            return null;
        }
        longList = LongList.show(context, list);
        return longList;
    }

    /** Leads the call with an object that the caller keeps alive, and that may have been closed. */
    final void pinClosed(Resource alive) {
        alive.pinAgain();
        first = alive;
        context = alive.contextOrNull();
    }

    /** Takes over a pin of the caller's. */
    final void takePin(Resource pinned) {
        if (rest == null) {
            rest = new ArrayList<>();
        }
        rest.add(pinned);
    }

    /** Has the call return an error that the driver should, but may not, give. */
    final void refuse(int status) {
        refusal = status;
    }

    public final int refusal() {
        return refusal;
    }

    private void checkRelated(Resource lead, Resource other, String parameter) {
        if (context != null && other.contextOrNull() != null) {
            throw invalid(parameter, "belongs to another context than the " + lead.kind.noun());
        }
        if (other.support().platform() != lead.support().platform()) {
            throw invalid(parameter, "belongs to another platform than the " + lead.kind.noun());
        }
        if (context != null && other instanceof DeviceState device && !isInContext(device)) {
            throw invalid(
                    parameter, "is not a device of the " + lead.kind.noun() + (lead == context ? "" : "'s context"));
        }
    }

    private boolean isInContext(DeviceState device) {
        return context().devices().stream().anyMatch(member -> member.root() == device.root());
    }

    /** Returns the object's address, or 0 for null. */
    public final long pinOptional(@Nullable Resource resource, String parameter) {
        return resource == null ? 0 : pin(resource, parameter).address;
    }

    /** Pins the object at an address that the program gave. */
    public final Resource pinAt(Kind kind, long address, String parameter) {
        return pin(find(kind, address, parameter), parameter);
    }

    /** Where an object that the program names by address usually is. */
    final ResourceTable likelyTable(Kind kind) {
        return context != null && kind.livesInContext() ? context.children : Registry.ROOTS;
    }

    final Resource find(Kind kind, long address, String parameter) {
        Resource found = Registry.find(kind, address, context);
        if (found == null) {
            throw new IllegalStateException(name + ": " + parameter + " holds 0x" + Long.toHexString(address)
                    + ", which is no open " + kind.noun() + ": it has been released, or never was one");
        }
        return found;
    }

    /** The first object pinned: the one that the loader dispatches on. */
    final @Nullable Resource lead() {
        return first;
    }

    /** Every object pinned so far, but for those of a {@link LongList}. */
    final Stream<Resource> pinned() {
        return Stream.concat(Stream.of(first, second, third), rest == null ? Stream.empty() : rest.stream())
                .filter(Objects::nonNull);
    }

    final <T> Optional<T> pinned(Class<T> type) {
        Resource found = type.isInstance(first)
                ? first
                : type.isInstance(second) ? second : type.isInstance(third) ? third : null;
        return found == null && rest != null
                ? rest.stream().filter(type::isInstance).map(type::cast).findFirst()
                : Optional.ofNullable(type.cast(found));
    }

    /** The buffers whose addresses the driver gets. */
    final @Nullable Object kept() {
        return kept;
    }

    public final boolean has(Entry entry) {
        return Objects.requireNonNull(first).support().has(entry);
    }

    final ContextState context() {
        return Objects.requireNonNull(context);
    }

    /** The function's address, for the platform of the call's objects or, if it has none, the first that has it. */
    public final long function(Entry entry) {
        Resource lead = first;
        if (lead != null) {
            return lead.function(entry);
        }
        if (entry.extensions().isEmpty()) {
            return Support.loaderFunction(entry);
        }
        for (PlatformState platform : Registry.platforms()) {
            if (platform.support().has(entry)) {
                return platform.function(entry);
            }
        }
        throw new UnsupportedOperationException(
                name + ": needs " + String.join(" or ", entry.extensions()) + ", which no platform advertises");
    }

    /** Keeps the collector from freeing a buffer while the driver has its address. */
    final void keep(Object buffer) {
        kept = kept == null ? buffer : List.of(kept, buffer);
    }

    final Scratch scratch() {
        Scratch known = scratch;
        if (known == null) {
            known = Scratch.current();
            mark = known.enter();
            scratch = known;
        }
        return known;
    }

    final long allocate(long sizeBytes, String parameter) {
        if (sizeBytes > LARGEST_COPY_BYTES) {
            throw invalid(
                    parameter, "has " + sizeBytes + " bytes, but at most " + LARGEST_COPY_BYTES + " are supported");
        }
        return scratch().allocate((int) sizeBytes);
    }

    /** A zeroed place for the driver to put one value. */
    public final long slot() {
        long slot = scratch().allocate(8);
        scratch().putLong(slot, 0);
        return slot;
    }

    public final int intAt(long address) {
        return scratch().getInt(address);
    }

    public final long longAt(long address) {
        return scratch().getLong(address);
    }

    /** Gives a callback its ticket, which this returns. Unless {@link #settle} follows, the callback is cancelled. */
    public final long register(@Nullable Registration registration) {
        if (registration == null) {
            return 0;
        }
        registration.open();
        unsettled = registration;
        return registration.ticket();
    }

    /** Tells the registered callback how the call went. */
    public final void settle(int status, @Nullable Resource created) {
        Registration registration = unsettled;
        if (registration != null) {
            unsettled = null;
            registration.settle(status, created);
        }
    }

    /** The status in the result of a function inside which callbacks can fire. They are delivered on closing. */
    public final int status(long result) {
        if (Callbacks.wasCollected(result)) {
            if (VirtualThreads.isCurrent()) {
                // The callback waits on the carrier, which this thread may leave before it closes the call.
                return Callbacks.statusAfterQueueing(result);
            }
            collected = true;
        }
        return (int) result;
    }

    @Override
    @SuppressWarnings("ReachabilityFenceUsage") // try-with-resources makes this the finally block
    public void close() {
        if (unsettled != null) {
            settle(CL_INVALID_VALUE, null);
        }
        // Taken first, because dropping a pin can make another call that collects.
        Registration fired = collected ? Callbacks.takeCollected(scratch()) : null;
        if (scratch != null) {
            scratch.leave(mark);
        }
        unpin(first);
        unpin(second);
        unpin(third);
        if (rest != null) {
            rest.forEach(Resource::unpin);
        }
        if (longList != null) {
            longList.end();
        }
        Reference.reachabilityFence(kept);
        if (fired != null) {
            Callbacks.deliver(fired, scratch());
        }
    }

    private static void unpin(@Nullable Resource resource) {
        if (resource != null) {
            resource.unpin();
        }
    }
}
