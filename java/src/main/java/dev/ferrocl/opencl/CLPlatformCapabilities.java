package dev.ferrocl.opencl;

/** What a platform advertises. */
public class CLPlatformCapabilities extends CLCapabilitySet {
    /** Asks the platform. */
    public CLPlatformCapabilities(CLPlatform platform) {
        super(advertised(platform, "platform"));
    }
}
