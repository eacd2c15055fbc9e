/// Several vendors' drivers behind one loader.
class KHRICD extension cl_khr_icd;

errors {
    CL_PLATFORM_NOT_FOUND_KHR = -1001;
}

queries cl_platform_info {
    CL_PLATFORM_ICD_SUFFIX_KHR = 0x0920 -> char[];
}

/// Lists the platforms of the first driver that offers this function. Programs use `clGetPlatformIDs`.
cl_int clIcdGetPlatformIDsKHR(
    cl_uint num_entries [count platforms],
    cl_platform_id *platforms [out, listed, filled num_platforms, optional],
    cl_uint *num_platforms [out, optional]);

/// Tells whether the loader may unload a platform's driver.
class KHRICDUnloadable extension cl_khr_icd_unloadable;

queries cl_platform_info {
    CL_PLATFORM_UNLOADABLE_KHR = 0x0921 -> cl_bool;
}

/// The name, vendor and version of the loader itself.
class LoaderInfo extension cl_loader_info;

queries cl_icdl_info {
    CL_ICDL_OCL_VERSION = 1 -> char[];
    CL_ICDL_VERSION = 2 -> char[];
    CL_ICDL_NAME = 3 -> char[];
    CL_ICDL_VENDOR = 4 -> char[];
}

/// Queries the ICD loader itself.
cl_int clGetICDLoaderInfoOCLICD(cl_icdl_info param_name, @info) [of_loader];
