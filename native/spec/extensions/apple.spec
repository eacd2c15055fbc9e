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

/// Destructor callbacks for memory objects before OpenCL 1.1.
class APPLESetMemObjectDestructor extension cl_APPLE_SetMemObjectDestructor;

/// Ready-made context callbacks that write to the system log, standard output or standard error.
class APPLEContextLoggingFunctions extension cl_APPLE_ContextLoggingFunctions;
