package dev.ferrocl.internal;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.ToLongFunction;

/** OpenGL and window-system functions by name. */
public final class GLFunctions {
    private static final int GL_VERSION = 0x1F02;
    private static final int LONGEST_VERSION_BYTES = 256;

    private final ToLongFunction<String> lookup;
    private final Map<String, Long> addresses = new ConcurrentHashMap<>();

    public GLFunctions(ToLongFunction<String> lookup) {
        this.lookup = lookup;
    }

    /** Looks in a library that the process has loaded, and then asks that library's {@code getProcAddress}. */
    public static ToLongFunction<String> lookupIn(String library, String getProcAddress) {
        return name -> {
            long exported = Foreign.loadedSymbol(library, name);
            long ask = exported != 0 ? 0 : Foreign.loadedSymbol(library, getProcAddress);
            if (ask == 0) {
                return exported;
            }
            try (Call call = new Call(getProcAddress)) {
                return Foreign.handleOf(ask, Texts.copy(call, name, "name", false));
            }
        };
    }

    long address(String name) {
        long address = addresses.computeIfAbsent(name, lookup::applyAsLong);
        // Some Windows drivers answer 1, 2, 3 or -1 for a function that they lack.
        if (address >= -1 && address <= 3) {
            throw new UnsupportedOperationException("OpenGL: the function " + name + " cannot be found");
        }
        return address;
    }

    /** Calls a function that takes nothing and returns a pointer. */
    public long handle(String function) {
        return Foreign.handle(address(function));
    }

    /** Calls a function that takes a pointer and returns one. */
    public long handle(String function, long argument) {
        return Foreign.handleOf(address(function), argument);
    }

    public void finish() {
        Foreign.run(address("glFinish"));
    }

    String version() {
        long address = Foreign.glGetString(address("glGetString"), GL_VERSION);
        StringBuilder text = new StringBuilder();
        if (address != 0) {
            // Nothing past the terminator is touched.
            ByteBuffer bytes = Views.of(address, LONGEST_VERSION_BYTES);
            for (int i = 0; i < LONGEST_VERSION_BYTES && bytes.get(i) != 0; i++) {
                text.append((char) bytes.get(i));
            }
        }
        return text.toString();
    }

    int integer(Call call, int name) {
        long slot = call.slot();
        Foreign.glGetIntegerv(address("glGetIntegerv"), name, slot);
        return call.intAt(slot);
    }
}
