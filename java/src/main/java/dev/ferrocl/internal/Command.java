package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST;
import static dev.ferrocl.internal.Constants.CL_FALSE;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;
import static dev.ferrocl.internal.Constants.CL_TRUE;

import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.Lock;
import org.jspecify.annotations.Nullable;

/**
 * A call that enqueues. Its steps come in this order: {@link #findQueue}, {@link #waitList}, {@link #blocking}, what it keeps,
 * {@link #eventSlot}, {@link #admit}, the driver, {@link #enqueued}.
 */
public final class Command extends Call {
    private @Nullable QueueState queue;
    private Resource @Nullable [] awaited;
    private @Nullable List<Object> held;
    private @Nullable LongBuffer eventOut;
    private GateSet gates = GateSet.NONE;
    private long eventSlot;
    private boolean keepsEvent;
    private @Nullable EventState keptEvent;
    private boolean blocks;
    private boolean gateKnown;
    private boolean gated;
    private @Nullable AtomicInteger ungated;
    private @Nullable Lock turn;
    private @Nullable Lock enqueueing;
    private @Nullable KernelState lockedKernel;
    private @Nullable MapTraffic mapping;

    public Command(String name) {
        super(name);
    }

    /** Picks the command's queue from the objects pinned. */
    public void findQueue() {
        queue = lead() instanceof QueueState first
                ? first
                : pinned(QueueState.class)
                        .orElseGet(() ->
                                pinned(CommandBufferState.class).orElseThrow().queue());
    }

    QueueState queue() {
        return Objects.requireNonNull(queue);
    }

    /** Takes note of the events that the command waits for, and adds the user events behind those. */
    public void waitList(HandleList events) {
        if (events.count() > 0) {
            awaited = events.items();
        }
        if (events.mayHoldGates()) {
            GatedWaitList.noteAwaited(events);
        }
        if (isGated()) {
            takeTurn();
            GatedWaitList gatedList = new GatedWaitList(this, events);
            gates = gatedList.gates();
            awaited = gatedList.awaited();
        }
    }

    /** Or another thread's command could get ahead of this one with a gate that this one does not list. */
    private void takeTurn() {
        Lock ofQueue = queue().gatedTurn;
        if (turn == null && ofQueue != null) {
            ofQueue.lock();
            turn = ofQueue;
        }
    }

    private boolean isGated() {
        if (!gateKnown) {
            gateKnown = true;
            UngatedCalls others = queue().ungatedCalls;
            leaveUngated();
            ungated = others == null ? null : others.enter();
            gated = context().gates.anyOpen();
            if (gated && others != null) {
                leaveUngated();
                others.letPass();
            } else if (others != null && context().retired.wantsPause()) {
                leaveUngated();
                gated = true;
            }
        }
        return gated;
    }

    /**
     * The flag for the driver. Behind a user event we wait ourselves, outside the lock that failing it needs, and so
     * also learn of a failure, which PoCL's blocking calls report as success.
     */
    public int blocking(int flag) {
        blocks = flag != 0;
        return blocks && !isGated() ? CL_TRUE : CL_FALSE;
    }

    /** Whether the driver has finished with the command's memory when the call returns. */
    boolean endsInCall() {
        return blocks && !isGated();
    }

    /** Keeps a buffer reachable, or a {@link Held} unreleased, until the command has ended. */
    public void hold(Object item) {
        if (held == null) {
            held = new ArrayList<>(2);
        }
        held.add(item);
    }

    /** Keeps an object that the caller has pinned alive until the command has ended. */
    public void holdPinned(Resource resource) {
        resource.pinAgain();
        hold((Held) () -> {
            resource.unpin();
            return true;
        });
    }

    /** For a map command of the program's, after {@link #blocking}. {@link Mappings#map} must follow its success. */
    public void maps(Resource pinnedMem) {
        keepsEvent = !blocks && queue().device().mapsInPlace();
        mapping = ((MemState) pinnedMem).traffic();
        mapping.beginCall();
    }

    /** Where the driver is to put the event, or 0 if nobody needs one. */
    public long eventSlot(@Nullable LongBuffer event, String parameter) {
        if (event != null) {
            Values.checkWritable(this, event, 1, parameter);
            eventOut = event;
        }
        if (event != null || keepsEvent || isGated()) {
            eventSlot = slot();
        }
        return eventSlot;
    }

    /** Starts one of a call's several commands. */
    void begin(boolean keepEvent) {
        awaited = null;
        keepsEvent = keepEvent;
        eventOut = null;
        eventSlot = 0;
        blocks = false;
        gateKnown = false;
    }

    /** The event that {@link #begin} or {@link #maps} asked to keep, with a pin that is now the caller's. */
    @Nullable
    EventState takeEvent() {
        EventState event = keptEvent;
        keptEvent = null;
        return event;
    }

    /** Returns success if the driver may be called. */
    public int admit() {
        if (isGated()) {
            enqueueing = context().gates.enqueueing();
            enqueueing.lock();
        }
        return awaited != null && context().gates.anyFailed() && HandleList.anyFailed(awaited)
                ? CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST
                : refusal();
    }

    /** As {@link #admit}, for a launch. The kernel stays locked until the command is enqueued. */
    public int admit(Resource pinnedKernel) {
        int status = admit();
        if (status != CL_SUCCESS) {
            return status;
        }
        KernelState kernel = (KernelState) pinnedKernel;
        kernel.lock(name);
        lockedKernel = kernel;
        return kernel.checkLaunch(name, queue().device());
    }

    /** Takes the driver's status and returns the call's. */
    public int enqueued(int status) {
        queue().markBusy();
        if (status == CL_SUCCESS && gated) {
            queue().noteGates(gates);
        }
        unlock();
        if (status != CL_SUCCESS || (eventSlot == 0 && held == null)) {
            return status;
        }
        long address = eventSlot == 0 ? 0 : longAt(eventSlot);
        EventState event = address == 0 ? null : new EventState(address, context(), queue, false, gates);
        if (event != null && gated) {
            hold(new GatedCommand(event, awaited));
        }
        List<Object> items = held;
        if (items != null) {
            held = null;
            queue().ledger.add(items);
        }
        return event == null ? status : handOver(event);
    }

    private int handOver(EventState event) {
        if (keepsEvent) {
            event.pinAgain();
            keptEvent = event;
        }
        int status = blocks && gated ? await(event) : CL_SUCCESS;
        if (eventOut != null && status == CL_SUCCESS) {
            event.register();
            eventOut.put(eventOut.position(), event.address);
        } else {
            event.close();
        }
        return status;
    }

    private int await(EventState event) {
        int status = Native.clWaitForEvents(function(Entries.clWaitForEvents), 1, eventSlot);
        return status == CL_SUCCESS && event.status() < 0 ? CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST : status;
    }

    private void leaveUngated() {
        UngatedCalls.leave(ungated);
        ungated = null;
    }

    private void unlock() {
        leaveUngated();
        if (lockedKernel != null) {
            lockedKernel.unlock();
            lockedKernel = null;
        }
        if (enqueueing != null) {
            enqueueing.unlock();
            enqueueing = null;
        }
        if (turn != null) {
            turn.unlock();
            turn = null;
        }
    }

    @Override
    public void close() {
        unlock();
        if (mapping != null) {
            mapping.endCall();
        }
        if (held != null) {
            for (Object item : held) {
                if (item instanceof Held neverEnqueued) {
                    neverEnqueued.letGo();
                }
            }
        }
        super.close();
    }
}
