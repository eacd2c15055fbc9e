// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The type and dimensions of an image, and the memory object that it is made from, if any. C's {@code cl_image_desc}. */
public final class CLImageDesc extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 72;

    /** Makes a struct whose members are all zero. */
    public CLImageDesc() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLImageDesc read(ByteBuffer source) {
        CLImageDesc struct = new CLImageDesc();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code image_type}. */
    public int imageType() {
        return bytes.getInt(0);
    }

    /** Sets {@code image_type}, and returns this struct. */
    public CLImageDesc imageType(int value) {
        bytes.putInt(0, value);
        return this;
    }

    /** Returns {@code image_width}. */
    public long imageWidth() {
        return bytes.getLong(8);
    }

    /** Sets {@code image_width}, and returns this struct. */
    public CLImageDesc imageWidth(long value) {
        bytes.putLong(8, value);
        return this;
    }

    /** Returns {@code image_height}. */
    public long imageHeight() {
        return bytes.getLong(16);
    }

    /** Sets {@code image_height}, and returns this struct. */
    public CLImageDesc imageHeight(long value) {
        bytes.putLong(16, value);
        return this;
    }

    /** Returns {@code image_depth}. */
    public long imageDepth() {
        return bytes.getLong(24);
    }

    /** Sets {@code image_depth}, and returns this struct. */
    public CLImageDesc imageDepth(long value) {
        bytes.putLong(24, value);
        return this;
    }

    /** Returns {@code image_array_size}. */
    public long imageArraySize() {
        return bytes.getLong(32);
    }

    /** Sets {@code image_array_size}, and returns this struct. */
    public CLImageDesc imageArraySize(long value) {
        bytes.putLong(32, value);
        return this;
    }

    /** Returns {@code image_row_pitch}. */
    public long imageRowPitch() {
        return bytes.getLong(40);
    }

    /** Sets {@code image_row_pitch}, and returns this struct. */
    public CLImageDesc imageRowPitch(long value) {
        bytes.putLong(40, value);
        return this;
    }

    /** Returns {@code image_slice_pitch}. */
    public long imageSlicePitch() {
        return bytes.getLong(48);
    }

    /** Sets {@code image_slice_pitch}, and returns this struct. */
    public CLImageDesc imageSlicePitch(long value) {
        bytes.putLong(48, value);
        return this;
    }

    /** Returns {@code num_mip_levels}. */
    public int numMipLevels() {
        return bytes.getInt(56);
    }

    /** Sets {@code num_mip_levels}, and returns this struct. */
    public CLImageDesc numMipLevels(int value) {
        bytes.putInt(56, value);
        return this;
    }

    /** Returns {@code num_samples}. */
    public int numSamples() {
        return bytes.getInt(60);
    }

    /** Sets {@code num_samples}, and returns this struct. */
    public CLImageDesc numSamples(int value) {
        bytes.putInt(60, value);
        return this;
    }

    /** Returns {@code mem_object}. */
    public @Nullable CLMem memObject() {
        return (CLMem) getHandle(64);
    }

    /** Sets {@code mem_object}, and returns this struct. */
    public CLImageDesc memObject(@Nullable CLMem value) {
        putHandle(64, value);
        return this;
    }
}
