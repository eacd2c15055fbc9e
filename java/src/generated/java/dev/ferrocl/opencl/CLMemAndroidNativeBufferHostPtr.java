// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** An Android native buffer, by address. C's {@code cl_mem_android_native_buffer_host_ptr}. */
public final class CLMemAndroidNativeBufferHostPtr extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 16;

    /** Makes a struct whose members are all zero. */
    public CLMemAndroidNativeBufferHostPtr() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLMemAndroidNativeBufferHostPtr read(ByteBuffer source) {
        CLMemAndroidNativeBufferHostPtr struct = new CLMemAndroidNativeBufferHostPtr();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code ext_host_ptr}. */
    public CLMemExtHostPtr extHostPtr() {
        return CLMemExtHostPtr.read(bytes.slice(0, 8));
    }

    /** Sets {@code ext_host_ptr}, and returns this struct. */
    public CLMemAndroidNativeBufferHostPtr extHostPtr(CLMemExtHostPtr value) {
        bytes.put(0, value.toByteBuffer(), 0, 8);
        return this;
    }

    /** Returns {@code anb_ptr}. */
    public long anbPtr() {
        return bytes.getLong(8);
    }

    /** Sets {@code anb_ptr}, and returns this struct. */
    public CLMemAndroidNativeBufferHostPtr anbPtr(long value) {
        bytes.putLong(8, value);
        return this;
    }
}
