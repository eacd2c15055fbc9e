// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import java.nio.ByteBuffer;

/** Where a device sits on the PCI bus. C's {@code cl_device_pci_bus_info_khr}. */
public final class CLDevicePciBusInfoKHR extends CLStruct {
    /** The size of one struct, in bytes. */
    public static final int STRUCT_SIZE = 16;

    /** Makes a struct whose members are all zero. */
    public CLDevicePciBusInfoKHR() {
        super(STRUCT_SIZE);
    }

    /** Copies the struct at the buffer's position, which does not move. */
    public static CLDevicePciBusInfoKHR read(ByteBuffer source) {
        CLDevicePciBusInfoKHR struct = new CLDevicePciBusInfoKHR();
        struct.fill(source);
        return struct;
    }

    /** Returns {@code pci_domain}. */
    public int pciDomain() {
        return bytes.getInt(0);
    }

    /** Sets {@code pci_domain}, and returns this struct. */
    public CLDevicePciBusInfoKHR pciDomain(int value) {
        bytes.putInt(0, value);
        return this;
    }

    /** Returns {@code pci_bus}. */
    public int pciBus() {
        return bytes.getInt(4);
    }

    /** Sets {@code pci_bus}, and returns this struct. */
    public CLDevicePciBusInfoKHR pciBus(int value) {
        bytes.putInt(4, value);
        return this;
    }

    /** Returns {@code pci_device}. */
    public int pciDevice() {
        return bytes.getInt(8);
    }

    /** Sets {@code pci_device}, and returns this struct. */
    public CLDevicePciBusInfoKHR pciDevice(int value) {
        bytes.putInt(8, value);
        return this;
    }

    /** Returns {@code pci_function}. */
    public int pciFunction() {
        return bytes.getInt(12);
    }

    /** Sets {@code pci_function}, and returns this struct. */
    public CLDevicePciBusInfoKHR pciFunction(int value) {
        bytes.putInt(12, value);
        return this;
    }
}
