// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Dot products of 8-bit integer vectors in kernels. Needs {@code cl_khr_integer_dot_product}. */
public final class KHRIntegerDotProduct {
    private KHRIntegerDotProduct() {}

    /** A {@code cl_device_integer_dot_product_capabilities_khr}. */
    public static final int CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_KHR = 1 << 1;

    /** A {@code cl_device_integer_dot_product_capabilities_khr}. */
    public static final int CL_DEVICE_INTEGER_DOT_PRODUCT_INPUT_4x8BIT_PACKED_KHR = 1 << 0;

    /** A {@code cl_device_info} that gives {@code cl_device_integer_dot_product_capabilities_khr}. */
    public static final int CL_DEVICE_INTEGER_DOT_PRODUCT_CAPABILITIES_KHR = 0x1073;

    /** A {@code cl_device_info} that gives {@code cl_device_integer_dot_product_acceleration_properties_khr}. */
    public static final int CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_8BIT_KHR = 0x1074;

    /** A {@code cl_device_info} that gives {@code cl_device_integer_dot_product_acceleration_properties_khr}. */
    public static final int CL_DEVICE_INTEGER_DOT_PRODUCT_ACCELERATION_PROPERTIES_4x8BIT_PACKED_KHR = 0x1075;
}
