// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Lists the OpenGL, Direct3D and VA-API formats that a context can share. Needs {@code cl_intel_sharing_format_query}. */
public final class INTELSharingFormatQuery {
    private INTELSharingFormatQuery() {}

    /**
     * Lists the OpenGL texture formats that can be shared.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_type a {@code cl_mem_object_type}
     * @param gl_formats receives {@code num_entries} of {@code cl_GLenum}, or null
     * @param num_texture_formats receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_sharing_format_query in the Khronos registry</a>
     */
    public static int clGetSupportedGLTextureFormatsINTEL(
            CLContext context,
            long flags,
            int image_type,
            @Nullable IntBuffer gl_formats,
            @Nullable IntBuffer num_texture_formats) {
        try (Call call = new Call("clGetSupportedGLTextureFormatsINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clGetSupportedGLTextureFormatsINTEL);
            int num_entries_ = Values.remaining(gl_formats);
            long gl_formats_ = Values.output(call, gl_formats, num_entries_, "gl_formats");
            long num_texture_formats_ = Values.output(call, num_texture_formats, 1, "num_texture_formats");
            int status = Native.clGetSupportedGLTextureFormatsINTEL(function, context_.address, Values.bitField(flags), image_type, num_entries_, gl_formats_, num_texture_formats_);
            Values.writeBack(call, gl_formats_, gl_formats, num_entries_);
            Values.writeBack(call, num_texture_formats_, num_texture_formats, 1);
            return status;
        }
    }

    /**
     * Lists the Direct3D 9 surface formats that can be shared.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_type a {@code cl_mem_object_type}
     * @param plane a {@code cl_uint}
     * @param dx9_formats receives {@code num_entries} of {@code D3DFORMAT}, or null
     * @param num_surface_formats receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_sharing_format_query in the Khronos registry</a>
     */
    public static int clGetSupportedDX9MediaSurfaceFormatsINTEL(
            CLContext context,
            long flags,
            int image_type,
            int plane,
            @Nullable IntBuffer dx9_formats,
            @Nullable IntBuffer num_surface_formats) {
        try (Call call = new Call("clGetSupportedDX9MediaSurfaceFormatsINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clGetSupportedDX9MediaSurfaceFormatsINTEL);
            call.nonNegative(plane, "plane");
            int num_entries_ = Values.remaining(dx9_formats);
            long dx9_formats_ = Values.output(call, dx9_formats, num_entries_, "dx9_formats");
            long num_surface_formats_ = Values.output(call, num_surface_formats, 1, "num_surface_formats");
            int status = Native.clGetSupportedDX9MediaSurfaceFormatsINTEL(function, context_.address, Values.bitField(flags), image_type, plane, num_entries_, dx9_formats_, num_surface_formats_);
            Values.writeBack(call, dx9_formats_, dx9_formats, num_entries_);
            Values.writeBack(call, num_surface_formats_, num_surface_formats, 1);
            return status;
        }
    }

    /**
     * Lists the Direct3D 10 texture formats that can be shared.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_type a {@code cl_mem_object_type}
     * @param d3d10_formats receives {@code num_entries} of {@code DXGI_FORMAT}, or null
     * @param num_texture_formats receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_sharing_format_query in the Khronos registry</a>
     */
    public static int clGetSupportedD3D10TextureFormatsINTEL(
            CLContext context,
            long flags,
            int image_type,
            @Nullable IntBuffer d3d10_formats,
            @Nullable IntBuffer num_texture_formats) {
        try (Call call = new Call("clGetSupportedD3D10TextureFormatsINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clGetSupportedD3D10TextureFormatsINTEL);
            int num_entries_ = Values.remaining(d3d10_formats);
            long d3d10_formats_ = Values.output(call, d3d10_formats, num_entries_, "d3d10_formats");
            long num_texture_formats_ = Values.output(call, num_texture_formats, 1, "num_texture_formats");
            int status = Native.clGetSupportedD3D10TextureFormatsINTEL(function, context_.address, Values.bitField(flags), image_type, num_entries_, d3d10_formats_, num_texture_formats_);
            Values.writeBack(call, d3d10_formats_, d3d10_formats, num_entries_);
            Values.writeBack(call, num_texture_formats_, num_texture_formats, 1);
            return status;
        }
    }

    /**
     * Lists the Direct3D 11 texture formats that can be shared.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_type a {@code cl_mem_object_type}
     * @param plane a {@code cl_uint}
     * @param d3d11_formats receives {@code num_entries} of {@code DXGI_FORMAT}, or null
     * @param num_texture_formats receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_sharing_format_query in the Khronos registry</a>
     */
    public static int clGetSupportedD3D11TextureFormatsINTEL(
            CLContext context,
            long flags,
            int image_type,
            int plane,
            @Nullable IntBuffer d3d11_formats,
            @Nullable IntBuffer num_texture_formats) {
        try (Call call = new Call("clGetSupportedD3D11TextureFormatsINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clGetSupportedD3D11TextureFormatsINTEL);
            call.nonNegative(plane, "plane");
            int num_entries_ = Values.remaining(d3d11_formats);
            long d3d11_formats_ = Values.output(call, d3d11_formats, num_entries_, "d3d11_formats");
            long num_texture_formats_ = Values.output(call, num_texture_formats, 1, "num_texture_formats");
            int status = Native.clGetSupportedD3D11TextureFormatsINTEL(function, context_.address, Values.bitField(flags), image_type, plane, num_entries_, d3d11_formats_, num_texture_formats_);
            Values.writeBack(call, d3d11_formats_, d3d11_formats, num_entries_);
            Values.writeBack(call, num_texture_formats_, num_texture_formats, 1);
            return status;
        }
    }

    /**
     * Lists the VA-API surface formats that can be shared.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_type a {@code cl_mem_object_type}
     * @param plane a {@code cl_uint}
     * @param va_api_formats receives {@code num_entries} of {@code VAImageFormat}, or null
     * @param num_surface_formats receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_sharing_format_query in the Khronos registry</a>
     */
    public static int clGetSupportedVA_APIMediaSurfaceFormatsINTEL(
            CLContext context,
            long flags,
            int image_type,
            int plane,
            @Nullable ByteBuffer va_api_formats,
            @Nullable IntBuffer num_surface_formats) {
        try (Call call = new Call("clGetSupportedVA_APIMediaSurfaceFormatsINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clGetSupportedVA_APIMediaSurfaceFormatsINTEL);
            call.nonNegative(plane, "plane");
            int num_entries_ = Values.remaining(va_api_formats) / 48;
            HostMemory.checkNativeOrder(call, va_api_formats, "va_api_formats");
            long va_api_formats_ = Values.output(call, va_api_formats, 48L * num_entries_, "va_api_formats");
            long num_surface_formats_ = Values.output(call, num_surface_formats, 1, "num_surface_formats");
            int status = Native.clGetSupportedVA_APIMediaSurfaceFormatsINTEL(function, context_.address, Values.bitField(flags), image_type, plane, num_entries_, va_api_formats_, num_surface_formats_);
            Values.writeBack(call, va_api_formats_, va_api_formats, 48L * num_entries_);
            Values.writeBack(call, num_surface_formats_, num_surface_formats, 1);
            return status;
        }
    }
}
