package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.CL_PROGRAM_BINARY_SIZES;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.scripted.Call;
import dev.ferrocl.scripted.ScriptedDriver;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * What came of one call.
 *
 * @param thrown null if it returned
 * @param reached whether the driver got the call
 * @param effects the status, what the driver read and what came back, without the addresses, which differ each time
 */
record Attempt(RuntimeException thrown, boolean reached, List<String> effects) {
    static Attempt make(Overload overload, World world, Object[] arguments) {
        Object[] built = Stream.of(arguments)
                .map(it -> it instanceof Memory memory ? memory.build() : it)
                .toArray();
        ScriptedDriver.clearCalls();
        RuntimeException thrown = null;
        try {
            if (overload.invoke(built) instanceof ByteBuffer view) {
                world.unmapLater((CLMem) built[1], view);
            }
        } catch (RuntimeException e) {
            thrown = e;
        }
        List<Call> calls = ScriptedDriver.calls().stream()
                .filter(call -> isOwn(overload, call))
                .toList();
        List<String> effects = new ArrayList<>();
        for (int i = 0; i < built.length; i++) {
            Facts parameter = overload.parameters().get(i);
            assertTrue(
                    !(arguments[i] instanceof Memory memory) || memory.isUnmoved(built[i]),
                    () -> parameter.name() + " was moved");
            if (!calls.isEmpty()) {
                effects.add(effect(overload, parameter, built[i], calls.get(calls.size() - 1)));
            }
        }
        return new Attempt(thrown, !calls.isEmpty(), effects);
    }

    /** To check its arguments, the binding may itself ask the function for sizes. */
    private static boolean isOwn(Overload overload, Call call) {
        boolean asksSizes = overload.function().has("by_hand")
                && call.parameters().contains("param_name")
                && call.value("param_name") == CL_PROGRAM_BINARY_SIZES;
        // Where the loader lacks a core function, the extension that it came from stands in.
        return !asksSizes
                && List.of(
                                overload.name(),
                                overload.name() + "KHR",
                                overload.function().get("successor"))
                        .contains(call.function());
    }

    private static String effect(Overload overload, Facts parameter, Object given, Call call) {
        String prefix = parameter.name() + " -> " + call.status() + " ";
        boolean varies = parameter.get("c_type").matches("cl_(event|kernel|device_id|platform_id|ulong)");
        if (parameter.has("written")) {
            Long first = firstElement(given);
            return prefix + (varies && first != null ? Long.valueOf(first == 1 ? 1 : 0) : first);
        }
        if (parameter.role().matches("handles|shared")
                || !parameter.has("c_index")
                || !call.function().equals(overload.name())) {
            return prefix;
        }
        String name = call.parameters().get(parameter.number("c_index"));
        return prefix
                + recorded(() -> Arrays.toString(call.numbers(name)))
                + recorded(() -> Arrays.toString(call.bytes(name)))
                + (parameter.role().equals("blobs") ? recorded(() -> call.texts(name)) : "");
    }

    private static Long firstElement(Object buffer) {
        if (buffer instanceof PointerBuffer pointers && pointers.hasRemaining()) {
            return pointers.get(pointers.position());
        } else if (buffer instanceof LongBuffer longs && longs.hasRemaining()) {
            return longs.get(longs.position());
        }
        return buffer instanceof IntBuffer ints && ints.hasRemaining() ? Long.valueOf(ints.get(ints.position())) : null;
    }

    private static String recorded(Supplier<Object> contents) {
        try {
            return contents.get().toString();
        } catch (IllegalArgumentException recordedInAnotherForm) {
            return "";
        }
    }
}
