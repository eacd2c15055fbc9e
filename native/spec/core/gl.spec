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

/// Creates a buffer over an OpenGL buffer object.
cl_mem clCreateFromGLBuffer(cl_context context, cl_mem_flags flags, cl_GLuint bufobj, @errcode);

/// Creates an image over a level of a two-dimensional OpenGL texture.
cl_mem clCreateFromGLTexture2D(cl_context context, cl_mem_flags flags, cl_GLenum target, cl_GLint miplevel, cl_GLuint texture, @errcode);

/// Creates an image over a level of a three-dimensional OpenGL texture.
cl_mem clCreateFromGLTexture3D(cl_context context, cl_mem_flags flags, cl_GLenum target, cl_GLint miplevel, cl_GLuint texture, @errcode);

/// Creates an image over an OpenGL renderbuffer.
cl_mem clCreateFromGLRenderbuffer(cl_context context, cl_mem_flags flags, cl_GLuint renderbuffer, @errcode);

/// Tells which OpenGL object lies behind a memory object.
cl_int clGetGLObjectInfo(cl_mem memobj, cl_gl_object_type *gl_object_type [out, optional], cl_GLuint *gl_object_name [out, optional]);

/// Queries the OpenGL texture behind an image.
cl_int clGetGLTextureInfo(cl_mem memobj, cl_gl_texture_info param_name, @info);

/// Takes shared objects over from OpenGL.
cl_int clEnqueueAcquireGLObjects(@handover);

/// Hands shared objects back to OpenGL.
cl_int clEnqueueReleaseGLObjects(@handover);

/// Images made from any kind of OpenGL texture, on OpenCL 1.2 and later.
class CL12GL extension cl_khr_gl_sharing cl_APPLE_gl_sharing;

constants cl_gl_object_type {
    CL_GL_OBJECT_TEXTURE2D_ARRAY = 0x200E;
    CL_GL_OBJECT_TEXTURE1D = 0x200F;
    CL_GL_OBJECT_TEXTURE1D_ARRAY = 0x2010;
    CL_GL_OBJECT_TEXTURE_BUFFER = 0x2011;
}

/// Creates an image over a level of any OpenGL texture.
cl_mem clCreateFromGLTexture(cl_context context, cl_mem_flags flags, cl_GLenum target, cl_GLint miplevel, cl_GLuint texture, @errcode)
    [since 1.2];
