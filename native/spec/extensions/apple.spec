/// Contexts that share objects with a CGL share group on macOS.
class APPLEGLSharing extension cl_APPLE_gl_sharing;

errors {
    CL_INVALID_GL_CONTEXT_APPLE = -1000 [unlisted];
}

constants cl_context_properties {
    CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE = 0x10000000 [unlisted];
}

queries cl_gl_platform_info {
    CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE = 0x10000002 -> cl_device_id [unlisted];
    CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE = 0x10000003 -> cl_device_id[] [unlisted];
}

/// Queries which devices drive a CGL context's virtual screens.
cl_int clGetGLContextInfoAPPLE(cl_context context, void *platform_gl_ctx [address, as boxed usual], cl_gl_platform_info param_name, @info);

/// Destructor callbacks for memory objects before OpenCL 1.1.
class APPLESetMemObjectDestructor extension cl_APPLE_SetMemObjectDestructor;

/// Registers a callback that fires once, when the driver destroys the object.
cl_int clSetMemObjectDestructorAPPLE(cl_mem memobj, mem_destructor pfn_notify [given memobj], void *user_data [ticket pfn_notify]);

/// Ready-made context callbacks that write to the system log, standard output or standard error.
class APPLEContextLoggingFunctions extension cl_APPLE_ContextLoggingFunctions;

pattern context_log(
    const char *errstr [text, as string], const void *private_info [data, kept call, optional], size_t cb [size private_info],
    void *user_data [null]);

/// Writes a context's message to the system log.
void clLogMessagesToSystemLogAPPLE(@context_log);

/// Writes a context's message to the standard output.
void clLogMessagesToStdoutAPPLE(@context_log);

/// Writes a context's message to the standard error stream.
void clLogMessagesToStderrAPPLE(@context_log);
