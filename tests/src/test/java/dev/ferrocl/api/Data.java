package dev.ferrocl.api;

import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLObject;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Random;

/** Short ways to make and read the buffers that calls take. */
final class Data {
    /** The last two arguments of a {@code clGet*Info} function. */
    interface Query {
        int into(ByteBuffer value, PointerBuffer size);
    }

    private Data() {}

    static ByteBuffer bytes(int... words) {
        ByteBuffer buffer = BufferUtils.createByteBuffer(4 * words.length);
        buffer.asIntBuffer().put(words);
        return buffer;
    }

    static ByteBuffer randomBytes(int count, long seed) {
        byte[] values = new byte[count];
        new Random(seed).nextBytes(values);
        return BufferUtils.createByteBuffer(count).put(0, values);
    }

    static ByteBuffer utf8(String text) {
        byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
        return BufferUtils.createByteBuffer(encoded.length).put(0, encoded);
    }

    static LongBuffer longs(long... values) {
        return BufferUtils.createLongBuffer(values.length).put(0, values);
    }

    static PointerBuffer sizes(long... values) {
        return PointerBuffer.of(values);
    }

    /** Starts as no error code, so that a call that leaves it alone is noticed. */
    static IntBuffer errcode() {
        return ints(1);
    }

    static int[] intsOf(ByteBuffer buffer) {
        int[] values = new int[buffer.remaining() / 4];
        buffer.asIntBuffer().get(values);
        return values;
    }

    static byte[] arrayOf(ByteBuffer buffer) {
        byte[] values = new byte[buffer.remaining()];
        buffer.get(buffer.position(), values);
        return values;
    }

    static String textOf(ByteBuffer terminated) {
        assertEquals(0, terminated.get(terminated.limit() - 1));
        return new String(arrayOf(terminated), 0, terminated.remaining() - 1, StandardCharsets.UTF_8);
    }

    /** Asks for the size, then for the value. */
    static ByteBuffer query(Query query) {
        PointerBuffer size = new PointerBuffer(1);
        ok(query.into(null, size));
        ByteBuffer value = BufferUtils.createByteBuffer((int) size.get(0));
        if (value.hasRemaining()) {
            ok(query.into(value, null));
        }
        return value;
    }

    static <T extends CLObject> T valid(T created) {
        created.checkValid();
        return created;
    }
}
