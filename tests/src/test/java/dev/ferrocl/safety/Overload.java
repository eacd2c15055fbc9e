package dev.ferrocl.safety;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrocl.opencl.CL10;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** A public method of the Khronos-shaped API, and what the spec says of it. */
record Overload(Facts function, List<Facts> parameters, Method method) {
    static List<Overload> all() {
        try (InputStream table = Overload.class.getResourceAsStream("overloads.txt")) {
            return Stream.of(new String(table.readAllBytes(), UTF_8).split("\n(?=class=)"))
                    .skip(1)
                    .flatMap(entry ->
                            withNarrower(entry.lines().map(Facts::parse).toList()))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Stream<Overload> withNarrower(List<Facts> lines) {
        List<Facts> parameters = lines.subList(1, lines.size());
        Stream.Builder<Overload> all = Stream.<Overload>builder().add(of(lines.get(0), parameters));
        for (int i = 0; i < parameters.size(); i++) {
            for (String type : parameters.get(i).all("narrower")) {
                List<Facts> narrowed = new ArrayList<>(parameters);
                narrowed.set(i, parameters.get(i).withType(type));
                all.add(of(lines.get(0), narrowed));
            }
        }
        return all.build();
    }

    private static Overload of(Facts function, List<Facts> parameters) {
        String name = function.has("alias") ? function.get("alias") : function.name();
        List<String> types = parameters.stream().map(Facts::type).toList();
        Method method = Stream.of(apiClass(function.get("class")).getMethods())
                .filter(it -> it.getName().equals(name) && typeNames(it).equals(types))
                .findFirst()
                .orElseThrow(() -> new AssertionError("there is no " + name + types));
        return new Overload(function, parameters, method);
    }

    static Class<?> apiClass(String name) {
        try {
            return Class.forName(CL10.class.getPackageName() + "." + name);
        } catch (ClassNotFoundException e) {
            throw new AssertionError(e);
        }
    }

    private static List<String> typeNames(Method method) {
        return Arrays.stream(method.getParameterTypes())
                .map(Class::getSimpleName)
                .toList();
    }

    String name() {
        return function.name();
    }

    /** The index of a parameter, or -1. */
    int indexOf(String name) {
        return parameters.stream().map(Facts::name).toList().indexOf(name);
    }

    /** Whether an argument tells which platform is meant. Otherwise the ICD loader chooses, or answers itself. */
    boolean namesPlatform() {
        return parameters.stream()
                .anyMatch(
                        it -> it.role().startsWith("handle") || it.get("c_type").equals("cl_context_properties"));
    }

    Object invoke(Object[] arguments) {
        try {
            return method.invoke(null, arguments);
        } catch (InvocationTargetException e) {
            if (e.getCause() instanceof RuntimeException thrown) {
                throw thrown;
            }
            throw new AssertionError(e.getCause());
        } catch (IllegalAccessException e) {
            throw new AssertionError(e);
        }
    }

    @Override
    public String toString() {
        return function.get("class") + "." + method.getName() + typeNames(method);
    }
}
