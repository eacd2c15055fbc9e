package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_IMAGE_ELEMENT_SIZE;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_BUFFER;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_PIPE;
import static dev.ferrocl.internal.Constants.CL_MEM_OFFSET;
import static dev.ferrocl.internal.Constants.CL_MEM_SIZE;
import static dev.ferrocl.internal.Constants.CL_MEM_TYPE;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.nio.Buffer;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** A buffer, an image or a pipe. */
public final class MemState extends Resource {
    private final @Nullable MemState parent;
    private Nesting.@Nullable Region region;
    private @Nullable Deque<Long> destructorTickets;
    private volatile int type;
    private volatile int pixelBytes;
    private volatile long sizeBytes;
    private volatile @Nullable Buffer hostBuffer;
    private volatile @Nullable Mappings mappings;
    private volatile @Nullable Runnable afterDestroy;
    private volatile boolean backsAnother;
    private volatile boolean exposed;

    /** A sub-buffer keeps its parent, so that the two end in the right order on every driver. */
    MemState(long address, ContextState context, @Nullable MemState pinnedParent) {
        super(Kind.MEM, address, context);
        parent = pinnedParent;
        if (parent != null) {
            if (Quirk.FRAGILE_NESTING.affects(this)) {
                region = context.nesting.add(parent.address, this, offsetBytes(), sizeBytes());
            }
            parent.pinAgain();
            hostBuffer = parent.hostBuffer;
        }
    }

    /** Its {@code cl_mem_object_type}. The caller keeps the object alive. */
    public int type() {
        if (type == 0) {
            type = (int) Info.of(this, CL_MEM_TYPE).number();
        }
        return type;
    }

    public boolean isImage() {
        return type() != CL_MEM_OBJECT_BUFFER && type() != CL_MEM_OBJECT_PIPE;
    }

    public void checkIsBuffer(Call call, String parameter) {
        checkType(type() == CL_MEM_OBJECT_BUFFER, "a buffer", call, parameter);
    }

    public void checkIsImage(Call call, String parameter) {
        checkType(isImage(), "an image", call, parameter);
    }

    private void checkType(boolean matches, String wanted, Call call, String parameter) {
        if (!matches) {
            String actual = isImage() ? "an image" : type() == CL_MEM_OBJECT_PIPE ? "a pipe" : "a buffer";
            throw call.invalid(parameter, "must be " + wanted + ", but is " + actual);
        }
    }

    long sizeBytes() {
        if (sizeBytes == 0) {
            sizeBytes = Info.of(this, CL_MEM_SIZE).number();
        }
        return sizeBytes;
    }

    int pixelBytes() {
        if (pixelBytes == 0) {
            pixelBytes = (int)
                    Info.of(Entries.clGetImageInfo, this, CL_IMAGE_ELEMENT_SIZE).number();
        }
        return pixelBytes;
    }

    /** The program's buffer behind a {@code CL_MEM_USE_HOST_PTR} object or its sub-buffers. */
    @Nullable
    Buffer hostBuffer() {
        return hostBuffer;
    }

    void setHostBuffer(@Nullable Buffer buffer) {
        hostBuffer = buffer;
    }

    /** The caller has a pin. */
    void afterDestroy(Runnable action) {
        afterDestroy = action;
    }

    /** Notes that a sub-buffer or an image shares its memory, and may outlive it. */
    void noteBacksAnother() {
        backsAnother = true;
    }

    boolean backsAnother() {
        return backsAnother;
    }

    /** Notes that code whose commands we do not see may have its address. */
    public void noteExposed() {
        exposed = true;
    }

    boolean wasExposed() {
        return exposed;
    }

    /** That of the whole buffer, for a sub-buffer. */
    MapTraffic traffic() {
        return parent != null ? parent.traffic() : mappings().traffic;
    }

    /** Where a sub-buffer starts in the buffer whose {@link #traffic} it shares. */
    long offsetBytes() {
        return parent == null ? 0 : Info.of(this, CL_MEM_OFFSET).number();
    }

    synchronized Mappings mappings() {
        Mappings known = mappings;
        if (known == null) {
            known = new Mappings(this);
            mappings = known;
        }
        return known;
    }

    @Override
    void onClose() {
        Mappings known = mappings;
        if (known != null) {
            known.abandon();
        }
    }

    /** Whether {@link RetiredSubBuffers} frees it. */
    boolean retires() {
        return parent != null && context().retired.isNeeded();
    }

    /** For one that {@link #retires}: PoCL would free it on the thread that runs its destructors. The caller has a pin. */
    synchronized void keepDestructor(long ticket) {
        if (destructorTickets == null) {
            destructorTickets = new ArrayDeque<>();
        }
        destructorTickets.push(ticket);
    }

    @Override
    int destroyNow(@Nullable Call call) {
        if (!retires()) {
            return super.destroyNow(call);
        }
        context().retired.add(this);
        return CL_SUCCESS;
    }

    @Override
    void onDestroy() {
        if (destructorTickets != null) {
            destructorTickets.forEach(ticket -> Bridge.fireCallback(ticket, CL_SUCCESS));
        }
        if (hostBuffer != null) {
            hostBuffer = null;
        }
        Runnable action = afterDestroy;
        if (action != null) {
            action.run();
        }
        if (parent != null) {
            if (region != null) {
                context().nesting.remove(region);
            }
            parent.unpin();
        }
    }
}
