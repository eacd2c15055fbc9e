/// OpenCL 2.2: specialization constants and program release callbacks.
class CL22 version 2.2;

constants cl_int {
    CL_VERSION_2_2 = 1;
}

errors {
    CL_INVALID_SPEC_ID = -71;
    CL_MAX_SIZE_RESTRICTION_EXCEEDED = -72;
}

queries cl_program_info {
    CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT = 0x116A -> cl_bool;
    CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT = 0x116B -> cl_bool;
}

/// Registers a callback that fires once, when the driver destroys the program. OpenCL 3.0 drivers refuse it.
cl_int clSetProgramReleaseCallback(cl_program program, program_destructor pfn_notify [given program], void *user_data [ticket pfn_notify]);

/// Sets a specialization constant of a SPIR-V program for its next build.
cl_int clSetProgramSpecializationConstant(
    cl_program program, cl_uint spec_id [any], size_t spec_size [size spec_value], const void *spec_value [data, kept call])
    [needs il];
