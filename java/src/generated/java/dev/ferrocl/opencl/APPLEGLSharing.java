// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** Contexts that share objects with a CGL share group on macOS. Needs {@code cl_APPLE_gl_sharing}. */
public final class APPLEGLSharing {
    private APPLEGLSharing() {}

    /** An error code. */
    public static final int CL_INVALID_GL_CONTEXT_APPLE = -1000;

    /** A {@code cl_context_properties}. */
    public static final int CL_CONTEXT_PROPERTY_USE_CGL_SHAREGROUP_APPLE = 0x10000000;

    /** A {@code cl_gl_platform_info} that gives {@code cl_device_id}. */
    public static final int CL_CGL_DEVICE_FOR_CURRENT_VIRTUAL_SCREEN_APPLE = 0x10000002;

    /** A {@code cl_gl_platform_info} that gives {@code cl_device_id[]}. */
    public static final int CL_CGL_DEVICES_FOR_SUPPORTED_VIRTUAL_SCREENS_APPLE = 0x10000003;

    /**
     * Queries which devices drive a CGL context's virtual screens.
     *
     * @param context an open {@code cl_context}
     * @param platform_gl_ctx a raw {@code void*}, which cannot be checked
     * @param param_name a {@code cl_gl_platform_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_APPLE_gl_sharing in the Khronos registry</a>
     */
    public static int clGetGLContextInfoAPPLE(
            CLContext context,
            PointerBuffer platform_gl_ctx,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetGLContextInfoAPPLE")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clGetGLContextInfoAPPLE);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long platform_gl_ctx_ = call.longAt(Values.copy(call, call.required(Unwrap.longs(platform_gl_ctx), "platform_gl_ctx"), 1, "platform_gl_ctx"));
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetGLContextInfoAPPLE(function, context_.address, platform_gl_ctx_, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Queries which devices drive a CGL context's virtual screens.
     *
     * @param context an open {@code cl_context}
     * @param platform_gl_ctx a raw {@code void*}, which cannot be checked
     * @param param_name a {@code cl_gl_platform_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_APPLE_gl_sharing in the Khronos registry</a>
     */
    public static int clGetGLContextInfoAPPLE(
            CLContext context,
            long platform_gl_ctx,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetGLContextInfoAPPLE")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clGetGLContextInfoAPPLE);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetGLContextInfoAPPLE(function, context_.address, platform_gl_ctx, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }
}
