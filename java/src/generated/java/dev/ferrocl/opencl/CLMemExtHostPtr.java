// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** The kind and cache policy of an outside allocation; the first member of the struct that describes one. C's {@code cl_mem_ext_host_ptr}. */
public final class CLMemExtHostPtr extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 8;

    /** Makes a struct whose members are all zero. */
    public CLMemExtHostPtr() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLMemExtHostPtr read(ByteBuffer source) {
        CLMemExtHostPtr struct = new CLMemExtHostPtr();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code allocation_type}. */
    public int allocationType() {
        return bytes.getInt(0);
    }

    /** Sets {@code allocation_type}, and returns this struct. */
    public CLMemExtHostPtr allocationType(int value) {
        bytes.putInt(0, value);
        return this;
    }

    /** Returns {@code host_cache_policy}. */
    public int hostCachePolicy() {
        return bytes.getInt(4);
    }

    /** Sets {@code host_cache_policy}, and returns this struct. */
    public CLMemExtHostPtr hostCachePolicy(int value) {
        bytes.putInt(4, value);
        return this;
    }
}
