package dev.ferrocl;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The host's side of a transfer, as a primitive array or a direct buffer. Records, and NIO buffers that are neither,
 * go through a copy.
 *
 * @param afterRead moves what was read from the copy to where the program wants it
 */
record HostData(Object memory, long offsetBytes, long sizeBytes, Runnable afterRead) {
    /** For memory that the device reads or writes itself. */
    private HostData(Object memory, long offsetBytes, long sizeBytes) {
        this(memory, offsetBytes, sizeBytes, () -> {});
    }

    static HostData of(String call, ElementType<?> type, Object array, int from, int count, boolean isTarget) {
        String parameter = isTarget ? "target" : "data";
        Checks.within(call, parameter, from, count, type.lengthOf(call, parameter, array));
        long sizeBytes = (long) count * type.sizeBytes();
        if (type.layout instanceof Scalar) {
            return new HostData(array, (long) from * type.sizeBytes(), sizeBytes);
        }
        if (sizeBytes > Integer.MAX_VALUE - 8) {
            throw Checks.invalid(
                    call, parameter, "has " + sizeBytes + " bytes of records; move at most 2 GiB at a time");
        }
        ByteBuffer packed = ByteBuffer.wrap(new byte[(int) sizeBytes]).order(ByteOrder.nativeOrder());
        if (!isTarget) {
            Struct.putAll(type.layout, packed, 0, array, from, count);
        }
        return new HostData(
                packed.array(), 0, sizeBytes, () -> Struct.getAll(type.layout, packed, 0, array, from, count));
    }

    /** A buffer's remaining elements. A byte buffer stands for elements of any type. */
    static HostData of(String call, ElementType<?> type, @Nullable Buffer given, boolean isTarget) {
        String parameter = isTarget ? "target" : "data";
        Buffer buffer = Checks.required(call, parameter, given);
        Scalar scalar = Scalar.of(buffer);
        if (scalar != Scalar.BYTE && scalar != type.layout.scalar()) {
            throw Checks.invalid(call, parameter, "holds " + scalar + ", but the device's elements are " + type);
        }
        if (type.layout.scalar() != Scalar.BYTE
                && buffer instanceof ByteBuffer bytes
                && bytes.order() != ByteOrder.nativeOrder()) {
            throw Checks.invalid(
                    call, parameter, "is " + bytes.order() + "; call order(ByteOrder.nativeOrder()) before filling it");
        }
        HostData data = of(call, buffer, isTarget);
        if (data.sizeBytes % type.sizeBytes() != 0) {
            throw Checks.invalid(call, parameter, "has " + data.sizeBytes + " bytes, which are no whole " + type + "s");
        }
        return data;
    }

    /** A primitive array, or a buffer's remaining elements. */
    static HostData of(String call, Object host, boolean isTarget) {
        String parameter = isTarget ? "target" : "data";
        int elementBytes = scalarOf(call, parameter, host).sizeBytes();
        if (!(host instanceof Buffer whole)) {
            return new HostData(host, 0, (long) Array.getLength(host) * elementBytes);
        }
        if (isTarget && whole.isReadOnly()) {
            throw Checks.invalid(call, parameter, "is read-only");
        }
        Buffer buffer =
                whole instanceof ByteBuffer bytes ? bytes.slice().order(ByteOrder.nativeOrder()) : whole.slice();
        long sizeBytes = (long) buffer.remaining() * elementBytes;
        if (buffer.hasArray()) {
            return new HostData(buffer.array(), (long) buffer.arrayOffset() * elementBytes, sizeBytes);
        }
        if (buffer.isDirect() && NioBuffers.order(buffer) == ByteOrder.nativeOrder()) {
            return new HostData(buffer, 0, sizeBytes);
        }
        Object copy = Array.newInstance(Scalar.of(buffer).type, buffer.remaining());
        if (!isTarget) {
            NioBuffers.copy(buffer, copy, false);
        }
        return new HostData(copy, 0, sizeBytes, () -> NioBuffers.copy(buffer, copy, true));
    }

    static Scalar scalarOf(String call, String parameter, @Nullable Object host) {
        Object present = Checks.required(call, parameter, host);
        Scalar scalar = present instanceof Buffer buffer
                ? Scalar.of(buffer)
                : Scalar.of(present.getClass().getComponentType());
        if (scalar == null) {
            throw Checks.invalid(
                    call,
                    parameter,
                    "must be a primitive array or an NIO buffer, but is a "
                            + present.getClass().getSimpleName());
        }
        return scalar;
    }

    boolean isDirect() {
        return memory instanceof Buffer;
    }

    /** The same data in memory that the program cannot change. */
    HostData snapshot(String call) {
        if (!(memory instanceof Buffer buffer)) {
            return this;
        }
        Object copy = Array.newInstance(Scalar.of(buffer).type, buffer.remaining());
        NioBuffers.copy(buffer, copy, false);
        return of(call, copy, false);
    }
}
