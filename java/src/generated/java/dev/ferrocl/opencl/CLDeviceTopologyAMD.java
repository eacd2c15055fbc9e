// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** Where an AMD device sits on the PCIe bus; valid when type is 1. C's {@code cl_device_topology_amd}. */
public final class CLDeviceTopologyAMD extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 24;

    /** Makes a struct whose members are all zero. */
    public CLDeviceTopologyAMD() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLDeviceTopologyAMD read(ByteBuffer source) {
        CLDeviceTopologyAMD struct = new CLDeviceTopologyAMD();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code type}. */
    public int type() {
        return bytes.getInt(0);
    }

    /** Sets {@code type}, and returns this struct. */
    public CLDeviceTopologyAMD type(int value) {
        bytes.putInt(0, value);
        return this;
    }

    /** Returns {@code unused}. */
    public byte[] unused() {
        return getBytes(4, 17);
    }

    /** Sets {@code unused}, and returns this struct. */
    public CLDeviceTopologyAMD unused(byte[] value) {
        putBytes(4, 17, value, "unused");
        return this;
    }

    /** Returns {@code bus}. */
    public byte bus() {
        return bytes.get(21);
    }

    /** Sets {@code bus}, and returns this struct. */
    public CLDeviceTopologyAMD bus(byte value) {
        bytes.put(21, value);
        return this;
    }

    /** Returns {@code device}. */
    public byte device() {
        return bytes.get(22);
    }

    /** Sets {@code device}, and returns this struct. */
    public CLDeviceTopologyAMD device(byte value) {
        bytes.put(22, value);
        return this;
    }

    /** Returns {@code function}. */
    public byte function() {
        return bytes.get(23);
    }

    /** Sets {@code function}, and returns this struct. */
    public CLDeviceTopologyAMD function(byte value) {
        bytes.put(23, value);
        return this;
    }
}
