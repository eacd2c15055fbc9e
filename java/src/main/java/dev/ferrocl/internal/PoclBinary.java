package dev.ferrocl.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** PoCL trusts the sizes inside a program binary, and crashes on one that was cut short, such as a half-written file. */
final class PoclBinary {
    private static final ByteBuffer MAGIC = StandardCharsets.UTF_8.encode("poclbin\0");
    private static final int FIRST_KNOWN_VERSION = 9;
    private static final int LAST_KNOWN_VERSION = 12;
    private static final int VERSION_AT = 16;
    private static final int KERNEL_COUNT_AT = 20;
    private static final int FLAGS_AT = 24;
    private static final int FOLDER_COUNT_AT = 32;
    private static final int HEADER_BYTES = 77;
    private static final long HAS_GLOBALS_SIZE = 2;

    private PoclBinary() {}

    /** False for another driver's binary, and for a version whose layout is not known. */
    static boolean isCutShort(ByteBuffer given) {
        ByteBuffer binary = given.slice().order(ByteOrder.LITTLE_ENDIAN);
        if (binary.limit() < MAGIC.limit() || !binary.slice(0, MAGIC.limit()).equals(MAGIC)) {
            return false;
        }
        if (binary.limit() < HEADER_BYTES) {
            return true;
        }
        int version = binary.getInt(VERSION_AT);
        if (version < FIRST_KNOWN_VERSION || version > LAST_KNOWN_VERSION) {
            return false;
        }
        long at = HEADER_BYTES + ((binary.getLong(FLAGS_AT) & HAS_GLOBALS_SIZE) != 0 ? 8L : 0L);
        long folders = Integer.toUnsignedLong(binary.getInt(FOLDER_COUNT_AT));
        long parts = folders + Integer.toUnsignedLong(binary.getInt(KERNEL_COUNT_AT));
        for (long part = 0; part < parts; part++) {
            if (at + 8 > binary.limit()) {
                return true;
            }
            // Each part starts with its size. A kernel's counts those 8 bytes, and a folder's does not.
            long sizeBytes = binary.getLong((int) at) + (part < folders ? 8 : 0);
            if (sizeBytes < 8 || sizeBytes > binary.limit() - at) {
                return true;
            }
            at += sizeBytes;
        }
        return false;
    }
}
