/// Memory objects made from OpenGL buffers, textures and renderbuffers.
class CL10GL extension cl_khr_gl_sharing cl_APPLE_gl_sharing;

constants cl_gl_object_type {
    CL_GL_OBJECT_BUFFER = 0x2000;
    CL_GL_OBJECT_TEXTURE2D = 0x2001;
    CL_GL_OBJECT_TEXTURE3D = 0x2002;
    CL_GL_OBJECT_RENDERBUFFER = 0x2003;
}

queries cl_gl_texture_info {
    CL_GL_TEXTURE_TARGET = 0x2004 -> cl_GLenum;
    CL_GL_MIPMAP_LEVEL = 0x2005 -> cl_GLint;
}

/// Images made from any kind of OpenGL texture, on OpenCL 1.2 and later.
class CL12GL extension cl_khr_gl_sharing cl_APPLE_gl_sharing;

constants cl_gl_object_type {
    CL_GL_OBJECT_TEXTURE2D_ARRAY = 0x200E;
    CL_GL_OBJECT_TEXTURE1D = 0x200F;
    CL_GL_OBJECT_TEXTURE1D_ARRAY = 0x2010;
    CL_GL_OBJECT_TEXTURE_BUFFER = 0x2011;
}
