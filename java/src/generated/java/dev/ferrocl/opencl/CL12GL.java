// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Images made from any kind of OpenGL texture, on OpenCL 1.2 and later. Needs {@code cl_khr_gl_sharing} or {@code cl_APPLE_gl_sharing}. */
public final class CL12GL {
    private CL12GL() {}

    /** A {@code cl_gl_object_type}. */
    public static final int CL_GL_OBJECT_TEXTURE2D_ARRAY = 0x200E;

    /** A {@code cl_gl_object_type}. */
    public static final int CL_GL_OBJECT_TEXTURE1D = 0x200F;

    /** A {@code cl_gl_object_type}. */
    public static final int CL_GL_OBJECT_TEXTURE1D_ARRAY = 0x2010;

    /** A {@code cl_gl_object_type}. */
    public static final int CL_GL_OBJECT_TEXTURE_BUFFER = 0x2011;

    /**
     * Creates an image over a level of any OpenGL texture.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param target a {@code cl_GLenum}
     * @param miplevel a {@code cl_GLint}
     * @param texture a {@code cl_GLuint}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromGLTexture.html">clCreateFromGLTexture</a>
     */
    public static CLMem clCreateFromGLTexture(
            CLContext context,
            long flags,
            int target,
            int miplevel,
            int texture,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromGLTexture")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromGLTexture);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromGLTexture(function, context_.address, Values.bitField(flags), target, miplevel, texture, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }
}
