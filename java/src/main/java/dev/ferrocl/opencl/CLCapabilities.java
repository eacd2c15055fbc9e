package dev.ferrocl.opencl;

/** Gives the capabilities of platforms and devices. */
public final class CLCapabilities {
    private CLCapabilities() {}

    /** What the platform advertises. */
    public static CLPlatformCapabilities getPlatformCapabilities(CLPlatform platform) {
        return new CLPlatformCapabilities(platform);
    }

    /** What the device advertises. */
    public static CLDeviceCapabilities getDeviceCapabilities(CLDevice device) {
        return new CLDeviceCapabilities(device);
    }
}
