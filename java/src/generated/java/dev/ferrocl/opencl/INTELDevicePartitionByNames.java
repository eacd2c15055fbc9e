// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Sub-devices made from chosen compute units. Needs {@code cl_intel_device_partition_by_names}. */
public final class INTELDevicePartitionByNames {
    private INTELDevicePartitionByNames() {}

    /** A {@code cl_device_partition_property}. */
    public static final int CL_DEVICE_PARTITION_BY_NAMES_INTEL = 0x4052;

    /** A {@code cl_device_partition_property}. */
    public static final long CL_PARTITION_BY_NAMES_LIST_END_INTEL = -1L;
}
