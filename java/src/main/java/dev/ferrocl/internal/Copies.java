package dev.ferrocl.internal;

/** The native side of bulk copies. Nothing here checks its arguments: {@link HostRange} does. */
final class Copies {
    static {
        Library.loadNative();
    }

    private Copies() {}

    /** Holds up the collector while it runs. {@code descriptor} is the JVM's letter for the element type. */
    static native void copyArray(
            Object array,
            char descriptor,
            long offsetBytes,
            long address,
            long sizeBytes,
            boolean intoArray,
            boolean uncached,
            int threads);

    static native void copyMemory(long source, long target, long sizeBytes, boolean uncached, int threads);

    /** Returns 0 if there is not enough memory. */
    static native long allocate(long sizeBytes);

    static native void free(long address, long sizeBytes);
}
