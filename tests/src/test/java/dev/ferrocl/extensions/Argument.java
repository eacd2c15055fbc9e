package dev.ferrocl.extensions;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLPointer;
import dev.ferrocl.opencl.CLStruct;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.opencl.PointerWrapper;
import dev.ferrocl.scripted.Call;
import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A value in the Java type that an overload takes, with the check of what the driver received for it. Every buffer has
 * a position other than zero.
 *
 * @param length what the count or size that goes with it must be
 */
record Argument(Object value, long length, BiConsumer<Call, String> check) {
    /** What an output holds until the driver writes it. */
    static final int UNWRITTEN = -77;

    private static final int SKIPPED_BYTES = 64;

    static Argument absent() {
        return arrivingAs(null, 0, 0);
    }

    static Argument scalar(Class<?> type, long number) {
        Object value = type == int.class ? (Object) (int) number : type == long.class ? number : words(type, number);
        return arrivingAs(value, 0, number);
    }

    static Argument handle(PointerWrapper handle) {
        return arrivingAs(handle, 0, handle.getPointer());
    }

    /** A list, or its first element for an overload that takes just one. */
    static Argument handles(Class<?> type, PointerWrapper... handles) {
        long[] addresses =
                Arrays.stream(handles).mapToLong(PointerWrapper::getPointer).toArray();
        if (type == PointerBuffer.class) {
            return numbers(type, addresses);
        }
        return type.isArray()
                ? pointingTo(array(type, (Object[]) handles), addresses)
                : pointingTo(handles[0], addresses[0]);
    }

    static Argument numbers(Class<?> type, long... numbers) {
        return pointingTo(words(type, numbers), numbers);
    }

    static Argument struct(Class<?> type, CLStruct struct, long... members) {
        return pointingTo(type == ByteBuffer.class ? bytes(struct) : struct, members);
    }

    /** Bytes that the driver reads during the call. */
    static Argument copied(Class<?> type, byte... data) {
        return new Argument(
                view(type, bytes(data)), data.length, (call, name) -> assertArrayEquals(data, call.bytes(name)));
    }

    /** Memory whose own address the driver must get. */
    static Argument host(Class<?> type, int sizeBytes) {
        ByteBuffer memory = bytes(new byte[sizeBytes]);
        return arrivingAs(view(type, memory), sizeBytes, CLPointer.of(memory).getPointer());
    }

    static Argument text(Class<?> type, String text) {
        return new Argument(
                type == ByteBuffer.class ? bytes((text + '\0').getBytes(UTF_8)) : text,
                1,
                (call, name) -> assertEquals(text, call.text(name)));
    }

    /** An array of one string or binary. */
    static Argument piece(Class<?> type, byte[] data, boolean isTerminated) {
        Class<?> element = type.isArray() ? type.getComponentType() : type;
        Object piece = element == ByteBuffer.class
                ? bytes(Arrays.copyOf(data, data.length + (isTerminated ? 1 : 0)))
                : new String(data, UTF_8);
        return new Argument(
                type.isArray() ? array(type, piece) : piece,
                1,
                (call, name) -> assertEquals(
                        List.of(ByteBuffer.wrap(data)),
                        call.pieces(name).stream().map(ByteBuffer::wrap).toList()));
    }

    static Argument callback(Object callback) {
        return new Argument(callback, 0, (call, name) -> assertNotEquals(0, call.value(name)));
    }

    /** Room for just these numbers, which must be there after the call. */
    static Argument output(Class<?> type, long... expected) {
        return output(type, expected.length, (call, written) -> assertArrayEquals(expected, written));
    }

    static Argument output(Class<?> type, int length, Consumer<long[]> check) {
        return output(type, length, (call, written) -> check.accept(written));
    }

    static Argument output(Class<?> type, int length, BiConsumer<Call, long[]> check) {
        long[] blank = new long[length];
        Arrays.fill(blank, UNWRITTEN);
        Object room = words(type, blank);
        return new Argument(room, length, (call, name) -> check.accept(call, contents(room)));
    }

    Argument withLength(long other) {
        return new Argument(value, other, check);
    }

    private static Argument arrivingAs(Object value, long length, long expected) {
        return new Argument(value, length, (call, name) -> assertEquals(expected, call.value(name)));
    }

    private static Argument pointingTo(Object value, long... expected) {
        return new Argument(value, expected.length, (call, name) -> assertArrayEquals(expected, call.numbers(name)));
    }

    private static Object array(Class<?> type, Object... elements) {
        Object array = Array.newInstance(type.getComponentType(), elements.length);
        System.arraycopy(elements, 0, array, 0, elements.length);
        return array;
    }

    static ByteBuffer bytes(CLStruct struct) {
        ByteBuffer packed = struct.toByteBuffer();
        return bytes(new byte[packed.remaining()]).put(SKIPPED_BYTES, packed, 0, packed.remaining());
    }

    static ByteBuffer bytes(byte[] data) {
        return BufferUtils.createByteBuffer(SKIPPED_BYTES + data.length)
                .put(SKIPPED_BYTES, data)
                .position(SKIPPED_BYTES);
    }

    private static Buffer view(Class<?> type, ByteBuffer bytes) {
        ByteBuffer whole = bytes.duplicate().order(bytes.order()).rewind();
        if (type == ShortBuffer.class) {
            return whole.asShortBuffer().position(SKIPPED_BYTES / Short.BYTES);
        } else if (type == IntBuffer.class) {
            return whole.asIntBuffer().position(SKIPPED_BYTES / Integer.BYTES);
        } else if (type == FloatBuffer.class) {
            return whole.asFloatBuffer().position(SKIPPED_BYTES / Float.BYTES);
        } else if (type == LongBuffer.class) {
            return whole.asLongBuffer().position(SKIPPED_BYTES / Long.BYTES);
        } else if (type == DoubleBuffer.class) {
            return whole.asDoubleBuffer().position(SKIPPED_BYTES / Double.BYTES);
        }
        return bytes;
    }

    /** In a {@code ByteBuffer} each number takes four bytes. */
    private static Object words(Class<?> type, long... numbers) {
        if (type == PointerBuffer.class) {
            return new PointerBuffer(1 + numbers.length).put(0).put(numbers).position(1);
        }
        if (type == LongBuffer.class) {
            return ((LongBuffer) view(type, bytes(new byte[numbers.length * Long.BYTES])))
                    .put(SKIPPED_BYTES / Long.BYTES, numbers);
        }
        ByteBuffer bytes = bytes(new byte[numbers.length * Integer.BYTES]);
        bytes.asIntBuffer().put(Arrays.stream(numbers).mapToInt(it -> (int) it).toArray());
        return view(type, bytes);
    }

    static long[] contents(Object words) {
        if (words instanceof ByteBuffer bytes) {
            return contents(bytes.asIntBuffer());
        }
        long[] numbers =
                new long[words instanceof Buffer buffer ? buffer.remaining() : ((PointerBuffer) words).remaining()];
        Arrays.setAll(
                numbers,
                i -> words instanceof PointerBuffer pointers
                        ? pointers.get(pointers.position() + i)
                        : words instanceof LongBuffer longs
                                ? longs.get(longs.position() + i)
                                : ((IntBuffer) words).get(((IntBuffer) words).position() + i));
        return numbers;
    }
}
