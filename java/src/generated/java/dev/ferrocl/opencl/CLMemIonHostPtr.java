// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** An ION allocation, by file descriptor and host address. C's {@code cl_mem_ion_host_ptr}. */
public final class CLMemIonHostPtr extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 24;

    /** Makes a struct whose members are all zero. */
    public CLMemIonHostPtr() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLMemIonHostPtr read(ByteBuffer source) {
        CLMemIonHostPtr struct = new CLMemIonHostPtr();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code ext_host_ptr}. */
    public CLMemExtHostPtr extHostPtr() {
        return CLMemExtHostPtr.read(bytes.slice(0, 8));
    }

    /** Sets {@code ext_host_ptr}, and returns this struct. */
    public CLMemIonHostPtr extHostPtr(CLMemExtHostPtr value) {
        bytes.put(0, value.toByteBuffer(), 0, 8);
        return this;
    }

    /** Returns {@code ion_filedesc}. */
    public int ionFiledesc() {
        return bytes.getInt(8);
    }

    /** Sets {@code ion_filedesc}, and returns this struct. */
    public CLMemIonHostPtr ionFiledesc(int value) {
        bytes.putInt(8, value);
        return this;
    }

    /** Returns {@code ion_hostptr}. */
    public long ionHostptr() {
        return bytes.getLong(16);
    }

    /** Sets {@code ion_hostptr}, and returns this struct. */
    public CLMemIonHostPtr ionHostptr(long value) {
        bytes.putLong(16, value);
        return this;
    }
}
