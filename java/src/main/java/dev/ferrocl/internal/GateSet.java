package dev.ferrocl.internal;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * The unset user events that a command waits for, directly or through other commands.
 *
 * <p>When a user event fails, Intel's runtime and Oclgrind skip only the commands that list it, run the ones behind
 * those, and may report all of them complete. So each command lists all of these itself, and fails with any of them.
 */
final class GateSet {
    static final GateSet NONE = new GateSet(List.of());

    /** Keeps a long chain of gates from costing its square. */
    private static final int MOST = 64;

    private final List<EventState> gates;

    private GateSet(List<EventState> gates) {
        this.gates = gates;
    }

    /** The gates of a command that comes after those with this set, and waits for some events. */
    GateSet then(List<EventState> awaited) {
        Set<EventState> all = new LinkedHashSet<>(gates);
        for (EventState event : awaited) {
            all.addAll(event.gates().gates);
            all.add(event);
        }
        all.removeIf(event -> !event.isUnsetUserEvent());
        return all.isEmpty() ? NONE : new GateSet(List.copyOf(all));
    }

    /** Shortens a long set by leaving its oldest gates to the driver. */
    GateSet newest() {
        return gates.size() <= MOST ? this : new GateSet(List.copyOf(gates.subList(gates.size() - MOST, gates.size())));
    }

    /** Shortens a long set to a joint gate that stands for all of it. */
    GateSet foldedInto(EventState joint) {
        return gates.size() <= MOST ? this : new GateSet(List.of(joint));
    }

    List<EventState> list() {
        return gates;
    }

    boolean anyUnset() {
        return gates.stream().anyMatch(EventState::isUnsetUserEvent);
    }

    /** The status of a gate that has failed, or 0. */
    int failure() {
        for (int i = 0; i < gates.size(); i++) {
            if (gates.get(i).userStatus() < 0) {
                return gates.get(i).userStatus();
            }
        }
        return 0;
    }
}
