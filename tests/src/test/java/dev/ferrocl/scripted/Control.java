package dev.ferrocl.scripted;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;

/** Carries requests to the driver, as 64-bit words and length-prefixed bytes in native order. */
final class Control {
    static {
        // The ICD loader opens the same file, so both see one copy of the driver's state.
        System.load(ScriptedDriver.library().toString());
    }

    private Control() {}

    private static native byte[] exchange(byte[] request);

    /** Sends numbers, enum constants, strings and byte arrays, and returns the answer. */
    static ByteBuffer send(String verb, Object... arguments) {
        var request = new ByteArrayOutputStream();
        append(request, verb);
        for (Object argument : arguments) {
            append(request, argument);
        }
        byte[] answer = exchange(request.toByteArray());
        if (answer == null) {
            throw new IllegalStateException("The scripted driver refused the request " + verb);
        }
        return wrap(answer);
    }

    @SuppressWarnings("EnumOrdinal") // The driver's enums are in the same order.
    private static void append(ByteArrayOutputStream request, Object value) {
        if (value instanceof String text) {
            append(request, text.getBytes(UTF_8));
        } else if (value instanceof byte[] bytes) {
            append(request, bytes.length);
            request.writeBytes(bytes);
        } else if (value instanceof Enum<?> constant) {
            append(request, constant.ordinal());
        } else {
            request.writeBytes(words(((Number) value).longValue()));
        }
    }

    static ByteBuffer wrap(byte[] bytes) {
        return ByteBuffer.wrap(bytes).order(ByteOrder.nativeOrder());
    }

    static byte[] words(long... values) {
        byte[] bytes = new byte[Long.BYTES * values.length];
        wrap(bytes).asLongBuffer().put(values);
        return bytes;
    }

    static byte[] readBytes(ByteBuffer answer) {
        byte[] bytes = new byte[Math.toIntExact(answer.getLong())];
        answer.get(bytes);
        return bytes;
    }

    static String readText(ByteBuffer answer) {
        return new String(readBytes(answer), UTF_8);
    }
}
