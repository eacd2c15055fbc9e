package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;

/** One user event that stands for several events: it fails with the first that fails, and completes with the last. */
final class JointGate {
    private final EventState event;
    private final AtomicInteger unset;

    private JointGate(EventState event, int gates) {
        this.event = event;
        unset = new AtomicInteger(gates);
    }

    /** The events are pinned by the call, and so is the result. */
    static EventState of(Call call, List<EventState> gates) {
        JointGate joint = new JointGate(EventState.newUserEvent(call), gates.size());
        call.pin(joint.event, "event_wait_list");
        joint.event.willBeAwaited();
        for (EventState gate : gates) {
            int status = gate.whenEnded(joint::gateEnded);
            if (status != CL_SUCCESS) {
                joint.gateEnded(status);
            }
        }
        return joint.event;
    }

    private void gateEnded(int status) {
        if (status < 0 ? unset.getAndSet(-1) > 0 : unset.decrementAndGet() == 0) {
            event.setStatus(null, status);
            event.close();
        }
    }
}
