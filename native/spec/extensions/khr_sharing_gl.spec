/// Contexts that share objects with an OpenGL context.
class KHRGLSharing extension cl_khr_gl_sharing;

errors {
    CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR = -1000;
}

constants cl_context_properties {
    CL_GL_CONTEXT_KHR = 0x2008;
    CL_EGL_DISPLAY_KHR = 0x2009;
    CL_GLX_DISPLAY_KHR = 0x200A;
    CL_WGL_HDC_KHR = 0x200B;
    CL_CGL_SHAREGROUP_KHR = 0x200C;
}

queries cl_gl_context_info {
    CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR = 0x2006 -> cl_device_id;
    CL_DEVICES_FOR_GL_CONTEXT_KHR = 0x2007 -> cl_device_id[];
}

/// Queries which devices can share with the OpenGL context in the properties.
cl_int clGetGLContextInfoKHR(const cl_context_properties *properties [pairs], cl_gl_context_info param_name, @info);

/// Events made from OpenGL fences.
class KHRGLEvent extension cl_khr_gl_event;

constants cl_command_type {
    CL_COMMAND_GL_FENCE_SYNC_OBJECT_KHR = 0x200D;
}

/// Creates an event that ends with an OpenGL fence.
cl_event clCreateEventFromGLsyncKHR(cl_context context, cl_GLsync sync, @errcode);

/// Images made from OpenGL depth and depth-stencil textures.
class KHRGLDepthImages extension cl_khr_gl_depth_images;

constants cl_channel_order {
    CL_DEPTH_STENCIL = 0x10BE;
}

constants cl_channel_type {
    CL_UNORM_INT24 = 0x10DF;
}

/// Images made from multisampled OpenGL textures.
class KHRGLMsaaSharing extension cl_khr_gl_msaa_sharing;

queries cl_gl_texture_info {
    CL_GL_NUM_SAMPLES = 0x2012 -> cl_GLint;
}
