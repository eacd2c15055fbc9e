// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** The PCI address of a device. Needs {@code cl_khr_pci_bus_info}. */
public final class KHRPCIBusInfo {
    private KHRPCIBusInfo() {}

    /** A {@code cl_device_info} that gives {@code cl_device_pci_bus_info_khr}. */
    public static final int CL_DEVICE_PCI_BUS_INFO_KHR = 0x410F;
}
