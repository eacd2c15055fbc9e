package dev.ferrocl.opencl;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** A buffer of addresses or {@code size_t} values, which behaves as a {@link LongBuffer} does. They are always 64 bits. */
@SuppressWarnings("ComparableType") // LWJGL 2 has compareTo(Object)
public class PointerBuffer implements Comparable<Object> {
    private static final int POINTER_BYTES = 8;

    /** The bytes behind it. */
    protected final ByteBuffer pointers;

    /** The same as {@link #view64}. */
    protected final Buffer view;

    /** Always null, as there are no 32-bit pointers. */
    protected final @Nullable IntBuffer view32 = null;

    /** The elements. Its position and limit are this buffer's. */
    protected final LongBuffer view64;

    /** A zeroed, direct buffer. */
    public PointerBuffer(int capacity) {
        this(BufferUtils.createPointerBytes(capacity));
    }

    /** A view of the source from its position to its limit, in its byte order. */
    public PointerBuffer(ByteBuffer source) {
        pointers = source.slice().order(source.order());
        view64 = pointers.asLongBuffer();
        view = view64;
    }

    /** A zeroed, direct buffer. */
    public static PointerBuffer allocateDirect(int capacity) {
        return new PointerBuffer(capacity);
    }

    /** A direct buffer of these values, ready to be passed. */
    public static PointerBuffer of(long... values) {
        return new PointerBuffer(values.length).put(values).flip();
    }

    /** A direct buffer of these objects' addresses, ready to be passed. */
    public static PointerBuffer of(PointerWrapper... objects) {
        return of(Arrays.stream(objects).mapToLong(PointerWrapper::getPointer).toArray());
    }

    /** Always true. */
    public static boolean is64Bit() {
        return true;
    }

    /** Always 8. */
    public static int getPointerSize() {
        return POINTER_BYTES;
    }

    /** Puts a pointer at the target's position, and advances that. */
    public static void put(ByteBuffer target, long l) {
        target.putLong(l);
    }

    /** Puts a pointer at a byte index of the target. */
    public static void put(ByteBuffer target, int index, long l) {
        target.putLong(index, l);
    }

    /** Makes the buffers that {@link #slice} and its like return. */
    protected PointerBuffer newInstance(ByteBuffer source) {
        return new PointerBuffer(source);
    }

    /** The bytes behind it. */
    public ByteBuffer getBuffer() {
        return pointers;
    }

    /** How many elements it holds. */
    public final int capacity() {
        return view64.capacity();
    }

    /** The index of the next element. */
    public final int position() {
        return view64.position();
    }

    /** The position in bytes. */
    public final int positionByte() {
        return position() * POINTER_BYTES;
    }

    /** The index of the first element that is not to be used. */
    public final int limit() {
        return view64.limit();
    }

    /** The elements from position to limit. */
    public final int remaining() {
        return view64.remaining();
    }

    /** The bytes from position to limit. */
    public final int remainingByte() {
        return remaining() * POINTER_BYTES;
    }

    /** Whether any element remains. */
    public final boolean hasRemaining() {
        return view64.hasRemaining();
    }

    /** Whether it refuses to be written to. */
    public boolean isReadOnly() {
        return view64.isReadOnly();
    }

    /** Its byte order. */
    public ByteOrder order() {
        return view64.order();
    }

    /** Reads the next element. */
    public long get() {
        return view64.get();
    }

    /** Reads the element at an index. */
    public long get(int index) {
        return view64.get(index);
    }

    /** Writes a valid object's address as the next element. */
    public PointerBuffer put(PointerWrapper pointer) {
        return put(pointer.getPointer());
    }

    /** Writes a valid object's address at an index. */
    public PointerBuffer put(int index, PointerWrapper pointer) {
        return put(index, pointer.getPointer());
    }

    /** Fills an array with the next elements. */
    public PointerBuffer get(long[] dst) {
        return get(dst, 0, dst.length);
    }

    /** Writes an array as the next elements. */
    public final PointerBuffer put(long[] src) {
        return put(src, 0, src.length);
    }

    /** A view of the elements from position to limit. */
    public PointerBuffer slice() {
        return newInstance(pointers.slice(positionByte(), remainingByte()).order(order()));
    }

    /** A view of all elements, with the same position and limit. */
    public PointerBuffer duplicate() {
        return sameWindow(pointers.duplicate());
    }

    /** A duplicate that cannot be written to. */
    public PointerBuffer asReadOnlyBuffer() {
        return sameWindow(pointers.asReadOnlyBuffer());
    }

    /** Sets the position. */
    public final PointerBuffer position(int newPosition) {
        view64.position(newPosition);
        return this;
    }

    /** Sets the limit. */
    public final PointerBuffer limit(int newLimit) {
        view64.limit(newLimit);
        return this;
    }

    /** Remembers the position. */
    public final PointerBuffer mark() {
        view64.mark();
        return this;
    }

    /** Returns to the mark. */
    public final PointerBuffer reset() {
        view64.reset();
        return this;
    }

    /** Makes every element remain. */
    public final PointerBuffer clear() {
        view64.clear();
        return this;
    }

    /** Makes the elements before the position the ones that remain. */
    public final PointerBuffer flip() {
        view64.flip();
        return this;
    }

    /** Sets the position to 0. */
    public final PointerBuffer rewind() {
        view64.rewind();
        return this;
    }

    /** Moves the remaining elements to the start, ready for more to be written. */
    public PointerBuffer compact() {
        view64.compact();
        return this;
    }

    /** Writes the next element. */
    public PointerBuffer put(long l) {
        view64.put(l);
        return this;
    }

    /** Writes the element at an index. */
    public PointerBuffer put(int index, long l) {
        view64.put(index, l);
        return this;
    }

    /** Reads the next elements into part of an array. */
    public PointerBuffer get(long[] dst, int offset, int length) {
        view64.get(dst, offset, length);
        return this;
    }

    /** Writes part of an array as the next elements. */
    public PointerBuffer put(long[] src, int offset, int length) {
        view64.put(src, offset, length);
        return this;
    }

    /** Writes another buffer's remaining elements, advancing both. */
    public PointerBuffer put(PointerBuffer src) {
        view64.put(src.view64);
        return this;
    }

    private PointerBuffer sameWindow(ByteBuffer bytes) {
        return newInstance(bytes.clear().order(order())).limit(limit()).position(position());
    }

    @Override
    public int compareTo(Object other) {
        return view64.compareTo(((PointerBuffer) other).view64);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PointerBuffer buffer && view64.equals(buffer.view64);
    }

    @Override
    public int hashCode() {
        return view64.hashCode();
    }

    @Override
    public String toString() {
        return "PointerBuffer[pos=" + position() + " lim=" + limit() + " cap=" + capacity() + "]";
    }
}
