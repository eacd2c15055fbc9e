package dev.ferrocl.internal;

import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * What a GlobalRef of the native table points to: one callback at a time. Making and deleting a GlobalRef costs more than
 * the rest of a callback, so the slot that was emptied last is kept for the next, until callbacks pause.
 */
final class CallbackSlot extends Word {
    /** What a slot's next ticket is ahead of its last. See {@code table.rs}. */
    private static final long GENERATION = 1L << 32;

    private static final long IN_USE = 0;
    private static final long EMPTY = 1;

    /** It stays here while it is used again. Whoever takes it out closes it if it is empty. */
    private static final AtomicReference<@Nullable CallbackSlot> SPARE = new AtomicReference<>();

    private final boolean repeats;
    private long ticket;
    private @Nullable Registration registration;

    private CallbackSlot(boolean repeats) {
        super(new Bias(), IN_USE);
        this.repeats = repeats;
    }

    static CallbackSlot holding(Registration registration, boolean repeats) {
        CallbackSlot spare = repeats ? null : SPARE.get();
        if (spare != null && spare.compareAndSet(EMPTY, IN_USE)) {
            spare.registration = registration;
            return spare;
        }
        CallbackSlot slot = new CallbackSlot(repeats);
        slot.registration = registration;
        slot.open();
        return slot;
    }

    private void open() {
        ticket = Bridge.openCallbackSlot(this, repeats);
        if (ticket == 0) {
            throw new OutOfMemoryError("the JVM has no room for another GlobalRef");
        }
        Callbacks.expectMore();
    }

    long ticket() {
        return ticket;
    }

    /** For whoever has won the ticket. The native side itself lets go of a slot that repeats. */
    Registration take() {
        Registration taken = Objects.requireNonNull(registration);
        if (!repeats) {
            registration = null;
            ticket += GENERATION;
            if (ticket < 0) {
                Bridge.closeCallbackSlot(ticket);
            } else {
                getAndAdd(EMPTY - IN_USE);
                if (SPARE.get() != this) {
                    closeIfEmpty(SPARE.getAndSet(this));
                }
            }
        }
        return taken;
    }

    /** Changes as callbacks come and go. It is read without ordering, since a stale answer only closes a slot early. */
    static long activity() {
        CallbackSlot spare = SPARE.get();
        return spare == null ? 0 : spare.ticket;
    }

    static void closeSpare() {
        closeIfEmpty(SPARE.getAndSet(null));
    }

    private static void closeIfEmpty(@Nullable CallbackSlot slot) {
        if (slot != null && slot.compareAndSet(EMPTY, IN_USE)) {
            Bridge.closeCallbackSlot(slot.ticket);
        }
    }

    /** Called by the native side, with the pointer that the driver passed. */
    void runNow(long pointer) {
        ((CommandRegistration) take()).runNow(pointer);
    }
}
