package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_MAP_READ;
import static dev.ferrocl.internal.Constants.CL_MAP_WRITE;
import static dev.ferrocl.internal.Constants.CL_MAP_WRITE_INVALIDATE_REGION;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.internal.DeviceRange.Mapped;
import dev.ferrocl.internal.HostRange.Flow;
import dev.ferrocl.internal.Transfer.Link;
import org.jspecify.annotations.Nullable;

/** Map, copy, unmap: the one copy that an array needs on a device which shares the host's memory. */
final class MappedTransfer {
    private final Transfer transfer;
    private final Mapped mapped;

    private MappedTransfer(Transfer transfer, Mapped mapped) {
        this.transfer = transfer;
        this.mapped = mapped;
    }

    /** Reads or writes, as the transfer says. Returns false if another route must carry the data. */
    static boolean move(Transfer transfer, HostRange host) {
        MapTraffic traffic = transfer.range.mem.traffic();
        MapTraffic.Span span = transfer.range.span();
        if (!traffic.beginTransfer(span)) {
            return false;
        }
        try {
            return transfer.reads ? read(transfer, host) : write(transfer, host);
        } finally {
            traffic.endTransfer(span);
        }
    }

    private static boolean write(Transfer transfer, HostRange source) {
        // Invalidating came with OpenCL 1.2, as did this function.
        boolean canInvalidate = transfer.queue.support().has(Entries.clEnqueueMarkerWithWaitList);
        MappedTransfer mapping = map(transfer, canInvalidate ? CL_MAP_WRITE_INVALIDATE_REGION : CL_MAP_WRITE);
        if (mapping == null) {
            return false;
        }
        if (!transfer.endsWithin(Patience.USUAL)) {
            mapping.unmap(Link.INNER);
            return false;
        }
        mapping.copyAndUnmap(source, Link.LAST);
        return true;
    }

    private static boolean read(Transfer transfer, HostRange target) {
        MappedTransfer mapping = map(transfer, CL_MAP_READ);
        if (mapping == null) {
            return false;
        }
        boolean harmless = transfer.queue.device().mapsInPlace();
        mapping.copyAndUnmap(target, harmless ? Link.LAST : Link.INNER);
        if (!harmless) {
            // Or a command on another queue could meet the buffer still mapped.
            transfer.check(transfer.latest().await());
        }
        return true;
    }

    private static @Nullable MappedTransfer map(Transfer transfer, long flags) {
        long errcode = transfer.command.slot();
        Mapped mapped = null;
        int status = transfer.open(Link.INNER);
        if (status == CL_SUCCESS) {
            mapped = transfer.range.map(transfer, flags, errcode);
            status = transfer.command.intAt(errcode);
        }
        return transfer.enqueued(status) == CL_SUCCESS && mapped != null ? new MappedTransfer(transfer, mapped) : null;
    }

    private void copyAndUnmap(HostRange host, Link link) {
        try {
            transfer.check(transfer.latest().await());
            host.copy(0, transfer.sizeBytes, mapped.address(), mapped.pitches(), Flow.of(transfer));
        } catch (RuntimeException | Error failure) {
            unmapInDriver(0, 0, 0);
            throw failure;
        }
        unmap(link);
    }

    private void unmap(Link link) {
        int status = transfer.open(link);
        if (status == CL_SUCCESS) {
            status = unmapInDriver(transfer.waitCount, transfer.waitList, transfer.event);
        }
        status = transfer.enqueued(status);
        if (status != CL_SUCCESS) {
            // Without the chain, which may be what the driver refused.
            unmapInDriver(0, 0, 0);
        }
        transfer.check(status);
    }

    private int unmapInDriver(int count, long list, long event) {
        long function = transfer.queue.function(Entries.clEnqueueUnmapMemObject);
        return Native.clEnqueueUnmapMemObject(
                function, transfer.queue.address, transfer.range.mem.address, mapped.address(), count, list, event);
    }
}
