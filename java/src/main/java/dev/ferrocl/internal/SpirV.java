package dev.ferrocl.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.HashSet;
import java.util.Set;

/** Reads just enough of a SPIR-V module to notice that its end is missing. */
final class SpirV {
    private static final int MAGIC = 0x07230203;
    private static final int HEADER_WORDS = 5;
    private static final int OP_MEMORY_MODEL = 14;
    private static final int OP_ENTRY_POINT = 15;
    private static final int OP_FUNCTION = 54;
    private static final int OP_FUNCTION_END = 56;

    private SpirV() {}

    /** False for what is not little-endian SPIR-V at all, which is left to the driver. */
    static boolean isCutShort(ByteBuffer module) {
        IntBuffer words = module.slice().order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        if (!words.hasRemaining() || words.get(0) != MAGIC) {
            return false;
        }
        Set<Integer> undefinedKernels = new HashSet<>();
        boolean hasMemoryModel = false;
        boolean inFunction = false;
        for (int at = HEADER_WORDS; at < words.limit(); ) {
            int length = words.get(at) >>> 16;
            if (length == 0 || length > words.limit() - at) {
                return true;
            }
            int function = length > 2 ? words.get(at + 2) : 0;
            switch (words.get(at) & 0xFFFF) {
                case OP_MEMORY_MODEL -> hasMemoryModel = true;
                case OP_ENTRY_POINT -> undefinedKernels.add(function);
                case OP_FUNCTION -> {
                    undefinedKernels.remove(function);
                    inFunction = true;
                }
                case OP_FUNCTION_END -> inFunction = false;
                default -> {}
            }
            at += length;
        }
        return module.remaining() % 4 != 0 || !hasMemoryModel || inFunction || !undefinedKernels.isEmpty();
    }
}
