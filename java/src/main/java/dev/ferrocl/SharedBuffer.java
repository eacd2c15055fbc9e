package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_ALLOCATION_FAILURE;
import static dev.ferrocl.internal.Constants.CL_MEM_READ_WRITE;

import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.opencl.CL20;
import dev.ferrocl.opencl.CLPointer;
import dev.ferrocl.opencl.OpenCLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Shared virtual memory: an array that has the same address for the host and for kernels, so that it can hold pointers.
 * The host touches it through {@link CommandQueue#map(SharedBuffer, Access)}. Closing its context frees it.
 *
 * @param <A> the type of an array of its elements
 */
public final class SharedBuffer<A> implements AutoCloseable {
    final Resource state;
    private final Context context;
    private final ElementType<A> type;
    private final long length;
    private final CLPointer handle;
    private final List<HostBuffer<A>> mappings = new ArrayList<>();

    SharedBuffer(Context context, ElementType<A> type, long length) {
        String call = "sharedBuffer";
        long sizeBytes = context.checkSize(call, type, length);
        for (Device device : context.devices()) {
            if (!device.supportsSharedMemory()) {
                throw new UnsupportedOperationException(call + ": " + device + " has no shared virtual memory");
            }
        }
        CLPointer made = CL20.clSVMAlloc(context.handle, CL_MEM_READ_WRITE, sizeBytes, 0);
        if (made == null) {
            throw new OpenCLException(
                    call + ": the driver has no room for " + sizeBytes + " bytes", CL_MEM_OBJECT_ALLOCATION_FAILURE);
        }
        this.context = context;
        this.type = type;
        this.length = length;
        handle = made;
        state = Objects.requireNonNull(context.state.context().find(Kind.ALLOCATION, made.getPointer()));
    }

    /** Its handle, for the functions of {@code dev.ferrocl.opencl}. This object goes on owning it. */
    public CLPointer handle() {
        if (!isOpen()) {
            throw new IllegalStateException(this + " " + state.whyClosed());
        }
        return handle;
    }

    /** The address of its first element, to store in other shared memory. See {@link Kernel#reach}. */
    public long address() {
        return handle().getPointer();
    }

    /** Its context. */
    public Context context() {
        return context;
    }

    /** The type of its elements. */
    public ElementType<A> type() {
        return type;
    }

    /** The number of its elements. */
    public long length() {
        return length;
    }

    /** Whether neither it nor its context has been closed. */
    public boolean isOpen() {
        return state.isOpen();
    }

    HostBuffer<A> track(HostBuffer<A> mapping) {
        synchronized (mappings) {
            mappings.removeIf(it -> !it.isOpen());
            mappings.add(mapping);
        }
        return mapping;
    }

    /** Closes its mappings, and frees it once the commands enqueued so far have ended. It may be called again. */
    @Override
    public void close() {
        synchronized (mappings) {
            mappings.forEach(HostBuffer::close);
            mappings.clear();
            state.close();
        }
    }

    @Override
    public String toString() {
        return "SharedBuffer " + type + "[" + length + "]" + (isOpen() ? "" : " (closed)");
    }
}
