// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

/** Programs written in C++ for OpenCL. Needs {@code cl_ext_cxx_for_opencl}. */
public final class EXTCXXForOpenCL {
    private EXTCXXForOpenCL() {}

    /** A {@code cl_device_info} that gives {@code cl_version}. */
    public static final int CL_DEVICE_CXX_FOR_OPENCL_NUMERIC_VERSION_EXT = 0x4230;
}
