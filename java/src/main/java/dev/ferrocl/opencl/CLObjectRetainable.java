package dev.ferrocl.opencl;

import dev.ferrocl.internal.Resource;

/** A handle on an object that counts references. */
public abstract class CLObjectRetainable extends CLObject {
    CLObjectRetainable(Resource state) {
        super(state);
    }

    /** How many releases the program still owes. */
    public final int getReferenceCount() {
        return state.references();
    }
}
