// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Constants;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Memory objects that use an Android native buffer. Needs {@code cl_qcom_android_native_buffer_host_ptr}. */
public final class QCOMAndroidNativeBufferHostPtr {
    private QCOMAndroidNativeBufferHostPtr() {}

    /** A {@code cl_uint}. */
    public static final int CL_MEM_ANDROID_NATIVE_BUFFER_HOST_PTR_QCOM = 0x40C6;

    /**
     * Creates a buffer over an Android native buffer.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param size a {@code size_t}
     * @param host_ptr a {@code cl_mem_android_native_buffer_host_ptr}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_qcom_android_native_buffer_host_ptr in the Khronos registry</a>
     */
    public static CLMem clCreateBuffer(
            CLContext context,
            long flags,
            long size,
            CLMemAndroidNativeBufferHostPtr host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateBuffer")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateBuffer_QCOMAndroidNativeBufferHostPtr);
            call.nonNegative(size, "size");
            Values.checkFlag(call, flags, Constants.CL_MEM_EXT_HOST_PTR_QCOM, "flags", "CL_MEM_EXT_HOST_PTR_QCOM");
            long host_ptr_ = Values.struct(call, call.required(Unwrap.bytes(host_ptr), "host_ptr"), 16, "host_ptr");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateBuffer(function, context_.address, Values.bitField(flags), size, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over an Android native buffer.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr a {@code cl_mem_android_native_buffer_host_ptr}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_qcom_android_native_buffer_host_ptr in the Khronos registry</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            ByteBuffer image_format,
            ByteBuffer image_desc,
            CLMemAndroidNativeBufferHostPtr host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImage")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateImage_QCOMAndroidNativeBufferHostPtr);
            Values.checkFlag(call, flags, Constants.CL_MEM_EXT_HOST_PTR_QCOM, "flags", "CL_MEM_EXT_HOST_PTR_QCOM");
            long image_format_ = Values.struct(call, call.required(image_format, "image_format"), 8, "image_format");
            long image_desc_ = Values.struct(call, call.required(image_desc, "image_desc"), 72, "image_desc");
            Values.checkSizeMember(call, image_desc_, 8, "image_desc.image_width");
            Values.checkSizeMember(call, image_desc_, 16, "image_desc.image_height");
            Values.checkSizeMember(call, image_desc_, 24, "image_desc.image_depth");
            Values.checkSizeMember(call, image_desc_, 32, "image_desc.image_array_size");
            Values.checkSizeMember(call, image_desc_, 40, "image_desc.image_row_pitch");
            Values.checkSizeMember(call, image_desc_, 48, "image_desc.image_slice_pitch");
            Values.pinMember(call, image_desc_, 64, Kind.MEM, "image_desc.mem_object");
            long host_ptr_ = Values.struct(call, call.required(Unwrap.bytes(host_ptr), "host_ptr"), 16, "host_ptr");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateImage(function, context_.address, Values.bitField(flags), image_format_, image_desc_, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }

    /**
     * Creates an image over an Android native buffer.
     *
     * @param context an open {@code cl_context}
     * @param flags a {@code cl_mem_flags}
     * @param image_format a {@code cl_image_format}
     * @param image_desc a {@code cl_image_desc}
     * @param host_ptr a {@code cl_mem_android_native_buffer_host_ptr}
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_qcom_android_native_buffer_host_ptr in the Khronos registry</a>
     */
    public static CLMem clCreateImage(
            CLContext context,
            long flags,
            CLImageFormat image_format,
            CLImageDesc image_desc,
            CLMemAndroidNativeBufferHostPtr host_ptr,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateImage")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateImage_QCOMAndroidNativeBufferHostPtr);
            Values.checkFlag(call, flags, Constants.CL_MEM_EXT_HOST_PTR_QCOM, "flags", "CL_MEM_EXT_HOST_PTR_QCOM");
            long image_format_ = Values.struct(call, call.required(Unwrap.bytes(image_format), "image_format"), 8, "image_format");
            long image_desc_ = Values.struct(call, call.required(Unwrap.bytes(image_desc), "image_desc"), 72, "image_desc");
            Values.checkSizeMember(call, image_desc_, 8, "image_desc.image_width");
            Values.checkSizeMember(call, image_desc_, 16, "image_desc.image_height");
            Values.checkSizeMember(call, image_desc_, 24, "image_desc.image_depth");
            Values.checkSizeMember(call, image_desc_, 32, "image_desc.image_array_size");
            Values.checkSizeMember(call, image_desc_, 40, "image_desc.image_row_pitch");
            Values.checkSizeMember(call, image_desc_, 48, "image_desc.image_slice_pitch");
            Values.pinMember(call, image_desc_, 64, Kind.MEM, "image_desc.mem_object");
            long host_ptr_ = Values.struct(call, call.required(Unwrap.bytes(host_ptr), "host_ptr"), 16, "host_ptr");
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            Resource result_ = Creation.created(call, Kind.MEM, Native.clCreateImage(function, context_.address, Values.bitField(flags), image_format_, image_desc_, host_ptr_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLMem.of(result_);
        }
    }
}
