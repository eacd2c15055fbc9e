package dev.ferrocl.internal;

/** A callback that is itself a command, and so runs on the driver's thread. A failed command never calls it. */
abstract class CommandRegistration extends Registration implements Held {
    private long argument;

    CommandRegistration(Shape shape) {
        super(shape);
    }

    final void runNow(long pointer) {
        argument = pointer;
        Callbacks.deliver(this, Scratch.current());
    }

    final long argument() {
        return argument;
    }

    @Override
    public final boolean letGo() {
        cancel();
        return true;
    }
}
