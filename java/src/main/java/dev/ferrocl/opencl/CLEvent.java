package dev.ferrocl.opencl;

import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.EventState;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.QueueState;
import dev.ferrocl.internal.Resource;
import org.jspecify.annotations.Nullable;

/** An event. */
public final class CLEvent extends CLObjectChild<CLContext> {
    private CLEvent(Resource state) {
        super(state);
    }

    static CLEvent of(Resource state) {
        return (CLEvent) state.wrapper(CLEvent::new);
    }

    /** A handle on an event that other code made and goes on owning. It has a reference of its own to release. */
    public static CLEvent borrow(CLContext context, long address) {
        return of(wrap("CLEvent.borrow", Kind.EVENT, context, address, true));
    }

    /** A handle that takes over the caller's reference to an event that other code made. */
    public static CLEvent adopt(CLContext context, long address) {
        return of(wrap("CLEvent.adopt", Kind.EVENT, context, address, false));
    }

    @Override
    public CLContext getParent() {
        return CLContext.of(created().context());
    }

    /** The queue of its command, or null for a user event or a wrapped one. */
    public @Nullable CLCommandQueue getCLCommandQueue() {
        QueueState queue = ((EventState) created()).queue();
        return queue == null ? null : CLCommandQueue.of(queue);
    }

    /** The result of a query that gives a number that fits an int. */
    public int getInfoInt(int param_name) {
        return intNumber(param_name);
    }

    /** The result of a {@code clGetEventProfilingInfo} query that gives a number. */
    public long getProfilingInfoLong(int param_name) {
        return info(Entries.clGetEventProfilingInfo, param_name, Info::number);
    }
}
