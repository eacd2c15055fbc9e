package dev.ferrocl.internal;

/** The device's side of a transfer. Its bytes are counted as if they were packed. */
public abstract sealed class DeviceRange permits BufferRun, DeviceBox {
    /** What a map command gave. */
    record Mapped(long address, Pitches pitches) {}

    final MemState mem;
    final long sizeBytes;

    DeviceRange(Resource mem, long sizeBytes) {
        this.mem = (MemState) mem;
        this.sizeBytes = sizeBytes;
    }

    /** Bytes of a buffer that follow each other. */
    public static DeviceRange ofBuffer(Resource buffer, long offsetBytes, long sizeBytes) {
        return new BufferRun(buffer, offsetBytes, sizeBytes);
    }

    /** Whole slices of a buffer, whose rows lie within their pitch. */
    public static DeviceRange ofBuffer(Resource buffer, long offsetBytes, long sizeBytes, Pitches pitches) {
        return pitches.isPacked()
                ? new BufferRun(buffer, offsetBytes, sizeBytes)
                : new BufferBox(new BufferRun(buffer, offsetBytes, pitches.spanOf(sizeBytes)), sizeBytes, pitches);
    }

    /** Pixels that lie within an image of two or three dimensions. */
    public static DeviceRange ofImage(Resource image, int pixelBytes, long[] origin, long[] region) {
        return new ImageBox(image, pixelBytes, origin, region);
    }

    /** Pins its object, and finds the faults that the driver would find only after part of the data had moved. */
    abstract void check(Call call);

    /** The most bytes from {@code startBytes}, up to {@code wantedBytes}, that one command can move. */
    abstract long pieceAt(long startBytes, long wantedBytes);

    /** Calls the driver to move a piece, which is packed at a host address. Returns the status. */
    abstract int move(Transfer transfer, long startBytes, long pieceBytes, long address);

    /** Whether mapping it saves a copy, on a device that shares the host's memory. */
    abstract boolean mapsWell(DeviceState device);

    /** What mapping it covers. */
    abstract MapTraffic.Span span();

    /** Calls the driver to map it, for writing all of it or for reading. */
    abstract Mapped map(Transfer transfer, long flags, long errcode);
}
