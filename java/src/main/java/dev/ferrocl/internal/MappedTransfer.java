package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_MAP_READ;
import static dev.ferrocl.internal.Constants.CL_MAP_WRITE;
import static dev.ferrocl.internal.Constants.CL_MAP_WRITE_INVALIDATE_REGION;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.internal.HostRange.Flow;
import dev.ferrocl.internal.Transfer.Link;

/** Map, copy, unmap: the one copy that an array needs on a device which shares the host's memory. */
final class MappedTransfer {
    private final Transfer transfer;
    private final QueueState queue;
    private long address;

    MappedTransfer(Transfer transfer) {
        this.transfer = transfer;
        queue = transfer.queue;
    }

    /** Returns false if another route must carry the data. */
    boolean write(HostRange source) {
        // Invalidating came with OpenCL 1.2, as did this function.
        boolean canInvalidate = queue.support().has(Entries.clEnqueueMarkerWithWaitList);
        if (!map(canInvalidate ? CL_MAP_WRITE_INVALIDATE_REGION : CL_MAP_WRITE)) {
            return false;
        }
        if (!transfer.endsWithin(Patience.USUAL)) {
            unmap(Link.INNER);
            return false;
        }
        copyAndUnmap(source, Link.LAST);
        return true;
    }

    /** Returns false if another route must carry the data. */
    boolean read(HostRange target) {
        if (!map(CL_MAP_READ)) {
            return false;
        }
        copyAndUnmap(target, Link.INNER);
        // Or a command on another queue could meet the buffer still mapped.
        transfer.check(transfer.latest().await());
        return true;
    }

    private boolean map(long flags) {
        long function = queue.function(Entries.clEnqueueMapBuffer);
        long errcode = transfer.command.slot();
        int status = transfer.enqueue(Link.INNER, (blocking, count, list, event) -> {
            address = Native.clEnqueueMapBuffer(
                    function,
                    queue.address,
                    transfer.mem.address,
                    blocking,
                    flags,
                    transfer.offsetBytes,
                    transfer.sizeBytes,
                    count,
                    list,
                    event,
                    errcode);
            return transfer.command.intAt(errcode);
        });
        return status == CL_SUCCESS;
    }

    private void copyAndUnmap(HostRange host, Link link) {
        try {
            transfer.check(transfer.latest().await());
            host.copy(0, address, transfer.sizeBytes, transfer.reads ? Flow.IN : Flow.OUT);
        } catch (RuntimeException | Error failure) {
            unmapInDriver(0, 0, 0);
            throw failure;
        }
        unmap(link);
    }

    private void unmap(Link link) {
        int status = transfer.enqueue(link, (blocking, count, list, event) -> unmapInDriver(count, list, event));
        if (status != CL_SUCCESS) {
            // Without the chain, which may be what the driver refused.
            unmapInDriver(0, 0, 0);
        }
        transfer.check(status);
    }

    private int unmapInDriver(int count, long list, long event) {
        long function = queue.function(Entries.clEnqueueUnmapMemObject);
        return Native.clEnqueueUnmapMemObject(
                function, queue.address, transfer.mem.address, address, count, list, event);
    }
}
