// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Chooses the memory channel of a buffer. Needs {@code cl_intel_mem_channel_property}. */
public final class INTELMemChannelProperty {
    private INTELMemChannelProperty() {}

    /** A {@code cl_mem_properties_intel}. */
    public static final int CL_MEM_CHANNEL_INTEL = 0x4213;
}
