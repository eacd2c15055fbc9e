// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** An IDirect3DSurface9 and its shared handle, if it has one. C's {@code cl_dx9_surface_info_khr}. */
public final class CLDX9SurfaceInfoKHR extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 16;

    /** Makes a struct whose members are all zero. */
    public CLDX9SurfaceInfoKHR() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLDX9SurfaceInfoKHR read(ByteBuffer source) {
        CLDX9SurfaceInfoKHR struct = new CLDX9SurfaceInfoKHR();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code resource}. */
    public long resource() {
        return bytes.getLong(0);
    }

    /** Sets {@code resource}, and returns this struct. */
    public CLDX9SurfaceInfoKHR resource(long value) {
        bytes.putLong(0, value);
        return this;
    }

    /** Returns {@code shared_handle}. */
    public long sharedHandle() {
        return bytes.getLong(8);
    }

    /** Sets {@code shared_handle}, and returns this struct. */
    public CLDX9SurfaceInfoKHR sharedHandle(long value) {
        bytes.putLong(8, value);
        return this;
    }
}
