package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Texts;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A C struct, built member by member on the Java heap. Two are equal if their types and bytes are. */
public abstract class CLStruct {
    final ByteBuffer bytes;

    /** Looked at again on each use, so that a released object's address never reaches the driver. */
    private @Nullable Map<Integer, CLObject> handles;

    CLStruct(int sizeBytes) {
        bytes = ByteBuffer.allocate(sizeBytes).order(ByteOrder.nativeOrder());
    }

    /** A copy of the struct as C lays it out, in a direct buffer of native byte order, which any function takes. */
    public final ByteBuffer toByteBuffer() {
        return BufferUtils.createByteBuffer(bytes.capacity()).put(0, snapshot(), 0, bytes.capacity());
    }

    /** A copy on the heap, which is far cheaper to make. */
    final ByteBuffer snapshot() {
        if (handles != null) {
            handles.values().forEach(CLObject::checkValid);
        }
        return ByteBuffer.allocate(bytes.capacity())
                .order(ByteOrder.nativeOrder())
                .put(0, bytes, 0, bytes.capacity());
    }

    final void fill(ByteBuffer source) {
        if (source.remaining() < bytes.capacity()) {
            throw invalid(
                    "source", "needs " + bytes.capacity() + " bytes, but has " + source.remaining() + " remaining");
        }
        bytes.put(0, source, source.position(), bytes.capacity());
    }

    final @Nullable CLObject getHandle(int offset) {
        return handles == null ? null : handles.get(offset);
    }

    final void putHandle(int offset, @Nullable CLObject handle) {
        bytes.putLong(offset, handle == null ? 0 : handle.getPointer());
        if (handles == null) {
            handles = new HashMap<>();
        }
        handles.compute(offset, (at, old) -> handle);
    }

    final byte[] getBytes(int offset, int length) {
        byte[] value = new byte[length];
        bytes.get(offset, value);
        return value;
    }

    final void putBytes(int offset, int length, byte[] value, String member) {
        if (value.length > length) {
            throw invalid(member, "holds " + length + " bytes, but " + value.length + " were given");
        }
        bytes.put(offset, Arrays.copyOf(value, length));
    }

    final String getText(int offset, int length) {
        return Texts.decode(bytes.slice(offset, length));
    }

    final void putText(int offset, int length, String value, String member) {
        putBytes(offset, length, (value + '\0').getBytes(StandardCharsets.UTF_8), member);
    }

    private IllegalArgumentException invalid(String what, String cause) {
        return new Call(getClass().getSimpleName()).invalid(what, cause);
    }

    @Override
    public final boolean equals(@Nullable Object other) {
        return other instanceof CLStruct struct && getClass() == struct.getClass() && bytes.equals(struct.bytes);
    }

    @Override
    public final int hashCode() {
        return bytes.hashCode();
    }
}
