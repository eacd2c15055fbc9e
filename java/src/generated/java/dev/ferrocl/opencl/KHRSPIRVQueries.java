// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** The SPIR-V instruction sets, extensions and capabilities that a device accepts. Needs {@code cl_khr_spirv_queries}. */
public final class KHRSPIRVQueries {
    private KHRSPIRVQueries() {}

    /** A {@code cl_device_info} that gives {@code char*[]}. */
    public static final int CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR = 0x12B9;

    /** A {@code cl_device_info} that gives {@code char*[]}. */
    public static final int CL_DEVICE_SPIRV_EXTENSIONS_KHR = 0x12BA;

    /** A {@code cl_device_info} that gives {@code cl_uint[]}. */
    public static final int CL_DEVICE_SPIRV_CAPABILITIES_KHR = 0x12BB;
}
