package dev.ferrocl.scripted;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * One call as the scripted driver received it. Arguments go by their names in the Khronos registry,
 * and what they point to was copied when the call began.
 */
public final class Call {
    private enum Form {
        UNREAD,
        NUMBERS,
        BYTES,
        PIECES
    }

    private record Argument(long value, Form form, List<byte[]> contents) {}

    private final String function;
    private final int status;
    private final long result;
    private final Map<String, Argument> arguments = new LinkedHashMap<>();

    Call(ByteBuffer answer) {
        function = Control.readText(answer);
        status = (int) answer.getLong();
        result = answer.getLong();
        for (long left = answer.getLong(); left > 0; left--) {
            String name = Control.readText(answer);
            long value = answer.getLong();
            Form form = Form.values()[(int) answer.getLong()];
            var contents = new ArrayList<byte[]>();
            for (long pieces = answer.getLong(); pieces > 0; pieces--) {
                contents.add(Control.readBytes(answer));
            }
            arguments.put(name, new Argument(value, form, contents));
        }
    }

    /** Returns the function's C name. */
    public String function() {
        return function;
    }

    /** Returns zero or the error code, or 1 if the call had not returned yet. */
    public int status() {
        return status;
    }

    /** Returns the handle, pointer or event that the call gave, or zero. */
    public long result() {
        return result;
    }

    /** Returns the parameters' names, in order. */
    public List<String> parameters() {
        return List.copyOf(arguments.keySet());
    }

    /** Returns a scalar, a handle or a pointer's address. Only signed types are sign-extended. */
    public long value(String parameter) {
        return argument(parameter).value();
    }

    /**
     * Returns an array of numbers or handles, a property list with its terminators, or a struct's
     * fields in order. A null pointer gives an empty array.
     */
    public long[] numbers(String parameter) {
        var words = Control.wrap(contents(parameter, Form.NUMBERS).get(0)).asLongBuffer();
        long[] numbers = new long[words.remaining()];
        words.get(numbers);
        return numbers;
    }

    /**
     * Returns untyped input: a kernel argument, a pattern, IL, or the first 64 KiB of a buffer write
     * or a {@code host_ptr}.
     */
    public byte[] bytes(String parameter) {
        return contents(parameter, Form.BYTES).get(0).clone();
    }

    /** Returns a C string, without its NUL. */
    public String text(String parameter) {
        return new String(bytes(parameter), UTF_8);
    }

    /** Returns an array of binaries or, for a kernel, the bytes of each argument then set on it. */
    public List<byte[]> pieces(String parameter) {
        return contents(parameter, Form.PIECES).stream().map(byte[]::clone).toList();
    }

    /** Returns an array of strings. */
    public List<String> texts(String parameter) {
        return pieces(parameter).stream().map(piece -> new String(piece, UTF_8)).toList();
    }

    private Argument argument(String parameter) {
        Argument argument = arguments.get(parameter);
        if (argument == null) {
            throw new IllegalArgumentException(function + " has no parameter " + parameter + ", only " + parameters());
        }
        return argument;
    }

    private List<byte[]> contents(String parameter, Form form) {
        Argument argument = argument(parameter);
        if (argument.form() != form) {
            throw new IllegalArgumentException(
                    "%s: %s is recorded as %s, not as %s".formatted(function, parameter, argument.form(), form));
        }
        return argument.contents();
    }

    private String describe(String parameter) {
        return parameter
                + "="
                + (argument(parameter).form() == Form.NUMBERS
                        ? Arrays.toString(numbers(parameter))
                        : Long.toString(value(parameter)));
    }

    @Override
    public String toString() {
        return parameters().stream().map(this::describe).collect(joining(", ", function + "(", ") -> " + status));
    }
}
