// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** One allocation that a kernel uses. C's {@code cl_kernel_allocation_info_intel}. */
public final class CLKernelAllocationInfoINTEL extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 24;

    /** Makes a struct whose members are all zero. */
    public CLKernelAllocationInfoINTEL() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLKernelAllocationInfoINTEL read(ByteBuffer source) {
        CLKernelAllocationInfoINTEL struct = new CLKernelAllocationInfoINTEL();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code base}. */
    public long base() {
        return bytes.getLong(0);
    }

    /** Sets {@code base}, and returns this struct. */
    public CLKernelAllocationInfoINTEL base(long value) {
        bytes.putLong(0, value);
        return this;
    }

    /** Returns {@code size}. */
    public long size() {
        return bytes.getLong(8);
    }

    /** Sets {@code size}, and returns this struct. */
    public CLKernelAllocationInfoINTEL size(long value) {
        bytes.putLong(8, value);
        return this;
    }

    /** Returns {@code type}. */
    public int type() {
        return bytes.getInt(16);
    }

    /** Sets {@code type}, and returns this struct. */
    public CLKernelAllocationInfoINTEL type(int value) {
        bytes.putInt(16, value);
        return this;
    }

    /** Returns {@code arg_index}. */
    public int argIndex() {
        return bytes.getInt(20);
    }

    /** Sets {@code arg_index}, and returns this struct. */
    public CLKernelAllocationInfoINTEL argIndex(int value) {
        bytes.putInt(20, value);
        return this;
    }
}
