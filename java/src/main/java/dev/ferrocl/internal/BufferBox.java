package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_MAP_READ;
import static dev.ferrocl.internal.Constants.CL_MAP_WRITE;

/** A rect of a buffer. */
final class BufferBox extends DeviceBox {
    private final BufferRun span;
    private final Pitches pitches;

    BufferBox(BufferRun span, long sizeBytes, Pitches pitches) {
        super(span.mem, sizeBytes, pitches.rowBytes(), pitches.sliceRows(), 1);
        this.span = span;
        this.pitches = pitches;
    }

    @Override
    void check(Call call) {
        span.check(call);
    }

    @Override
    int move(Transfer next, long startBytes, long pieceBytes, long address) {
        long function =
                next.queue.function(next.reads ? Entries.clEnqueueReadBufferRect : Entries.clEnqueueWriteBufferRect);
        long queue = next.queue.address;
        long rowPitch = pitches.rowPitch();
        long slicePitch = pitches.slicePitch();
        long at = span.offsetBytes + pitches.offsetOf(startBytes);
        long origin = triple(next.command, at % rowPitch, at % slicePitch / rowPitch, at / slicePitch);
        long zero = triple(next.command, 0, 0, 0);
        long region = regionOf(next.command, pieceBytes);
        return next.reads
                ? Native.clEnqueueReadBufferRect(
                        function,
                        queue,
                        mem.address,
                        next.blocking,
                        origin,
                        zero,
                        region,
                        rowPitch,
                        slicePitch,
                        0,
                        0,
                        address,
                        next.waitCount,
                        next.waitList,
                        next.event)
                : Native.clEnqueueWriteBufferRect(
                        function,
                        queue,
                        mem.address,
                        next.blocking,
                        origin,
                        zero,
                        region,
                        rowPitch,
                        slicePitch,
                        0,
                        0,
                        address,
                        next.waitCount,
                        next.waitList,
                        next.event);
    }

    /** OpenCL leaves the gaps undefined for other queues while they are mapped, which only PoCL is known not to mean. */
    @Override
    boolean mapsWell(DeviceState device) {
        return device.mapsInPlace();
    }

    @Override
    MapTraffic.Span span() {
        return span.span();
    }

    @Override
    Mapped map(Transfer next, long flags, long errcode) {
        // Never invalidating, since the gaps must stay as they are.
        return new Mapped(
                span.map(next, flags == CL_MAP_READ ? flags : CL_MAP_WRITE, errcode)
                        .address(),
                pitches);
    }
}
