// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** A VA-API image format, laid out as in libva 2. C's {@code VAImageFormat}. */
public final class VAImageFormat extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 48;

    /** Makes a struct whose members are all zero. */
    public VAImageFormat() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static VAImageFormat read(ByteBuffer source) {
        VAImageFormat struct = new VAImageFormat();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code fourcc}. */
    public int fourcc() {
        return bytes.getInt(0);
    }

    /** Sets {@code fourcc}, and returns this struct. */
    public VAImageFormat fourcc(int value) {
        bytes.putInt(0, value);
        return this;
    }

    /** Returns {@code byte_order}. */
    public int byteOrder() {
        return bytes.getInt(4);
    }

    /** Sets {@code byte_order}, and returns this struct. */
    public VAImageFormat byteOrder(int value) {
        bytes.putInt(4, value);
        return this;
    }

    /** Returns {@code bits_per_pixel}. */
    public int bitsPerPixel() {
        return bytes.getInt(8);
    }

    /** Sets {@code bits_per_pixel}, and returns this struct. */
    public VAImageFormat bitsPerPixel(int value) {
        bytes.putInt(8, value);
        return this;
    }

    /** Returns {@code depth}. */
    public int depth() {
        return bytes.getInt(12);
    }

    /** Sets {@code depth}, and returns this struct. */
    public VAImageFormat depth(int value) {
        bytes.putInt(12, value);
        return this;
    }

    /** Returns {@code red_mask}. */
    public int redMask() {
        return bytes.getInt(16);
    }

    /** Sets {@code red_mask}, and returns this struct. */
    public VAImageFormat redMask(int value) {
        bytes.putInt(16, value);
        return this;
    }

    /** Returns {@code green_mask}. */
    public int greenMask() {
        return bytes.getInt(20);
    }

    /** Sets {@code green_mask}, and returns this struct. */
    public VAImageFormat greenMask(int value) {
        bytes.putInt(20, value);
        return this;
    }

    /** Returns {@code blue_mask}. */
    public int blueMask() {
        return bytes.getInt(24);
    }

    /** Sets {@code blue_mask}, and returns this struct. */
    public VAImageFormat blueMask(int value) {
        bytes.putInt(24, value);
        return this;
    }

    /** Returns {@code alpha_mask}. */
    public int alphaMask() {
        return bytes.getInt(28);
    }

    /** Sets {@code alpha_mask}, and returns this struct. */
    public VAImageFormat alphaMask(int value) {
        bytes.putInt(28, value);
        return this;
    }

    /** Returns {@code va_reserved}. */
    public byte[] vaReserved() {
        return getBytes(32, 16);
    }

    /** Sets {@code va_reserved}, and returns this struct. */
    public VAImageFormat vaReserved(byte[] value) {
        putBytes(32, 16, value, "va_reserved");
        return this;
    }
}
