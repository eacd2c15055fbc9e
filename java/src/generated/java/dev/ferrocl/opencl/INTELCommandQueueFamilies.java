// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Queues bound to a chosen hardware engine. Needs {@code cl_intel_command_queue_families}. */
public final class INTELCommandQueueFamilies {
    private INTELCommandQueueFamilies() {}

    /** A {@code cl_uint}. */
    public static final int CL_QUEUE_FAMILY_MAX_NAME_SIZE_INTEL = 64;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_DEFAULT_CAPABILITIES_INTEL = 0;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_CREATE_SINGLE_QUEUE_EVENTS_INTEL = 1 << 0;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_CREATE_CROSS_QUEUE_EVENTS_INTEL = 1 << 1;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_SINGLE_QUEUE_EVENT_WAIT_LIST_INTEL = 1 << 2;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_CROSS_QUEUE_EVENT_WAIT_LIST_INTEL = 1 << 3;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_INTEL = 1 << 8;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_RECT_INTEL = 1 << 9;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_MAP_BUFFER_INTEL = 1 << 10;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_FILL_BUFFER_INTEL = 1 << 11;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_INTEL = 1 << 12;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_MAP_IMAGE_INTEL = 1 << 13;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_FILL_IMAGE_INTEL = 1 << 14;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_TRANSFER_BUFFER_IMAGE_INTEL = 1 << 15;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_TRANSFER_IMAGE_BUFFER_INTEL = 1 << 16;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_MARKER_INTEL = 1 << 24;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_BARRIER_INTEL = 1 << 25;

    /** A {@code cl_command_queue_capabilities_intel}. */
    public static final int CL_QUEUE_CAPABILITY_KERNEL_INTEL = 1 << 26;

    /** A {@code cl_device_info} that gives {@code cl_queue_family_properties_intel[]}. */
    public static final int CL_DEVICE_QUEUE_FAMILY_PROPERTIES_INTEL = 0x418B;

    /** A {@code cl_command_queue_info} that gives {@code cl_uint}. */
    public static final int CL_QUEUE_FAMILY_INTEL = 0x418C;

    /** A {@code cl_command_queue_info} that gives {@code cl_uint}. */
    public static final int CL_QUEUE_INDEX_INTEL = 0x418D;
}
