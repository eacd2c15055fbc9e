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
