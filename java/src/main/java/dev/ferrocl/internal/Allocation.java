package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Shared virtual memory, or Intel's unified memory. OpenCL frees it at once, whatever is running, and kernels can reach
 * it through pointers that we never see. So its free waits for the commands of all the context's queues.
 */
public final class Allocation extends Resource {
    private final long sizeBytes;
    private final Entry free;
    private final boolean onHost;
    private final Runnable endLoan;
    private final List<WeakReference<ByteBuffer>> views = new ArrayList<>();
    private int purgeAt = 16;

    private Allocation(long address, ContextState context, long sizeBytes, Entry free, boolean onHost) {
        super(Kind.ALLOCATION, address, context);
        this.sizeBytes = sizeBytes;
        this.free = free;
        this.onHost = onHost;
        endLoan = Views.lend(this, address, sizeBytes);
        context.outliveCommands();
        context.pinAgain();
    }

    /** Null if the driver gave no memory. */
    public static @Nullable Location created(
            Call call, int status, long address, long sizeBytes, Entry free, boolean onHost) {
        if (status != CL_SUCCESS || address == 0) {
            return null;
        }
        Allocation allocation = new Allocation(address, call.context(), sizeBytes, free, onHost);
        allocation.register();
        return new Location(allocation, null, 0);
    }

    public long sizeBytes() {
        return sizeBytes;
    }

    /** A view of a checked range, which is emptied when the allocation is freed. */
    public synchronized ByteBuffer view(Call call, long offsetBytes, long lengthBytes) {
        if (!isOpen()) {
            throw call.closed("the allocation", this);
        }
        if (!onHost) {
            throw call.invalid("the allocation", "is device memory, which the host cannot touch");
        }
        if (views.size() >= purgeAt) {
            views.removeIf(view -> view.refersTo(null));
            purgeAt = 2 * views.size() + 16;
        }
        ByteBuffer view = Views.of(address + offsetBytes, lengthBytes);
        views.add(new WeakReference<>(view));
        return view;
    }

    @Override
    public String whyClosed() {
        return "has been freed or released";
    }

    @Override
    synchronized void onClose() {
        for (WeakReference<ByteBuffer> reference : views) {
            ByteBuffer view = reference.get();
            if (view != null && context().isOpen()) {
                Views.revoke(view);
            } else if (view != null) {
                // The program did not free it, and may not expect its views to end.
                pinAgain();
                Views.afterCollection(view, this::unpin);
            }
        }
        views.clear();
    }

    @Override
    int releaseInDriver(@Nullable Call call) {
        long function = call != null ? call.releaseWith : function(free);
        AtomicInteger awaited = new AtomicInteger(1);
        Runnable countDown = () -> {
            if (awaited.decrementAndGet() == 0) {
                endLoan.run();
                freeNow(function, free, context().address, address);
                context().unpin();
            }
        };
        for (QueueState queue : context().queues) {
            if (queue.mayBeBusy() && queue.pinIfAlive()) {
                awaited.incrementAndGet();
                queue.afterCommands(countDown);
                queue.unpin();
            }
        }
        countDown.run();
        return CL_SUCCESS;
    }

    /** The SVM functions have no result; Intel's two have the same prototype as each other. */
    static int freeNow(long function, Entry entry, long context, long address) {
        if (entry.name().startsWith("clSVMFree")) {
            Native.clSVMFree(function, context, address);
            return CL_SUCCESS;
        }
        return Native.clMemFreeINTEL(function, context, address);
    }

    /** Whether the function frees this family of memory. */
    boolean isFreedBy(Entry entry) {
        return entry.extensions().equals(free.extensions());
    }
}
