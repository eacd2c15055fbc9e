// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** Which kinds of integer dot product the hardware accelerates. C's {@code cl_device_integer_dot_product_acceleration_properties}. */
public final class CLDeviceIntegerDotProductAccelerationProperties extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 24;

    /** Makes a struct whose members are all zero. */
    public CLDeviceIntegerDotProductAccelerationProperties() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLDeviceIntegerDotProductAccelerationProperties read(ByteBuffer source) {
        CLDeviceIntegerDotProductAccelerationProperties struct = new CLDeviceIntegerDotProductAccelerationProperties();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code signed_accelerated}. */
    public int signedAccelerated() {
        return bytes.getInt(0);
    }

    /** Sets {@code signed_accelerated}, and returns this struct. */
    public CLDeviceIntegerDotProductAccelerationProperties signedAccelerated(int value) {
        bytes.putInt(0, value);
        return this;
    }

    /** Returns {@code unsigned_accelerated}. */
    public int unsignedAccelerated() {
        return bytes.getInt(4);
    }

    /** Sets {@code unsigned_accelerated}, and returns this struct. */
    public CLDeviceIntegerDotProductAccelerationProperties unsignedAccelerated(int value) {
        bytes.putInt(4, value);
        return this;
    }

    /** Returns {@code mixed_signedness_accelerated}. */
    public int mixedSignednessAccelerated() {
        return bytes.getInt(8);
    }

    /** Sets {@code mixed_signedness_accelerated}, and returns this struct. */
    public CLDeviceIntegerDotProductAccelerationProperties mixedSignednessAccelerated(int value) {
        bytes.putInt(8, value);
        return this;
    }

    /** Returns {@code accumulating_saturating_signed_accelerated}. */
    public int accumulatingSaturatingSignedAccelerated() {
        return bytes.getInt(12);
    }

    /** Sets {@code accumulating_saturating_signed_accelerated}, and returns this struct. */
    public CLDeviceIntegerDotProductAccelerationProperties accumulatingSaturatingSignedAccelerated(int value) {
        bytes.putInt(12, value);
        return this;
    }

    /** Returns {@code accumulating_saturating_unsigned_accelerated}. */
    public int accumulatingSaturatingUnsignedAccelerated() {
        return bytes.getInt(16);
    }

    /** Sets {@code accumulating_saturating_unsigned_accelerated}, and returns this struct. */
    public CLDeviceIntegerDotProductAccelerationProperties accumulatingSaturatingUnsignedAccelerated(int value) {
        bytes.putInt(16, value);
        return this;
    }

    /** Returns {@code accumulating_saturating_mixed_signedness_accelerated}. */
    public int accumulatingSaturatingMixedSignednessAccelerated() {
        return bytes.getInt(20);
    }

    /** Sets {@code accumulating_saturating_mixed_signedness_accelerated}, and returns this struct. */
    public CLDeviceIntegerDotProductAccelerationProperties accumulatingSaturatingMixedSignednessAccelerated(int value) {
        bytes.putInt(20, value);
        return this;
    }
}
