package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import org.jspecify.annotations.Nullable;

/** A callback that the native side holds through a GlobalRef under a ticket. Whoever takes the ticket first wins. */
public abstract class Registration {
    /** The C prototypes, in the order of the native trampolines. */
    public enum Shape {
        EVENT,
        OBJECT,
        CONTEXT_MESSAGE,
        NATIVE_KERNEL,
        SVM_FREE;

        @SuppressWarnings("EnumOrdinal")
        private final long trampoline = Bridge.trampoline(ordinal());
    }

    private final Shape shape;
    private final long function;
    private long ticket;

    Registration(Shape shape) {
        this(shape, shape.trampoline);
    }

    Registration(Shape shape, long function) {
        this.shape = shape;
        this.function = function;
    }

    /** The address of the native function through which callbacks of a shape arrive. */
    public static long trampoline(Shape shape) {
        return shape.trampoline;
    }

    /** A callback that fires once and needs nothing from the driver: a destructor's. */
    public static Registration once(Runnable action) {
        return new Registration(Shape.OBJECT) {
            @Override
            void deliver() {
                action.run();
            }
        };
    }

    /** The function for the driver to call, or 0 for none. */
    public static long function(@Nullable Registration registration) {
        return registration == null ? 0 : registration.function;
    }

    final long ticket() {
        return ticket;
    }

    /** Called just before the driver gets the callback, which may fire at once. */
    void open() {
        ticket = CallbackSlot.holding(this, shape == Shape.CONTEXT_MESSAGE).ticket();
    }

    /** Called when the registering call has returned. */
    void settle(int status, @Nullable Resource created) {
        if (status != CL_SUCCESS) {
            cancel();
        }
    }

    /** Does nothing if the callback has fired. */
    final void cancel() {
        CallbackSlot won = Bridge.cancelCallback(ticket);
        if (won != null) {
            won.take().finish();
        }
    }

    /** The object that the callback may use even if the program has released it. */
    @Nullable
    Resource subject() {
        return null;
    }

    /** Runs the program's code. */
    abstract void deliver();

    /** Called after a delivery, or in its place after a cancellation. */
    void finish() {}
}
