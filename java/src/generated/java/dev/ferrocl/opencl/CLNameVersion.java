// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** The name and version of an extension, feature, language or built-in kernel. C's {@code cl_name_version}. */
public final class CLNameVersion extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 68;

    /** Makes a struct whose members are all zero. */
    public CLNameVersion() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLNameVersion read(ByteBuffer source) {
        CLNameVersion struct = new CLNameVersion();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code version}. */
    public int version() {
        return bytes.getInt(0);
    }

    /** Sets {@code version}, and returns this struct. */
    public CLNameVersion version(int value) {
        bytes.putInt(0, value);
        return this;
    }

    /** Returns {@code name}. */
    public String name() {
        return getText(4, 64);
    }

    /** Sets {@code name}, and returns this struct. */
    public CLNameVersion name(String value) {
        putText(4, 64, value, "name");
        return this;
    }
}
