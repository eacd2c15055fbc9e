package dev.ferrocl.opencl;

import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.QueueState;
import dev.ferrocl.internal.Resource;
import org.jspecify.annotations.Nullable;

/** A command queue. */
public final class CLCommandQueue extends CLObjectChild<CLContext> {
    private CLCommandQueue(Resource state) {
        super(state);
    }

    static CLCommandQueue of(Resource state) {
        return (CLCommandQueue) state.wrapper(CLCommandQueue::new);
    }

    /** A handle on a command queue that other code made and goes on owning. It has a reference of its own to release. */
    public static CLCommandQueue borrow(CLContext context, long address) {
        return of(wrap("CLCommandQueue.borrow", Kind.QUEUE, context, address, true));
    }

    /** A handle that takes over the caller's reference to a command queue that other code made. */
    public static CLCommandQueue adopt(CLContext context, long address) {
        return of(wrap("CLCommandQueue.adopt", Kind.QUEUE, context, address, false));
    }

    @Override
    public CLContext getParent() {
        return CLContext.of(created().context());
    }

    /** The device that runs its commands. */
    public CLDevice getCLDevice() {
        return CLDevice.of(((QueueState) created()).device());
    }

    /** The open event of its context at an address, or null. */
    public @Nullable CLEvent getCLEvent(long id) {
        Resource found = created().context().find(Kind.EVENT, id);
        return found == null ? null : CLEvent.of(found);
    }

    /** The result of a query that gives a number that fits an int. */
    public int getInfoInt(int param_name) {
        return intNumber(param_name);
    }

    /** The result of a query that gives a number. */
    public long getInfoLong(int param_name) {
        return number(param_name);
    }
}
