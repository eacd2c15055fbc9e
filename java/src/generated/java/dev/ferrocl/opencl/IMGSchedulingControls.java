// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Chooses the order in which a queue's work-groups are handed out. Needs {@code cl_img_scheduling_controls}. */
public final class IMGSchedulingControls {
    private IMGSchedulingControls() {}

    /** A {@code cl_device_scheduling_controls_capabilities_img}. */
    public static final int CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG = 1 << 0;

    /** A {@code cl_device_scheduling_controls_capabilities_img}. */
    public static final int CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG = 1 << 1;

    /** A {@code cl_device_scheduling_controls_capabilities_img}. */
    public static final int CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG = 1 << 2;

    /** A {@code cl_device_scheduling_controls_capabilities_img}. */
    public static final int CL_DEVICE_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG = 1 << 3;

    /** A {@code cl_device_scheduling_controls_capabilities_img}. */
    public static final int CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG = 1 << 8;

    /** A {@code cl_device_scheduling_controls_capabilities_img}. */
    public static final int CL_DEVICE_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG = 1 << 9;

    /** A {@code cl_device_scheduling_controls_capabilities_img}. */
    public static final int CL_DEVICE_WORK_GROUP_EXECUTE_COUNT_IMG = 1 << 10;

    /** A {@code cl_queue_properties}. */
    public static final int CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_IMG = 0x4223;

    /** A {@code cl_queue_properties}. */
    public static final int CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_IMG = 0x4224;

    /** A {@code cl_queue_properties}. */
    public static final int CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_EXECUTE_COUNT_IMG = 0x422B;

    /** A {@code cl_uint}. */
    public static final int CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_LINEAR_ORDER_IMG = 0x4225;

    /** A {@code cl_uint}. */
    public static final int CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_MORTON_ORDER_IMG = 0x4226;

    /** A {@code cl_uint}. */
    public static final int CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_TWOD_MORTON_ORDER_IMG = 0x4227;

    /** A {@code cl_uint}. */
    public static final int CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_SCHEDULING_ALGORITHM_THREED_MORTON_ORDER_IMG = 0x4228;

    /** A {@code cl_uint}. */
    public static final int CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_TASK_DEMAND_IMG = 0x4229;

    /** A {@code cl_uint}. */
    public static final int CL_COMMAND_QUEUE_SCHEDULING_WORK_GROUP_ARBITRATION_ALGORITHM_ROUND_ROBIN_IMG = 0x422A;

    /** A {@code cl_device_info} that gives {@code cl_device_scheduling_controls_capabilities_img}. */
    public static final int CL_DEVICE_SCHEDULING_CONTROLS_CAPABILITIES_IMG = 0x4222;
}
