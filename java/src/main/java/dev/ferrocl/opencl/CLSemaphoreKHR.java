package dev.ferrocl.opencl;

import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Resource;

/** A semaphore. */
public final class CLSemaphoreKHR extends CLObjectChild<CLContext> {
    private CLSemaphoreKHR(Resource state) {
        super(state);
    }

    static CLSemaphoreKHR of(Resource state) {
        return (CLSemaphoreKHR) state.wrapper(CLSemaphoreKHR::new);
    }

    /** A handle on a semaphore that other code made and goes on owning. It has a reference of its own to release. */
    public static CLSemaphoreKHR borrow(CLContext context, long address) {
        return of(wrap("CLSemaphoreKHR.borrow", Kind.SEMAPHORE, context, address, true));
    }

    /** A handle that takes over the caller's reference to a semaphore that other code made. */
    public static CLSemaphoreKHR adopt(CLContext context, long address) {
        return of(wrap("CLSemaphoreKHR.adopt", Kind.SEMAPHORE, context, address, false));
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
