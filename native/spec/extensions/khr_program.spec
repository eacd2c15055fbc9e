/// Programs made from SPIR-V before OpenCL 2.1.
class KHRILProgram extension cl_khr_il_program;

queries cl_device_info {
    CL_DEVICE_IL_VERSION_KHR = 0x105B -> char[];
}

queries cl_program_info {
    // Binary, though the specification calls it char[].
    CL_PROGRAM_IL_KHR = 0x1169 -> uchar[];
}

/// Creates a program from SPIR-V or another intermediate language.
cl_program clCreateProgramWithILKHR(cl_context context, const void *il [data, kept call], size_t length [size il], @errcode)
    [initialises, guard intermediateLanguage il];

/// Programs made from SPIR, the forerunner of SPIR-V.
class KHRSPIR extension cl_khr_spir;

constants cl_program_binary_type {
    CL_PROGRAM_BINARY_TYPE_INTERMEDIATE = 0x40E1;
}

queries cl_device_info {
    CL_DEVICE_SPIR_VERSIONS = 0x40E0 -> char[];
}

/// The SPIR-V instruction sets, extensions and capabilities that a device accepts.
class KHRSPIRVQueries extension cl_khr_spirv_queries;

queries cl_device_info {
    CL_DEVICE_SPIRV_EXTENDED_INSTRUCTION_SETS_KHR = 0x12B9 -> char*[];
    CL_DEVICE_SPIRV_EXTENSIONS_KHR = 0x12BA -> char*[];
    CL_DEVICE_SPIRV_CAPABILITIES_KHR = 0x12BB -> cl_uint[];
}
