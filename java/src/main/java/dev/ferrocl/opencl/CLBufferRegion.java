package dev.ferrocl.opencl;

/** The part of a buffer that a sub-buffer covers. C's {@code cl_buffer_region}. */
public final class CLBufferRegion extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 16;

    /** Both are in bytes. */
    public CLBufferRegion(int origin, int size) {
        this((long) origin, (long) size);
    }

    /** Both are in bytes. */
    public CLBufferRegion(long origin, long size) {
        super(STRUCT_SIZE);
        bytes.putLong(0, origin).putLong(8, size);
    }

    /** The origin in bytes. */
    public long originBytes() {
        return bytes.getLong(0);
    }

    /** The size in bytes. */
    public long sizeBytes() {
        return bytes.getLong(8);
    }

    /** The origin in bytes. Throws if it does not fit an int. */
    public int getOrigin() {
        return Math.toIntExact(originBytes());
    }

    /** The size in bytes. Throws if it does not fit an int. */
    public int getSize() {
        return Math.toIntExact(sizeBytes());
    }

    @Override
    public String toString() {
        return "CLBufferRegion[origin=" + originBytes() + ", size=" + sizeBytes() + "]";
    }
}
