// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Contexts that compile for AMD devices that are not installed. Needs {@code cl_amd_offline_devices}. */
public final class AMDOfflineDevices {
    private AMDOfflineDevices() {}

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_OFFLINE_DEVICES_AMD = 0x403F;
}
