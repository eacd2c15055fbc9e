package dev.ferrocl.safety;

import dev.ferrocl.opencl.PointerBuffer;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.stream.LongStream;

/** The contents of a buffer argument, before it takes the form of a Java type. */
@SuppressWarnings("ArrayRecordComponent") // never compared, and each change copies it
record Memory(String type, long[] elements, Flaw flaw) {
    /** Elements of junk on either side of the contents, so that position and limit matter. */
    private static final int MARGIN = 8;

    enum Flaw {
        NONE,
        HEAP,
        READ_ONLY,
        SWAPPED
    }

    static Memory of(String type, long... elements) {
        return new Memory(type, elements, Flaw.NONE);
    }

    static Memory ofBytes(String type, int sizeBytes) {
        return of(
                type, LongStream.rangeClosed(1, sizeBytes / elementBytes(type)).toArray());
    }

    static Memory of(ByteBuffer bytes) {
        return of(
                "ByteBuffer",
                LongStream.range(0, bytes.limit()).map(i -> bytes.get((int) i)).toArray());
    }

    static int elementBytes(String type) {
        return switch (type) {
            case "ByteBuffer" -> 1;
            case "ShortBuffer", "Buffer" -> 2;
            case "IntBuffer", "FloatBuffer" -> 4;
            default -> 8;
        };
    }

    Memory with(Flaw other) {
        return new Memory(type, elements, other);
    }

    Memory shortened() {
        return of(type, Arrays.copyOf(elements, elements.length - 1));
    }

    Memory with(int index, long value) {
        long[] changed = elements.clone();
        changed[index] = value;
        return of(type, changed);
    }

    /** Replaces eight bytes of a struct. */
    Memory withMember(int offsetBytes, long value) {
        ByteBuffer bytes = ((ByteBuffer) build()).slice().order(ByteOrder.nativeOrder());
        return of(bytes.putLong(offsetBytes, value));
    }

    Object build() {
        if (type.equals("long[]")) {
            return elements.clone();
        }
        int size = elementBytes(type);
        int capacity = (elements.length + 2 * MARGIN) * size;
        boolean big = ByteOrder.nativeOrder().equals(ByteOrder.BIG_ENDIAN) != (flaw == Flaw.SWAPPED);
        ByteOrder order = big ? ByteOrder.BIG_ENDIAN : ByteOrder.LITTLE_ENDIAN;
        ByteBuffer bytes = flaw == Flaw.HEAP ? ByteBuffer.allocate(capacity) : ByteBuffer.allocateDirect(capacity);
        for (int at = 0; at < capacity; at++) {
            int index = at / size - MARGIN;
            long element = index >= 0 && index < elements.length ? elements[index] : -1;
            bytes.put(at, (byte) (element >> (8 * (big ? size - 1 - at % size : at % size))));
        }
        bytes = (flaw == Flaw.READ_ONLY ? bytes.asReadOnlyBuffer() : bytes).order(order);
        if (type.equals("PointerBuffer")) {
            return new PointerBuffer(bytes).position(MARGIN).limit(MARGIN + elements.length);
        }
        Buffer view = switch (type) {
            case "ByteBuffer" -> bytes;
            case "ShortBuffer" -> bytes.asShortBuffer();
            case "IntBuffer" -> bytes.asIntBuffer();
            case "FloatBuffer" -> bytes.asFloatBuffer();
            case "LongBuffer" -> bytes.asLongBuffer();
            case "DoubleBuffer" -> bytes.asDoubleBuffer();
            // The one kind of buffer that has no overload of its own.
            default -> bytes.asCharBuffer();
        };
        return view.position(MARGIN).limit(MARGIN + elements.length);
    }

    /** Whether a buffer made by {@link #build} still has its position and limit. */
    boolean isUnmoved(Object built) {
        if (built instanceof PointerBuffer pointers) {
            return pointers.position() == MARGIN && pointers.remaining() == elements.length;
        }
        return !(built instanceof Buffer buffer)
                || (buffer.position() == MARGIN && buffer.remaining() == elements.length);
    }
}
