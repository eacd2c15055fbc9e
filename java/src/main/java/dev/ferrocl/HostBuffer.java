package dev.ferrocl;

import dev.ferrocl.internal.Views;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Memory of the driver's that the host can touch: a {@linkplain CommandQueue#map mapping}, or {@linkplain
 * Context#pinnedBuffer pinned memory}. Each view is in native order, is the same object each time, and is emptied on
 * closing. A slice or a duplicate of a mapping's view is not, and must not be used after that. The views of a mapping
 * for {@link Access#READ} are read-only.
 *
 * @param <A> the type of an array of its elements
 */
public final class HostBuffer<A> implements AutoCloseable {
    private final ElementType<A> type;
    private final int length;
    private final boolean isReadOnly;
    private final Consumer<ByteBuffer> giveBack;
    private final Map<Scalar, Buffer> views = new EnumMap<>(Scalar.class);
    private @Nullable ByteBuffer memory;

    HostBuffer(ElementType<A> type, ByteBuffer memory, Consumer<ByteBuffer> giveBack) {
        this(type, memory, Access.READ_WRITE, giveBack);
    }

    HostBuffer(ElementType<A> type, ByteBuffer memory, Access access, Consumer<ByteBuffer> giveBack) {
        // Whether a write to a mapping for reading is kept would depend on the device.
        isReadOnly = access == Access.READ;
        this.type = type;
        this.memory = memory;
        this.giveBack = giveBack;
        length = memory.capacity() / type.sizeBytes();
    }

    /** The type of its elements. */
    public ElementType<A> type() {
        return type;
    }

    /** The number of its elements. */
    public int length() {
        return length;
    }

    /** Its bytes, whatever its type. */
    public ByteBuffer bytes() {
        return (ByteBuffer) view("bytes", Scalar.BYTE, all -> all.duplicate().order(ByteOrder.nativeOrder()));
    }

    /** Its elements, if they are shorts. */
    public ShortBuffer shorts() {
        return (ShortBuffer) view("shorts", Scalar.SHORT, ByteBuffer::asShortBuffer);
    }

    /** Its elements, if they are chars. */
    public CharBuffer chars() {
        return (CharBuffer) view("chars", Scalar.CHAR, ByteBuffer::asCharBuffer);
    }

    /** Its elements, if they are ints or vectors of them. */
    public IntBuffer ints() {
        return (IntBuffer) view("ints", Scalar.INT, ByteBuffer::asIntBuffer);
    }

    /** Its elements, if they are longs. */
    public LongBuffer longs() {
        return (LongBuffer) view("longs", Scalar.LONG, ByteBuffer::asLongBuffer);
    }

    /** Its elements, if they are floats or vectors of them. */
    public FloatBuffer floats() {
        return (FloatBuffer) view("floats", Scalar.FLOAT, ByteBuffer::asFloatBuffer);
    }

    /** Its elements, if they are doubles or vectors of them. */
    public DoubleBuffer doubles() {
        return (DoubleBuffer) view("doubles", Scalar.DOUBLE, ByteBuffer::asDoubleBuffer);
    }

    private synchronized Buffer view(String call, Scalar scalar, Function<ByteBuffer, Buffer> derive) {
        ByteBuffer all = memory(call);
        if (scalar != Scalar.BYTE && scalar != type.layout.scalar()) {
            throw Checks.invalid(call, "the host buffer", "holds " + type);
        }
        return views.computeIfAbsent(
                scalar, key -> derive.apply(isReadOnly ? all.asReadOnlyBuffer().order(ByteOrder.nativeOrder()) : all));
    }

    /** Copies its elements into a new array. */
    public synchronized A toArray() {
        A array = type.newArray("toArray", length);
        HostData.of("toArray", type, array, 0, length, true).copy("toArray", memory("toArray"), 0, true);
        return array;
    }

    /** Copies an array into it, from an offset on. */
    public synchronized void put(int offset, A data) {
        if (isReadOnly) {
            throw Checks.invalid("put", "the host buffer", "was mapped with Access.READ");
        }
        int count = type.lengthOf("put", "data", data);
        Checks.within("put", "the host buffer", offset, count, length);
        HostData.of("put", type, data, 0, count, false)
                .copy("put", memory("put"), (long) offset * type.sizeBytes(), false);
    }

    private ByteBuffer memory(String call) {
        if (memory == null) {
            throw new IllegalStateException(call + ": the host buffer has been closed");
        }
        return memory;
    }

    /** Whether it has not been closed. */
    public synchronized boolean isOpen() {
        return memory != null;
    }

    /** Gives the memory back. What was written to a mapping is seen by later commands of the queue that mapped it. */
    @Override
    public synchronized void close() {
        ByteBuffer all = memory;
        if (all != null) {
            memory = null;
            views.values().forEach(Views::revoke);
            views.clear();
            giveBack.accept(all);
        }
    }

    @Override
    public String toString() {
        return "HostBuffer " + type + "[" + length + "]" + (isOpen() ? "" : " (closed)");
    }
}
