package dev.ferrocl.internal;

/** A rect of an image. */
final class ImageBox extends DeviceBox {
    private final int pixelBytes;
    private final long[] origin;

    ImageBox(Resource image, int pixelBytes, long[] origin, long[] region) {
        super(image, pixelBytes * region[0] * region[1] * region[2], pixelBytes * region[0], region[1], pixelBytes);
        this.pixelBytes = pixelBytes;
        this.origin = origin;
    }

    @Override
    void check(Call call) {
        call.pin(mem, "image");
    }

    private long originOf(Call call, long startBytes) {
        long row = startBytes / rowBytes;
        return triple(
                call,
                origin[0] + startBytes % rowBytes / pixelBytes,
                origin[1] + row % sliceRows,
                origin[2] + row / sliceRows);
    }

    @Override
    int move(Transfer next, long startBytes, long pieceBytes, long address) {
        long function = next.queue.function(next.reads ? Entries.clEnqueueReadImage : Entries.clEnqueueWriteImage);
        long queue = next.queue.address;
        long from = originOf(next.command, startBytes);
        long region = regionOf(next.command, pieceBytes);
        return next.reads
                ? Native.clEnqueueReadImage(
                        function,
                        queue,
                        mem.address,
                        next.blocking,
                        from,
                        region,
                        0,
                        0,
                        address,
                        next.waitCount,
                        next.waitList,
                        next.event)
                : Native.clEnqueueWriteImage(
                        function,
                        queue,
                        mem.address,
                        next.blocking,
                        from,
                        region,
                        0,
                        0,
                        address,
                        next.waitCount,
                        next.waitList,
                        next.event);
    }

    /** Any other device rearranges the pixels for a mapping. */
    @Override
    boolean mapsWell(DeviceState device) {
        return device.isCpu();
    }

    @Override
    MapTraffic.Span span() {
        return new MapTraffic.Span(0, Long.MAX_VALUE);
    }

    @Override
    Mapped map(Transfer next, long flags, long errcode) {
        Call call = next.command;
        long rowPitch = call.slot();
        long slicePitch = call.slot();
        long address = Native.clEnqueueMapImage(
                next.queue.function(Entries.clEnqueueMapImage),
                next.queue.address,
                mem.address,
                next.blocking,
                flags,
                originOf(call, 0),
                regionOf(call, sizeBytes),
                rowPitch,
                slicePitch,
                next.waitCount,
                next.waitList,
                next.event,
                errcode);
        return new Mapped(address, new Pitches(rowBytes, sliceRows, call.longAt(rowPitch), call.longAt(slicePitch)));
    }
}
