/// Images made from EGL images.
class KHREGLImage extension cl_khr_egl_image;

errors {
    CL_INVALID_EGL_OBJECT_KHR = -1093;
    CL_EGL_RESOURCE_NOT_ACQUIRED_KHR = -1092;
}

constants cl_command_type {
    CL_COMMAND_ACQUIRE_EGL_OBJECTS_KHR = 0x202D;
    CL_COMMAND_RELEASE_EGL_OBJECTS_KHR = 0x202E;
    CL_COMMAND_EGL_FENCE_SYNC_OBJECT_KHR = 0x202F;
}

/// Events made from EGL fences.
class KHREGLEvent extension cl_khr_egl_event;
