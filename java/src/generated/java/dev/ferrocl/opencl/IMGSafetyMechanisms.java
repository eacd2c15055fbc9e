// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Work-group protection, and event statuses that name a hardware fault. Needs {@code cl_img_safety_mechanisms}. */
public final class IMGSafetyMechanisms {
    private IMGSafetyMechanisms() {}

    /** An error code. */
    public static final int CL_PAGE_FAULT_IMG = -1127;

    /** An error code. */
    public static final int CL_SAFETY_FAULT_IMG = -1128;

    /** An error code. */
    public static final int CL_GENERAL_FAULT_IMG = -1129;

    /** An error code. */
    public static final int CL_ECC_UNRECOVERED_IMG = -1130;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_SAFETY_PROPERTIES_IMG = 0x40D9;

    /** A {@code cl_context_safety_properties_img}. */
    public static final int CL_CONTEXT_WORKGROUP_PROTECTION_IMG = 1 << 0;

    /** A {@code cl_context_safety_properties_img}. */
    public static final int CL_CONTEXT_ENHANCED_EVENT_EXECUTION_STATUS_IMG = 1 << 1;

    /** A {@code cl_int}. */
    public static final int CL_ECC_RECOVERED_IMG = 0x40DD;

    /** A {@code cl_device_info} that gives {@code cl_device_svm_capabilities}. */
    public static final int CL_DEVICE_WORKGROUP_PROTECTION_SVM_CAPABILITIES_IMG = 0x40DA;

    /** A {@code cl_device_info} that gives {@code cl_device_device_enqueue_capabilities}. */
    public static final int CL_DEVICE_WORKGROUP_PROTECTION_DEVICE_ENQUEUE_CAPABILITIES_IMG = 0x40DB;

    /** A {@code cl_device_info} that gives {@code cl_ulong}. */
    public static final int CL_DEVICE_SAFETY_MEM_SIZE_IMG = 0x40DC;
}
