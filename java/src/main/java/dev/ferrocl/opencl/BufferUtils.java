package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.HostMemory;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;

/** Makes direct buffers in native byte order, which is what OpenCL needs. */
public final class BufferUtils {
    /** Kept for LWJGL 2's signature; every method is static. */
    public BufferUtils() {}

    private static ByteBuffer allocate(String call, int size, int shift) {
        if (size < 0 || size > Integer.MAX_VALUE >> shift) {
            throw new Call(call)
                    .invalid("size", "must be from 0 to " + (Integer.MAX_VALUE >> shift) + ", but is " + size);
        }
        return ByteBuffer.allocateDirect(size << shift).order(ByteOrder.nativeOrder());
    }

    /** A zeroed buffer of {@code size} bytes. */
    public static ByteBuffer createByteBuffer(int size) {
        return allocate("createByteBuffer", size, 0);
    }

    /** A zeroed buffer of {@code size} shorts. */
    public static ShortBuffer createShortBuffer(int size) {
        return allocate("createShortBuffer", size, 1).asShortBuffer();
    }

    /** A zeroed buffer of {@code size} chars. */
    public static CharBuffer createCharBuffer(int size) {
        return allocate("createCharBuffer", size, 1).asCharBuffer();
    }

    /** A zeroed buffer of {@code size} ints. */
    public static IntBuffer createIntBuffer(int size) {
        return allocate("createIntBuffer", size, 2).asIntBuffer();
    }

    /** A zeroed buffer of {@code size} longs. */
    public static LongBuffer createLongBuffer(int size) {
        return allocate("createLongBuffer", size, 3).asLongBuffer();
    }

    /** A zeroed buffer of {@code size} floats. */
    public static FloatBuffer createFloatBuffer(int size) {
        return allocate("createFloatBuffer", size, 2).asFloatBuffer();
    }

    /** A zeroed buffer of {@code size} doubles. */
    public static DoubleBuffer createDoubleBuffer(int size) {
        return allocate("createDoubleBuffer", size, 3).asDoubleBuffer();
    }

    /** A zeroed buffer of {@code size} pointers. */
    public static PointerBuffer createPointerBuffer(int size) {
        return new PointerBuffer(size);
    }

    static ByteBuffer createPointerBytes(int size) {
        return allocate("createPointerBuffer", size, 3);
    }

    /** The base-2 logarithm of the size of the buffer's elements. */
    public static int getElementSizeExponent(Buffer buf) {
        return HostMemory.shift(buf);
    }

    /** The buffer's position in bytes. */
    public static int getOffset(Buffer buffer) {
        return Math.toIntExact((long) buffer.position() << getElementSizeExponent(buffer));
    }

    /** Zeroes the buffer from position to limit, moving neither. */
    public static void zeroBuffer(ByteBuffer b) {
        for (int i = b.position(); i < b.limit(); i++) {
            b.put(i, (byte) 0);
        }
    }

    /** Zeroes the buffer from position to limit, moving neither. */
    public static void zeroBuffer(ShortBuffer b) {
        for (int i = b.position(); i < b.limit(); i++) {
            b.put(i, (short) 0);
        }
    }

    /** Zeroes the buffer from position to limit, moving neither. */
    public static void zeroBuffer(CharBuffer b) {
        for (int i = b.position(); i < b.limit(); i++) {
            b.put(i, '\0');
        }
    }

    /** Zeroes the buffer from position to limit, moving neither. */
    public static void zeroBuffer(IntBuffer b) {
        for (int i = b.position(); i < b.limit(); i++) {
            b.put(i, 0);
        }
    }

    /** Zeroes the buffer from position to limit, moving neither. */
    public static void zeroBuffer(LongBuffer b) {
        for (int i = b.position(); i < b.limit(); i++) {
            b.put(i, 0);
        }
    }

    /** Zeroes the buffer from position to limit, moving neither. */
    public static void zeroBuffer(FloatBuffer b) {
        for (int i = b.position(); i < b.limit(); i++) {
            b.put(i, 0);
        }
    }

    /** Zeroes the buffer from position to limit, moving neither. */
    public static void zeroBuffer(DoubleBuffer b) {
        for (int i = b.position(); i < b.limit(); i++) {
            b.put(i, 0);
        }
    }
}
