package dev.ferrocl.coverage;

import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Entry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** The generated class of one core version or extension that has functions. */
public record Binding(Class<?> type) {
    static Path root() {
        return Path.of(System.getProperty("ferrocl.test.root"));
    }

    /** Core versions first, then by name. */
    public static List<Binding> all() {
        try (Stream<Path> files = Files.list(root().resolve("java/src/generated/java/dev/ferrocl/opencl"))) {
            return files.map(file ->
                            new Binding(load(file.getFileName().toString().replace(".java", ""))))
                    .filter(binding -> !binding.functions().isEmpty())
                    .sorted(Comparator.comparing((Binding it) -> !it.name().matches("CL\\d+"))
                            .thenComparing(Binding::name))
                    .toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The C function behind a method. LWJGL 2 gave one overload a name of its own. */
    public static String function(Method method) {
        return method.getName().equals("clCompileProgramMulti") ? "clCompileProgram" : method.getName();
    }

    public String name() {
        return type.getSimpleName();
    }

    public String qualified(String function) {
        return name() + "." + function;
    }

    public List<String> functions() {
        return methods().map(Binding::function).distinct().sorted().toList();
    }

    public List<Method> overloads(String function) {
        return methods()
                .filter(method -> function(method).equals(function))
                .sorted(Comparator.comparing(Method::toString))
                .toList();
    }

    /** The extensions that provide it. Empty for a core version, and for what the loader provides. */
    List<String> extensions() {
        String function = functions().get(0);
        try {
            boolean isShared = Arrays.stream(Entries.class.getFields())
                    .anyMatch(field -> field.getName().equals(function + "_" + name()));
            return ((Entry) Entries.class
                            .getField(isShared ? function + "_" + name() : function)
                            .get(null))
                    .extensions();
        } catch (ReflectiveOperationException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }

    private Stream<Method> methods() {
        return Arrays.stream(type.getDeclaredMethods())
                .filter(method -> Modifier.isPublic(method.getModifiers())
                        && method.getName().matches(Recorder.FUNCTION));
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName("dev.ferrocl.opencl." + name);
        } catch (ClassNotFoundException e) {
            throw new LinkageError(e.getMessage(), e);
        }
    }
}
