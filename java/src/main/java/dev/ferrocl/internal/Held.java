package dev.ferrocl.internal;

/** Something that a command keeps in its queue's {@link Ledger} and that must be given back. */
@FunctionalInterface
public interface Held {
    /** Called when the command has ended. Returns false to be called again later. */
    boolean letGo();
}
