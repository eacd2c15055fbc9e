// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** The block size, precision and search range of a motion estimation accelerator. C's {@code cl_motion_estimation_desc_intel}. */
public final class CLMotionEstimationDescINTEL extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 16;

    /** Makes a struct whose members are all zero. */
    public CLMotionEstimationDescINTEL() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLMotionEstimationDescINTEL read(ByteBuffer source) {
        CLMotionEstimationDescINTEL struct = new CLMotionEstimationDescINTEL();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code mb_block_type}. */
    public int mbBlockType() {
        return bytes.getInt(0);
    }

    /** Sets {@code mb_block_type}, and returns this struct. */
    public CLMotionEstimationDescINTEL mbBlockType(int value) {
        bytes.putInt(0, value);
        return this;
    }

    /** Returns {@code subpixel_mode}. */
    public int subpixelMode() {
        return bytes.getInt(4);
    }

    /** Sets {@code subpixel_mode}, and returns this struct. */
    public CLMotionEstimationDescINTEL subpixelMode(int value) {
        bytes.putInt(4, value);
        return this;
    }

    /** Returns {@code sad_adjust_mode}. */
    public int sadAdjustMode() {
        return bytes.getInt(8);
    }

    /** Sets {@code sad_adjust_mode}, and returns this struct. */
    public CLMotionEstimationDescINTEL sadAdjustMode(int value) {
        bytes.putInt(8, value);
        return this;
    }

    /** Returns {@code search_path_type}. */
    public int searchPathType() {
        return bytes.getInt(12);
    }

    /** Sets {@code search_path_type}, and returns this struct. */
    public CLMotionEstimationDescINTEL searchPathType(int value) {
        bytes.putInt(12, value);
        return this;
    }
}
