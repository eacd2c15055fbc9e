package dev.ferrocl;

import dev.ferrocl.internal.HostPart;
import dev.ferrocl.internal.Pitches;
import dev.ferrocl.internal.Transfers;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.jspecify.annotations.Nullable;

/**
 * The host's side of a transfer, as a primitive array or a direct buffer. Records, and NIO buffers that are neither,
 * go through a copy.
 *
 * @param unpack moves what was read from the copy to where the program wants it
 */
record HostData(HostPart part, long sizeBytes, @Nullable Runnable unpack) {
    /** For memory that the device reads or writes itself. */
    private HostData(Object memory, long offsetBytes, long sizeBytes) {
        this(new HostPart(memory, offsetBytes, Pitches.PACKED), sizeBytes, null);
    }

    /** For a copy. */
    private HostData(Object copy, long sizeBytes, Runnable unpack) {
        this(new HostPart(copy, 0, Pitches.PACKED), sizeBytes, unpack);
    }

    static HostData of(String call, ElementType<?> type, Object array, int from, int count, boolean isTarget) {
        String parameter = isTarget ? "target" : "data";
        Checks.within(call, parameter, from, count, type.lengthOf(call, parameter, array));
        if (type.layout instanceof Scalar) {
            return new HostData(array, (long) from * type.sizeBytes(), (long) count * type.sizeBytes());
        }
        return count == 0
                ? new HostData(new byte[0], 0, 0)
                : of(call, type, array, Rect.of(count, 1).at(from, 0).inRowsOf((long) from + count), isTarget);
    }

    /** A rect that has been found to fit the array. */
    static HostData of(String call, ElementType<?> type, Object array, Rect rect, boolean isTarget) {
        int elementBytes = type.sizeBytes();
        long sizeBytes = rect.count() * elementBytes;
        if (type.layout instanceof Scalar) {
            return new HostData(
                    new HostPart(array, rect.rowStart(0) * elementBytes, rect.pitches(elementBytes)), sizeBytes, null);
        }
        if (sizeBytes > Integer.MAX_VALUE - 8) {
            throw Checks.invalid(
                    call,
                    isTarget ? "target" : "data",
                    "has " + sizeBytes + " bytes of records; move at most 2 GiB at a time");
        }
        ByteBuffer packed = ByteBuffer.wrap(new byte[(int) sizeBytes]).order(ByteOrder.nativeOrder());
        Runnable convert = () -> {
            int width = (int) rect.width();
            for (int row = 0; row < rect.count() / width; row++) {
                if (isTarget) {
                    Struct.getAll(
                            type.layout, packed, row * width * elementBytes, array, (int) rect.rowStart(row), width);
                } else {
                    Struct.putAll(
                            type.layout, packed, row * width * elementBytes, array, (int) rect.rowStart(row), width);
                }
            }
        };
        if (!isTarget) {
            convert.run();
        }
        return new HostData(packed.array(), sizeBytes, convert);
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
        return new HostData(copy, sizeBytes, () -> NioBuffers.copy(buffer, copy, true));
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

    /** Call it once the data of a read is there. */
    void afterRead() {
        if (unpack != null) {
            unpack.run();
        }
    }

    /** Copies between an array and a direct buffer. */
    void copy(String call, ByteBuffer direct, long atBytes, boolean intoArray) {
        Transfers.copy(call, part, direct, atBytes, sizeBytes, intoArray);
        if (intoArray) {
            afterRead();
        }
    }

    boolean isDirect() {
        return part.memory() instanceof Buffer;
    }

    /** The same data in memory that the program cannot change. */
    HostData snapshot(String call) {
        if (!(part.memory() instanceof Buffer buffer)) {
            return this;
        }
        Object copy = Array.newInstance(Scalar.of(buffer).type, buffer.remaining());
        NioBuffers.copy(buffer, copy, false);
        return of(call, copy, false);
    }
}
