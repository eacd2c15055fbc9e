package dev.ferrocl.internal;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import org.jspecify.annotations.Nullable;

/** Text on its way to and from the driver: UTF-8, ended by a NUL. */
public final class Texts {
    private static final String ARGUMENT_INFO_OPTION = "-cl-kernel-arg-info";

    private Texts() {}

    /** The text up to the first NUL, or all of it. */
    public static String decode(ByteBuffer bytes) {
        return StandardCharsets.UTF_8
                .decode(bytes.slice(bytes.position(), lengthToNul(bytes)))
                .toString();
    }

    static int lengthToNul(ByteBuffer bytes) {
        int length = 0;
        while (length < bytes.remaining() && bytes.get(bytes.position() + length) != 0) {
            length++;
        }
        return length;
    }

    static ByteBuffer encode(Call call, CharSequence text, String parameter) {
        String string = text.toString();
        int nul = string.indexOf(0);
        if (nul >= 0 && nul < string.length() - 1) {
            throw call.invalid(
                    parameter, "has a NUL character at index " + nul + ", where the driver would stop reading");
        }
        return ByteBuffer.wrap((nul < 0 ? string : string.substring(0, nul)).getBytes(StandardCharsets.UTF_8));
    }

    /** The bytes before the NUL that must end them. */
    static ByteBuffer terminated(Call call, ByteBuffer text, String parameter) {
        int length = lengthToNul(text);
        if (length == text.remaining()) {
            throw call.invalid(parameter, "must end with a NUL byte, but its " + length + " remaining bytes do not");
        }
        return text.slice(text.position(), length);
    }

    public static long copy(Call call, @Nullable CharSequence text, String parameter, boolean optional) {
        return text == null && optional
                ? 0
                : copyWithNul(call, encode(call, call.required(text, parameter), parameter), parameter);
    }

    public static long copy(Call call, @Nullable ByteBuffer text, String parameter, boolean optional) {
        return text == null && optional
                ? 0
                : copyWithNul(call, terminated(call, call.required(text, parameter), parameter), parameter);
    }

    static long copyWithNul(Call call, ByteBuffer bytes, String parameter) {
        int length = bytes.remaining();
        long address = call.allocate(length + 1L, parameter);
        call.scratch()
                .slice(address, length + 1)
                .put(0, bytes, bytes.position(), length)
                .put(length, (byte) 0);
        return address;
    }

    /** Compiler options, with the one that makes drivers describe kernel parameters, which argument checks need. */
    public static long buildOptions(Call call, @Nullable CharSequence options, String parameter) {
        return withArgumentInfo(call, encode(call, options == null ? "" : options, parameter), parameter);
    }

    public static long buildOptions(Call call, @Nullable ByteBuffer options, String parameter) {
        return withArgumentInfo(
                call, options == null ? ByteBuffer.allocate(0) : terminated(call, options, parameter), parameter);
    }

    private static long withArgumentInfo(Call call, ByteBuffer options, String parameter) {
        boolean supported = true;
        for (DeviceState device : call.context().devices()) {
            supported &= device.advertised().version() >= Version.V1_2;
        }
        if (!supported || decode(options).contains(ARGUMENT_INFO_OPTION)) {
            return copyWithNul(call, options, parameter);
        }
        // In front, where an unfinished option of the program's cannot swallow it.
        byte[] prefix = (ARGUMENT_INFO_OPTION + " ").getBytes(StandardCharsets.UTF_8);
        return copyWithNul(
                call,
                ByteBuffer.allocate(prefix.length + options.remaining())
                        .put(prefix)
                        .put(options)
                        .flip(),
                parameter);
    }
}
