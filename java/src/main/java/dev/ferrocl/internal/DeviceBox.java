package dev.ferrocl.internal;

/** Slices of rows. One command moves whole slices, whole rows of one slice, or part of one row. */
abstract sealed class DeviceBox extends DeviceRange permits BufferBox, ImageBox {
    final long rowBytes;
    final long sliceRows;

    /** A row is cut at multiples of this, in which the driver also counts its length. */
    private final int unitBytes;

    DeviceBox(Resource mem, long sizeBytes, long rowBytes, long sliceRows, int unitBytes) {
        super(mem, sizeBytes);
        this.rowBytes = rowBytes;
        this.sliceRows = sliceRows;
        this.unitBytes = unitBytes;
    }

    @Override
    final long pieceAt(long startBytes, long wantedBytes) {
        if (startBytes == 0 && wantedBytes >= sizeBytes) {
            return sizeBytes;
        }
        long inRow = startBytes % rowBytes;
        if (inRow != 0 || wantedBytes < rowBytes) {
            return Math.min(rowBytes - inRow, wantedBytes - wantedBytes % unitBytes);
        }
        long sliceBytes = rowBytes * sliceRows;
        long inSlice = startBytes % sliceBytes;
        return inSlice != 0 || wantedBytes < sliceBytes
                ? Math.min(sliceBytes - inSlice, wantedBytes - wantedBytes % rowBytes)
                : Math.min(sizeBytes - startBytes, wantedBytes - wantedBytes % sliceBytes);
    }

    /** The address of a piece's region. */
    final long regionOf(Call call, long pieceBytes) {
        long width = Math.min(pieceBytes, rowBytes);
        long rows = pieceBytes / width;
        long height = Math.min(rows, sliceRows);
        return triple(call, width / unitBytes, height, rows / height);
    }

    static long triple(Call call, long x, long y, long z) {
        Scratch scratch = call.scratch();
        long address = scratch.allocate(3 * Long.BYTES);
        scratch.putLong(address, x);
        scratch.putLong(address + Long.BYTES, y);
        scratch.putLong(address + 2 * Long.BYTES, z);
        return address;
    }
}
