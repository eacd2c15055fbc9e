// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** What the queues of one family can do, and how many there are. C's {@code cl_queue_family_properties_intel}. */
public final class CLQueueFamilyPropertiesINTEL extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 88;

    /** Makes a struct whose members are all zero. */
    public CLQueueFamilyPropertiesINTEL() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLQueueFamilyPropertiesINTEL read(ByteBuffer source) {
        CLQueueFamilyPropertiesINTEL struct = new CLQueueFamilyPropertiesINTEL();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code properties}. */
    public long properties() {
        return bytes.getLong(0);
    }

    /** Sets {@code properties}, and returns this struct. */
    public CLQueueFamilyPropertiesINTEL properties(long value) {
        bytes.putLong(0, value);
        return this;
    }

    /** Returns {@code capabilities}. */
    public long capabilities() {
        return bytes.getLong(8);
    }

    /** Sets {@code capabilities}, and returns this struct. */
    public CLQueueFamilyPropertiesINTEL capabilities(long value) {
        bytes.putLong(8, value);
        return this;
    }

    /** Returns {@code count}. */
    public int count() {
        return bytes.getInt(16);
    }

    /** Sets {@code count}, and returns this struct. */
    public CLQueueFamilyPropertiesINTEL count(int value) {
        bytes.putInt(16, value);
        return this;
    }

    /** Returns {@code name}. */
    public String name() {
        return getText(20, 64);
    }

    /** Sets {@code name}, and returns this struct. */
    public CLQueueFamilyPropertiesINTEL name(String value) {
        putText(20, 64, value, "name");
        return this;
    }
}
