package dev.ferrocl.opencl;

/** What a device advertises. */
public class CLDeviceCapabilities extends CLCapabilitySet {
    /** Asks the device. */
    public CLDeviceCapabilities(CLDevice device) {
        super(advertised(device, "device"));
    }
}
