package dev.ferrocl.porting;

import static java.util.stream.Collectors.joining;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassVisitor;
import org.objectweb.asm.FieldVisitor;
import org.objectweb.asm.Opcodes;

/** Whatever a program can name in LWJGL 2's OpenCL API is in {@code dev.ferrocl.opencl}, in the same shape. */
class Lwjgl2SignaturesTest {
    private static final String API =
            "org/lwjgl/(opencl/(api/)?\\w+|PointerBuffer|BufferUtils|PointerWrapper\\w*)\\.class";

    /** The registry has no such function. */
    private static final String PRINTF = ".*(clSetPrintfCallback|CLPrintfCallback).*";

    /** LWJGL 2's values for these are not OpenCL's. The header check holds ours. */
    private static final Set<String> WRONG_IN_LWJGL = Set.of(
            "CL12.CL_KERNEL_ARG_ADDRESS_GLOBAL",
            "CL12.CL_KERNEL_ARG_ADDRESS_LOCAL",
            "CL12.CL_KERNEL_ARG_ADDRESS_CONSTANT",
            "CL12.CL_KERNEL_ARG_ADDRESS_PRIVATE",
            "KHRInitializeMemory.CL_CONTEXT_MEMORY_INITIALIZE_KHR",
            "KHRTerminateContext.CL_DEVICE_TERMINATE_CAPABILITY_KHR",
            "KHRTerminateContext.CL_CONTEXT_TERMINATE_KHR");

    // A loader of its own, because LWJGL 3 is on the class path under the same names.
    private static URLClassLoader loader;
    private static final List<Class<?>> THEIRS = new ArrayList<>();

    @BeforeAll
    static void load() throws IOException, ClassNotFoundException {
        loader = new URLClassLoader(new URL[] {Lwjgl2.jar().toUri().toURL()}, ClassLoader.getPlatformClassLoader());
        try (JarFile jar = new JarFile(Lwjgl2.jar().toFile())) {
            for (String entry : jar.stream().map(JarEntry::getName).toList()) {
                if (entry.matches(API) && !entry.matches(PRINTF)) {
                    THEIRS.add(Class.forName(entry.replace(".class", "").replace('/', '.'), false, loader));
                }
            }
        }
        THEIRS.removeIf(type -> !Modifier.isPublic(type.getModifiers()));
        assertTrue(THEIRS.size() > 50, "This is not LWJGL 2.9.3: " + THEIRS);
    }

    @AfterAll
    static void unload() throws IOException {
        if (loader != null) {
            loader.close();
        }
    }

    @Test
    void everyClassAndMemberIsHere() throws ClassNotFoundException {
        Set<String> missing = new TreeSet<>();
        int compared = 0;
        for (Class<?> theirs : THEIRS) {
            Map<String, Member> ours = members(ours(theirs));
            for (var member : members(theirs).entrySet()) {
                Member match = ours.get(member.getKey());
                compared++;
                if (!member.getKey().matches(PRINTF)
                        && (match == null || !standsIn(match, member.getValue(), theirs))) {
                    missing.add(theirs.getSimpleName() + ": " + member.getKey());
                }
            }
        }
        System.out.println("Compared " + compared + " members of " + THEIRS.size() + " classes");
        assertEquals("", String.join("\n", missing));
    }

    @Test
    void everyClassCanBeUsedInTheSameWays() throws ClassNotFoundException {
        for (Class<?> theirs : THEIRS) {
            Class<?> ours = ours(theirs);
            String name = ours.getName();
            assertTrue(Modifier.isPublic(ours.getModifiers()), name);
            assertEquals(theirs.isInterface(), ours.isInterface(), name);
            assertEquals(theirs.getTypeParameters().length, ours.getTypeParameters().length, name);
            assertTrue(!isExtensible(theirs) || isExtensible(ours), name + " cannot be extended");
            for (Class<?> above : supertypes(theirs).toList()) {
                assertTrue(
                        !Modifier.isPublic(above.getModifiers()) || ours(above).isAssignableFrom(ours),
                        name + " is no " + above);
            }
        }
    }

