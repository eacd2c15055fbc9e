package dev.ferrocl.opencl;

import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Resource;

/** A command buffer. */
public final class CLCommandBufferKHR extends CLObjectChild<CLContext> {
    private CLCommandBufferKHR(Resource state) {
        super(state);
    }

    static CLCommandBufferKHR of(Resource state) {
        return (CLCommandBufferKHR) state.wrapper(CLCommandBufferKHR::new);
    }

    /** A handle on a command buffer that other code made and goes on owning. It has a reference of its own to release. */
    public static CLCommandBufferKHR borrow(CLContext context, long address) {
        return of(wrap("CLCommandBufferKHR.borrow", Kind.COMMAND_BUFFER, context, address, true));
    }

    /** A handle that takes over the caller's reference to a command buffer that other code made. */
    public static CLCommandBufferKHR adopt(CLContext context, long address) {
        return of(wrap("CLCommandBufferKHR.adopt", Kind.COMMAND_BUFFER, context, address, false));
    }

    @Override
    public CLContext getParent() {
        return CLContext.of(created().context());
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
