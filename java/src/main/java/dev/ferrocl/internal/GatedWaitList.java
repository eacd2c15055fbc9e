package dev.ferrocl.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Rewrites the wait list of a command in a context that has gates, so that drivers survive the failure of one. */
final class GatedWaitList {
    private final Command command;
    private final QueueState queue;
    private final HandleList list;
    /** All that the command waits for, which may be more than the driver is told. */
    private final List<EventState> awaited = new ArrayList<>();

    private GateSet gates;

    GatedWaitList(Command command, HandleList list) {
        this.command = command;
        this.list = list;
        queue = command.queue();
        Arrays.stream(list.items()).map(EventState.class::cast).forEach(awaited::add);
        gates = queue.gatesAhead().then(awaited);
        if (!Quirk.RELAYED_DOUBLE_FAILURE.affects(queue)) {
            gates = gates.newest();
        }
        addGatesBehind();
        if (Quirk.DOUBLE_FAILURE.affects(queue)) {
            joinGates();
        }
        if (Quirk.HASTY_FAILURE.affects(queue)) {
            add(awaited.stream()
                    .filter(EventState::isUnsetUserEvent)
                    .flatMap(gate -> Stream.ofNullable(gate.pinLatch(command)))
                    .toList());
        }
    }

    /** Makes gates of the list's unset user events. */
    static void noteAwaited(HandleList list) {
        for (Resource event : list.items()) {
            ((EventState) event).willBeAwaited();
        }
    }

    GateSet gates() {
        return gates;
    }

    Resource[] awaited() {
        return awaited.toArray(new Resource[0]);
    }

    private void add(List<EventState> pinned) {
        if (!pinned.isEmpty()) {
            list.append(command, pinned);
            awaited.addAll(pinned);
        }
    }

    private void addGatesBehind() {
        Set<EventState> listed = Set.copyOf(awaited);
        List<EventState> unlisted = gates.list().stream()
                .filter(gate -> !listed.contains(gate) && gate.pinIfAlive())
                .toList();
        unlisted.forEach(command::takePin);
        unlisted.forEach(EventState::willBeAwaited);
        add(unlisted);
    }

    /** The driver gets one event for all that may fail. */
    private void joinGates() {
        boolean alsoCommands = Quirk.RELAYED_DOUBLE_FAILURE.affects(queue);
        List<EventState> fallible = awaited.stream()
                .filter(event -> event.isUnsetUserEvent()
                        || (alsoCommands && event.gates().anyUnset()))
                .toList();
        if (fallible.size() < 2) {
            return;
        }
        List<EventState> needed =
                fallible.stream().filter(event -> !queue.runsAfter(event)).toList();
        EventState one;
        if (needed.size() > 1) {
            one = JointGate.of(command, needed);
            gates = gates.foldedInto(one);
            awaited.add(one);
        } else {
            one = (needed.isEmpty() ? fallible : needed).get(0);
        }
        list.replace(command, Set.copyOf(fallible), List.of(one));
    }
}
