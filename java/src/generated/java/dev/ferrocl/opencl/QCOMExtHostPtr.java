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

/** Memory objects that use an allocation made outside OpenCL. Needs {@code cl_qcom_ext_host_ptr}. */
public final class QCOMExtHostPtr {
    private QCOMExtHostPtr() {}

    /** A {@code cl_mem_flags}. */
    public static final int CL_MEM_EXT_HOST_PTR_QCOM = 1 << 29;

    /** A {@code cl_uint}. */
    public static final int CL_MEM_HOST_UNCACHED_QCOM = 0x40A4;

    /** A {@code cl_uint}. */
    public static final int CL_MEM_HOST_WRITEBACK_QCOM = 0x40A5;

    /** A {@code cl_uint}. */
    public static final int CL_MEM_HOST_WRITETHROUGH_QCOM = 0x40A6;

    /** A {@code cl_uint}. */
    public static final int CL_MEM_HOST_WRITE_COMBINING_QCOM = 0x40A7;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_EXT_MEM_PADDING_IN_BYTES_QCOM = 0x40A0;

    /** A {@code cl_device_info} that gives {@code size_t}. */
    public static final int CL_DEVICE_PAGE_SIZE_QCOM = 0x40A1;

    /** A {@code cl_image_pitch_info_qcom} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_ROW_ALIGNMENT_QCOM = 0x40A2;

    /** A {@code cl_image_pitch_info_qcom} that gives {@code cl_uint}. */
    public static final int CL_IMAGE_SLICE_ALIGNMENT_QCOM = 0x40A3;

    /**
     * Queries the pitch that an image over external memory needs.
     *
     * @param device an open {@code cl_device_id}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_format a {@code cl_image_format}
     * @param param_name a {@code cl_image_pitch_info_qcom}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_qcom_ext_host_ptr in the Khronos registry</a>
     */
    public static int clGetDeviceImageInfoQCOM(
            CLDevice device,
            long image_width,
            long image_height,
            ByteBuffer image_format,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetDeviceImageInfoQCOM")) {
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long function = call.function(Entries.clGetDeviceImageInfoQCOM);
            call.nonNegative(image_width, "image_width");
            call.nonNegative(image_height, "image_height");
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long image_format_ = Values.struct(call, call.required(image_format, "image_format"), 8, "image_format");
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetDeviceImageInfoQCOM(function, device_.address, image_width, image_height, image_format_, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Queries the pitch that an image over external memory needs.
     *
     * @param device an open {@code cl_device_id}
     * @param image_width a {@code size_t}
     * @param image_height a {@code size_t}
     * @param image_format a {@code cl_image_format}
     * @param param_name a {@code cl_image_pitch_info_qcom}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_qcom_ext_host_ptr in the Khronos registry</a>
     */
    public static int clGetDeviceImageInfoQCOM(
            CLDevice device,
            long image_width,
            long image_height,
            CLImageFormat image_format,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetDeviceImageInfoQCOM")) {
            Resource device_ = call.pin(Unwrap.state(device), "device");
            long function = call.function(Entries.clGetDeviceImageInfoQCOM);
            call.nonNegative(image_width, "image_width");
            call.nonNegative(image_height, "image_height");
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long image_format_ = Values.struct(call, call.required(Unwrap.bytes(image_format), "image_format"), 8, "image_format");
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetDeviceImageInfoQCOM(function, device_.address, image_width, image_height, image_format_, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }
}
