package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
import static dev.ferrocl.internal.Constants.CL_QUEUE_PROFILING_ENABLE;
import static dev.ferrocl.internal.Constants.CL_QUEUE_PROPERTIES;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.List;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/** A command queue. */
public final class QueueState extends Resource {
    final Ledger ledger = new Ledger(this);

    /** Null where the driver needs no such care. */
    final @Nullable UngatedCalls ungatedCalls;

    /** Held by a gated command from its look at {@link #gatesAhead} until it is enqueued. Null as above. */
    final @Nullable Lock gatedTurn;

    private static final VarHandle ACTIVITY = Fields.find(MethodHandles.lookup(), "activity", Object.class);
    private static final Object BUSY = new Object();

    /** Null if nothing was enqueued since the last finish, else {@code BUSY} or the token of a finish in progress. */
    private volatile @Nullable Object activity;

    private final DeviceState device;
    private final Support support;
    private final boolean inOrder;
    private volatile GateSet gatesAhead = GateSet.NONE;

    QueueState(long address, ContextState context, DeviceState device) {
        super(Kind.QUEUE, address, context);
        this.device = device;
        support = device.root().support();
        inOrder = (Info.of(this, CL_QUEUE_PROPERTIES).number() & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) == 0;
        ungatedCalls = Quirk.HASTY_FAILURE.affects(device) ? new UngatedCalls() : null;
        gatedTurn = ungatedCalls == null ? null : new ReentrantLock();
        context.queues.add(this);
        // So that the context is released after it: otherwise NVIDIA's driver may never destroy the context.
        context.pinAgain();
    }

    public DeviceState device() {
        return device;
    }

    @Override
    public Support support() {
        return support;
    }

    boolean isProfiling() {
        return (Info.of(this, CL_QUEUE_PROPERTIES).number() & CL_QUEUE_PROFILING_ENABLE) != 0;
    }

    /** Finishes a pinned queue, and lets go of what its commands kept alive. */
    public int finish() {
        long sealed = ledger.seal();
        Object token = context().outlivesCommands() ? new Object() : null;
        if (token != null) {
            activity = token;
        }
        int status = Native.clFinish(function(Entries.clFinish), address);
        if (status == CL_SUCCESS) {
            if (token != null) {
                ACTIVITY.compareAndSet(this, token, null);
            }
            ledger.finished(sealed);
        }
        return status;
    }

    /** Every enqueue calls this, before it lets go of its arguments. */
    @SuppressWarnings("ReferenceEquality")
    public void markBusy() {
        if (activity != BUSY) {
            activity = BUSY;
        }
    }

    boolean mayBeBusy() {
        return activity != null;
    }

    /** Runs an action once the commands enqueued so far have ended. The caller has a pin. */
    void afterCommands(Runnable action) {
        ledger.add(List.of((Held) () -> {
            action.run();
            return true;
        }));
    }

    /** The gates that the next command waits for just by being in this queue. */
    GateSet gatesAhead() {
        return gatesAhead;
    }

    /** Whether the next command waits for this event just by being in this queue. */
    boolean runsAfter(EventState event) {
        return inOrder && event.queue() == this;
    }

    void noteGates(GateSet gates) {
        ledger.expectFailures();
        if (inOrder && gates != GateSet.NONE) {
            gatesAhead = gates;
        }
    }

    /** As {@link #flush}, but one that would block now happens once the user events have been set. */
    public int flushWhenPossible() {
        if (context().isGated()
                && Quirk.SYNCHRONOUS.affects(this)
                && context().gates.defer(this::flushIfAlive)) {
            return CL_SUCCESS;
        }
        return flush();
    }

    void flushIfAlive() {
        if (pinIfAlive()) {
            flushWhenPossible();
            unpin();
        }
    }

    /** A flush of our own, which must not block. */
    int flush() {
        if (context().isGated() && Quirk.SYNCHRONOUS.affects(this)) {
            return CL_SUCCESS;
        }
        return Native.clFlush(function(Entries.clFlush), address);
    }

    @Override
    void onDestroy() {
        context().queues.remove(this);
        context().unpin();
    }

    @Override
    void onClose() {
        if (Quirk.SYNCHRONOUS.affects(this)) {
            pinAgain();
            context().gates.runUngated(() -> {
                ledger.settleIfUnwatchable();
                unpin();
            });
        }
        if (context().outlivesCommands() && mayBeBusy()) {
            // The ledger's pin keeps this queue, and so its context.
            afterCommands(() -> {});
        }
        // A release flushes, and this one may be put off.
        if (pins() > 1 || context().isGated()) {
            flush();
        }
    }
}
