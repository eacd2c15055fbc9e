package dev.ferrocl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Registry;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.opencl.CLObject;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import org.jspecify.annotations.Nullable;

/**
 * An object that holds a reference to one in the driver. Closing its context closes it too.
 *
 * @param <H> the type of its handle
 */
public abstract class OpenCLObject<H extends CLObject> implements AutoCloseable {
    private static final VarHandle CLOSED;

    static {
        try {
            CLOSED = MethodHandles.lookup().findVarHandle(OpenCLObject.class, "closed", boolean.class);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("OpenCLObject.closed", e);
        }
    }

    final H handle;
    final Resource state;
    private volatile boolean closed;

    OpenCLObject(H handle, Kind kind, @Nullable Context context) {
        this.handle = handle;
        Resource found = Registry.find(kind, handle.getPointer(), context == null ? null : context.state.context());
        if (found == null) {
            throw new IllegalStateException("the " + kind.noun() + " was released while it was being made");
        }
        state = found;
    }

    /** Its handle, for the functions of {@code dev.ferrocl.opencl}. This object goes on owning it. */
    public H handle() {
        checkOpen("handle", "the " + state.kind.noun());
        return handle;
    }

    /** Its address in the driver, such as a {@code cl_mem}, for other libraries. This object goes on owning it. */
    public final long address() {
        return handle().getPointer();
    }

    /** Whether neither it nor its context has been closed. */
    public final boolean isOpen() {
        return !closed && state.isOpen();
    }

    /** Gives up its reference. Commands that use it still finish. It never blocks, and may be called again. */
    @Override
    public void close() {
        if (markClosed()) {
            release(state);
        }
    }

    /** Half of {@link #isOpen}, for a caller that checks the state itself. */
    final boolean wasClosed() {
        return closed;
    }

    /** Returns whether this call was the one that closed it. */
    final boolean markClosed() {
        return CLOSED.compareAndSet(this, false, true);
    }

    /** Drops the reference of an object that the program can no longer use. */
    static void release(Resource state) {
        try {
            dropReference(state);
        } finally {
            if (state.isOpen() && state.kind != Kind.EVENT) {
                Arguments.distrustAll();
                state.disturbLaunches();
            }
        }
    }

    /** Drops one reference, unless the context has taken them all. */
    static void dropReference(Resource state) {
        if (!state.isOpen()) {
            return;
        }
        try (Call call = new Call("close")) {
            Errors.check("close", state.release(call, state.kind.release(), state.kind.noun()));
        } catch (IllegalStateException closedMeanwhile) {
            // The context took it.
        }
    }

    final void checkOpen(String call, String parameter) {
        if (!isOpen()) {
            throw new IllegalStateException(call + ": " + parameter + " " + state.whyClosed());
        }
    }

    @Override
    public String toString() {
        return state + (isOpen() ? "" : " (closed)");
    }
}
