package dev.ferrocl.opencl;

import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Resource;

/** A sampler. */
public final class CLSampler extends CLObjectChild<CLContext> {
    private CLSampler(Resource state) {
        super(state);
    }

    static CLSampler of(Resource state) {
        return (CLSampler) state.wrapper(CLSampler::new);
    }

    /** A handle on a sampler that other code made and goes on owning. It has a reference of its own to release. */
    public static CLSampler borrow(CLContext context, long address) {
        return of(wrap("CLSampler.borrow", Kind.SAMPLER, context, address, true));
    }

    /** A handle that takes over the caller's reference to a sampler that other code made. */
    public static CLSampler adopt(CLContext context, long address) {
        return of(wrap("CLSampler.adopt", Kind.SAMPLER, context, address, false));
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
