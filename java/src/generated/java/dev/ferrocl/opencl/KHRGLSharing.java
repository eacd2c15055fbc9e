// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.PropertyLists;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Contexts that share objects with an OpenGL context. Needs {@code cl_khr_gl_sharing}. */
public final class KHRGLSharing {
    private KHRGLSharing() {}

    /** An error code. */
    public static final int CL_INVALID_GL_SHAREGROUP_REFERENCE_KHR = -1000;

    /** A {@code cl_context_properties}. */
    public static final int CL_GL_CONTEXT_KHR = 0x2008;

    /** A {@code cl_context_properties}. */
    public static final int CL_EGL_DISPLAY_KHR = 0x2009;

    /** A {@code cl_context_properties}. */
    public static final int CL_GLX_DISPLAY_KHR = 0x200A;

    /** A {@code cl_context_properties}. */
    public static final int CL_WGL_HDC_KHR = 0x200B;

    /** A {@code cl_context_properties}. */
    public static final int CL_CGL_SHAREGROUP_KHR = 0x200C;

    /** A {@code cl_gl_context_info} that gives {@code cl_device_id}. */
    public static final int CL_CURRENT_DEVICE_FOR_GL_CONTEXT_KHR = 0x2006;

    /** A {@code cl_gl_context_info} that gives {@code cl_device_id[]}. */
    public static final int CL_DEVICES_FOR_GL_CONTEXT_KHR = 0x2007;

    /**
     * Queries which devices can share with the OpenGL context in the properties.
     *
     * @param properties a list of properties that ends with 0
     * @param param_name a {@code cl_gl_context_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clGetGLContextInfoKHR.html">clGetGLContextInfoKHR</a>
     */
    public static int clGetGLContextInfoKHR(
            PointerBuffer properties,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetGLContextInfoKHR")) {
            long properties_ = PropertyLists.pairs(call, call.required(Unwrap.longs(properties), "properties"), "properties");
            long function = call.function(Entries.clGetGLContextInfoKHR);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetGLContextInfoKHR(function, properties_, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }
}