    @Test
    void constantsHaveTheSameValuesWhereLwjglsAreRight() throws ReflectiveOperationException, IOException {
        Set<String> different = new TreeSet<>();
        for (Class<?> theirs : THEIRS) {
            for (var constant : constants(theirs).entrySet()) {
                if (!constant.getValue()
                        .equals(ours(theirs).getField(constant.getKey()).get(null))) {
                    different.add(theirs.getSimpleName() + "." + constant.getKey());
                }
            }
        }
        assertEquals(new TreeSet<>(WRONG_IN_LWJGL), different);
    }

    /** From the class file, because initialising the class would load LWJGL 2's native library. */
    private static Map<String, Object> constants(Class<?> type) throws IOException {
        Map<String, Object> constants = new TreeMap<>();
        ClassVisitor collector = new ClassVisitor(Opcodes.ASM9) {
            @Override
            public FieldVisitor visitField(int access, String name, String descriptor, String signature, Object value) {
                if (Modifier.isPublic(access) && value != null) {
                    constants.put(name, value);
                }
                return null;
            }
        };
        try (InputStream file = type.getResourceAsStream(type.getSimpleName() + ".class")) {
            new ClassReader(file).accept(collector, ClassReader.SKIP_CODE);
        }
        return constants;
    }

    private static Class<?> ours(Class<?> theirs) throws ClassNotFoundException {
        return Class.forName(Lwjgl2.port(theirs.getName()));
    }

    private static Stream<Class<?>> supertypes(Class<?> type) {
        return Stream.concat(Stream.<Class<?>>ofNullable(type.getSuperclass()), Arrays.stream(type.getInterfaces()))
                .flatMap(above -> Stream.concat(Stream.of(above), supertypes(above)));
    }

    private static boolean isExtensible(Class<?> type) {
        return !Modifier.isFinal(type.getModifiers())
                && Arrays.stream(type.getDeclaredConstructors()).anyMatch(it -> isVisible(it, true));
    }

    private static boolean isVisible(Member member, boolean toSubclass) {
        return Modifier.isPublic(member.getModifiers()) || (toSubclass && Modifier.isProtected(member.getModifiers()));
    }

    /** A call or an override that compiles against theirs compiles against ours. */
    private static boolean standsIn(Member ours, Member theirs, Class<?> owner) {
        int added = ours.getModifiers() & ~theirs.getModifiers();
        boolean isOverridable =
                theirs instanceof Method && isExtensible(owner) && !Modifier.isStatic(theirs.getModifiers());
        return (!Modifier.isPublic(theirs.getModifiers()) || Modifier.isPublic(ours.getModifiers()))
                && (!isOverridable || (added & (Modifier.FINAL | Modifier.ABSTRACT | Modifier.PUBLIC)) == 0);
    }

    /** The members that a program can reach, inherited ones included, by their signature after porting. */
    private static Map<String, Member> members(Class<?> type) {
        Function<Class<?>, Stream<Member>> declared =
                it -> Stream.concat(Arrays.stream(it.getDeclaredFields()), Arrays.stream(it.getDeclaredMethods()));
        Map<String, Member> members = new TreeMap<>();
        Stream.concat(
                        Arrays.stream(type.getDeclaredConstructors()),
                        Stream.concat(Stream.of(type), supertypes(type)).flatMap(declared))
                .filter(member -> isVisible(member, isExtensible(type)) && !member.isSynthetic())
                .forEach(member -> members.putIfAbsent(signature(member), member));
        return members;
    }

    private static String signature(Member member) {
        String text;
        if (member instanceof Method method) {
            text = method.getGenericReturnType().getTypeName() + " " + method.getName()
                    + list(method.getGenericParameterTypes());
        } else if (member instanceof Constructor<?> constructor) {
            text = "new" + list(constructor.getGenericParameterTypes());
        } else {
            text = ((Field) member).getGenericType().getTypeName() + " " + member.getName();
        }
        // Windowing types: ours has a Drawable of its own, and takes a GLsync as its address.
        return (Modifier.isStatic(member.getModifiers()) ? "static " : "")
                + Lwjgl2.port(text.replace("opengl.Drawable", "Drawable").replace("org.lwjgl.opengl.GLSync", "long"));
    }

    private static String list(Type[] types) {
        return Arrays.stream(types).map(Type::getTypeName).collect(joining(", ", "(", ")"));
    }
}
