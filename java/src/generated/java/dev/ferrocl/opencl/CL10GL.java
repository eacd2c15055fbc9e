// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Command;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HandleList;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Memory objects made from OpenGL buffers, textures and renderbuffers. Needs {@code cl_khr_gl_sharing} or {@code cl_APPLE_gl_sharing}. */
public final class CL10GL {
    private CL10GL() {}

    /** A {@code cl_gl_object_type}. */
    public static final int CL_GL_OBJECT_BUFFER = 0x2000;

    /** A {@code cl_gl_object_type}. */
    public static final int CL_GL_OBJECT_TEXTURE2D = 0x2001;

    /** A {@code cl_gl_object_type}. */
    public static final int CL_GL_OBJECT_TEXTURE3D = 0x2002;

    /** A {@code cl_gl_object_type}. */
    public static final int CL_GL_OBJECT_RENDERBUFFER = 0x2003;

    /** A {@code cl_gl_texture_info} that gives {@code cl_GLenum}. */
    public static final int CL_GL_TEXTURE_TARGET = 0x2004;

    /** A {@code cl_gl_texture_info} that gives {@code cl_GLint}. */
    public static final int CL_GL_MIPMAP_LEVEL = 0x2005;

    /**
     * Creates a buffer over an OpenGL buffer object.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param bufobj a {@code cl_GLuint}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromGLBuffer.html">clCreateFromGLBuffer</a>
     */
    public static CLMem clCreateFromGLBuffer(
            CLContext context,
            long flags,
            int bufobj,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromGLBuffer")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromGLBuffer);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromGLBuffer(function, context_.address, Values.bitField(flags), bufobj, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over a level of a two-dimensional OpenGL texture.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param target a {@code cl_GLenum}
     * @param miplevel a {@code cl_GLint}
     * @param texture a {@code cl_GLuint}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromGLTexture2D.html">clCreateFromGLTexture2D</a>
     */
    public static CLMem clCreateFromGLTexture2D(
            CLContext context,
            long flags,
            int target,
            int miplevel,
            int texture,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromGLTexture2D")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromGLTexture2D);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromGLTexture2D(function, context_.address, Values.bitField(flags), target, miplevel, texture, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over a level of a three-dimensional OpenGL texture.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param target a {@code cl_GLenum}
     * @param miplevel a {@code cl_GLint}
     * @param texture a {@code cl_GLuint}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromGLTexture3D.html">clCreateFromGLTexture3D</a>
     */
    public static CLMem clCreateFromGLTexture3D(
            CLContext context,
            long flags,
            int target,
            int miplevel,
            int texture,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromGLTexture3D")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromGLTexture3D);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromGLTexture3D(function, context_.address, Values.bitField(flags), target, miplevel, texture, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over an OpenGL renderbuffer.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param renderbuffer a {@code cl_GLuint}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateFromGLRenderbuffer.html">clCreateFromGLRenderbuffer</a>
     */
    public static CLMem clCreateFromGLRenderbuffer(
            CLContext context,
            long flags,
            int renderbuffer,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateFromGLRenderbuffer")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateFromGLRenderbuffer);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateFromGLRenderbuffer(function, context_.address, Values.bitField(flags), renderbuffer, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Tells which OpenGL object lies behind a memory object.
     *
     * @param memobj an open {@code cl_mem}
     * @param gl_object_type receives {@code 1} of {@code cl_gl_object_type}, or null
     * @param gl_object_name receives {@code 1} of {@code cl_GLuint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetGLObjectInfo.html">clGetGLObjectInfo</a>
     */
    public static int clGetGLObjectInfo(
            CLMem memobj,
            @Nullable IntBuffer gl_object_type,
            @Nullable IntBuffer gl_object_name) {
        try (Call call = new Call("clGetGLObjectInfo")) {
            Resource memobj_ = call.pin(Unwrap.state(memobj), "memobj");
            long function = call.function(Entries.clGetGLObjectInfo);
            long gl_object_type_ = Values.output(call, gl_object_type, 1, "gl_object_type");
            long gl_object_name_ = Values.output(call, gl_object_name, 1, "gl_object_name");
            int status = Native.clGetGLObjectInfo(function, memobj_.address, gl_object_type_, gl_object_name_);
            Values.writeBack(call, gl_object_type_, gl_object_type, 1);
            Values.writeBack(call, gl_object_name_, gl_object_name, 1);
            return status;
        }
    }

    /**
     * Queries the OpenGL texture behind an image.
     *
     * @param memobj an open {@code cl_mem}
     * @param param_name a {@code cl_gl_texture_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetGLTextureInfo.html">clGetGLTextureInfo</a>
     */
    public static int clGetGLTextureInfo(
            CLMem memobj,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetGLTextureInfo")) {
            Resource memobj_ = call.pin(Unwrap.state(memobj), "memobj");
            long function = call.function(Entries.clGetGLTextureInfo);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetGLTextureInfo(function, memobj_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Takes shared objects over from OpenGL.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireGLObjects.html">clEnqueueAcquireGLObjects</a>
     */
    public static int clEnqueueAcquireGLObjects(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireGLObjects")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireGLObjects);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireGLObjects(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Takes shared objects over from OpenGL.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueAcquireGLObjects.html">clEnqueueAcquireGLObjects</a>
     */
    public static int clEnqueueAcquireGLObjects(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueAcquireGLObjects")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueAcquireGLObjects);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueAcquireGLObjects(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to OpenGL.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseGLObjects.html">clEnqueueReleaseGLObjects</a>
     */
    public static int clEnqueueReleaseGLObjects(
            CLCommandQueue command_queue,
            PointerBuffer mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseGLObjects")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Kind.MEM, Unwrap.longs(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseGLObjects);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseGLObjects(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }

    /**
     * Hands shared objects back to OpenGL.
     *
     * @param command_queue an open {@code cl_command_queue}
     * @param mem_objects open objects of type {@code cl_mem}
     * @param event_wait_list the events to wait for, or null
     * @param event receives the address of the command's event, which the caller releases, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clEnqueueReleaseGLObjects.html">clEnqueueReleaseGLObjects</a>
     */
    public static int clEnqueueReleaseGLObjects(
            CLCommandQueue command_queue,
            CLMem mem_objects,
            @Nullable PointerBuffer event_wait_list,
            @Nullable PointerBuffer event) {
        try (Command call = new Command("clEnqueueReleaseGLObjects")) {
            Resource command_queue_ = call.pin(Unwrap.state(command_queue), "command_queue");
            HandleList mem_objects_ = HandleList.of(call, Unwrap.state(mem_objects), "mem_objects", false);
            HandleList event_wait_list_ = HandleList.of(call, Kind.EVENT, Unwrap.longs(event_wait_list), "event_wait_list", true);
            long function = call.function(Entries.clEnqueueReleaseGLObjects);
            call.findQueue();
            call.waitList(event_wait_list_);
            long event_ = call.eventSlot(Unwrap.longs(event), "event");
            int status = call.admit();
            if (status == 0) {
                status = Native.clEnqueueReleaseGLObjects(function, command_queue_.address, mem_objects_.count(), mem_objects_.address(), event_wait_list_.count(), event_wait_list_.address(), event_);
            }
            status = call.enqueued(status);
            return status;
        }
    }
}
