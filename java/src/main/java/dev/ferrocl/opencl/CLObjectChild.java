package dev.ferrocl.opencl;

import dev.ferrocl.internal.Resource;
import org.jspecify.annotations.Nullable;

/**
 * A handle on an object that was made from another.
 *
 * @param <P> the other object's type
 */
public abstract class CLObjectChild<P extends CLObject> extends CLObjectRetainable {
    CLObjectChild(Resource state) {
        super(state);
    }

    /** The object that it was made from. */
    public abstract @Nullable P getParent();
}
