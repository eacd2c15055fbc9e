package dev.ferrocl.opencl;

import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Resource;

/** An accelerator. */
public final class CLAcceleratorINTEL extends CLObjectChild<CLContext> {
    private CLAcceleratorINTEL(Resource state) {
        super(state);
    }

    static CLAcceleratorINTEL of(Resource state) {
        return (CLAcceleratorINTEL) state.wrapper(CLAcceleratorINTEL::new);
    }

    /** A handle on an accelerator that other code made and goes on owning. It has a reference of its own to release. */
    public static CLAcceleratorINTEL borrow(CLContext context, long address) {
        return of(wrap("CLAcceleratorINTEL.borrow", Kind.ACCELERATOR, context, address, true));
    }

    /** A handle that takes over the caller's reference to an accelerator that other code made. */
    public static CLAcceleratorINTEL adopt(CLContext context, long address) {
        return of(wrap("CLAcceleratorINTEL.adopt", Kind.ACCELERATOR, context, address, false));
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
