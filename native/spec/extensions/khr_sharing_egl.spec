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

/// Creates an image over an EGL image.
cl_mem clCreateFromEGLImageKHR(
    cl_context context, CLeglDisplayKHR egldisplay, CLeglImageKHR eglimage, cl_mem_flags flags,
    const cl_egl_image_properties_khr *properties [pairs, optional], @errcode);

/// Takes shared objects over from EGL.
cl_int clEnqueueAcquireEGLObjectsKHR(@handover);

/// Hands shared objects back to EGL.
cl_int clEnqueueReleaseEGLObjectsKHR(@handover);

/// Events made from EGL fences.
class KHREGLEvent extension cl_khr_egl_event;

/// Creates an event that ends with an EGL fence.
cl_event clCreateEventFromEGLSyncKHR(cl_context context, CLeglSyncKHR sync, CLeglDisplayKHR display, @errcode);
