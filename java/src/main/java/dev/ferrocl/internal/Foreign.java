package dev.ferrocl.internal;

import org.jspecify.annotations.Nullable;

/** Native methods for libraries other than the OpenCL loader. Those that take a function check nothing. */
public final class Foreign {
    static {
        Library.loadNative();
    }

    private Foreign() {}

    /** Loads a library for good. Returns null, or the system's reason for refusing. */
    public static native @Nullable String loadFailure(String library);

    /** The address of a symbol in a library that the process has loaded already, or 0. */
    public static native long loadedSymbol(String library, String name);

    static native void run(long function);

    static native long handle(long function);

    static native long handleOf(long function, long argument);

    static native long glGetString(long function, int name);

    static native int glIs(long function, int name);

    static native void glBind(long function, int target, int name);

    static native void glPixelStorei(long function, int name, int value);

    static native void glGetIntegerv(long function, int name, long value);

    static native void glGetBufferParameter(long function, int target, int name, long value);

    static native void glGetTexLevelParameteriv(long function, int target, int level, int name, long value);

    static native void glSubData(long function, int target, long offset, long size, long data);

    static native void glGetTexImage(long function, int target, int level, int format, int type, long pixels);

    static native void glTexSubImage2D(
            long function,
            int target,
            int level,
            int x,
            int y,
            int width,
            int height,
            int format,
            int type,
            long pixels);
}
