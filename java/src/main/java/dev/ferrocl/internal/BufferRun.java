package dev.ferrocl.internal;

/** Bytes of a buffer that follow each other. */
final class BufferRun extends DeviceRange {
    final long offsetBytes;

    BufferRun(Resource buffer, long offsetBytes, long sizeBytes) {
        super(buffer, sizeBytes);
        this.offsetBytes = offsetBytes;
    }

    @Override
    void check(Call call) {
        call.pin(mem, "buffer");
        call.nonNegative(offsetBytes, "offsetBytes");
        call.nonNegative(sizeBytes, "sizeBytes");
        mem.checkIsBuffer(call, "buffer");
        long capacityBytes = mem.sizeBytes();
        if (sizeBytes > capacityBytes - offsetBytes) {
            throw call.invalid(
                    "buffer",
                    "has " + capacityBytes + " bytes, but the range is " + sizeBytes + " bytes from byte "
                            + offsetBytes);
        }
    }

    @Override
    long pieceAt(long startBytes, long wantedBytes) {
        return Math.min(wantedBytes, sizeBytes - startBytes);
    }

    @Override
    int move(Transfer next, long startBytes, long pieceBytes, long address) {
        long function = next.queue.function(next.reads ? Entries.clEnqueueReadBuffer : Entries.clEnqueueWriteBuffer);
        long queue = next.queue.address;
        long at = offsetBytes + startBytes;
        return next.reads
                ? Native.clEnqueueReadBuffer(
                        function,
                        queue,
                        mem.address,
                        next.blocking,
                        at,
                        pieceBytes,
                        address,
                        next.waitCount,
                        next.waitList,
                        next.event)
                : Native.clEnqueueWriteBuffer(
                        function,
                        queue,
                        mem.address,
                        next.blocking,
                        at,
                        pieceBytes,
                        address,
                        next.waitCount,
                        next.waitList,
                        next.event);
    }

    @Override
    boolean mapsWell(DeviceState device) {
        return true;
    }

    @Override
    MapTraffic.Span span() {
        long start = mem.offsetBytes() + offsetBytes;
        return new MapTraffic.Span(start, start + sizeBytes);
    }

    @Override
    Mapped map(Transfer next, long flags, long errcode) {
        long function = next.queue.function(Entries.clEnqueueMapBuffer);
        long address = Native.clEnqueueMapBuffer(
                function,
                next.queue.address,
                mem.address,
                next.blocking,
                flags,
                offsetBytes,
                sizeBytes,
                next.waitCount,
                next.waitList,
                next.event,
                errcode);
        return new Mapped(address, Pitches.PACKED);
    }
}
