// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Fixed-function hardware that built-in kernels take as an argument. Needs {@code cl_intel_accelerator}. */
public final class INTELAccelerator {
    private INTELAccelerator() {}

    /** An error code. */
    public static final int CL_INVALID_ACCELERATOR_INTEL = -1094;

    /** An error code. */
    public static final int CL_INVALID_ACCELERATOR_TYPE_INTEL = -1095;

    /** An error code. */
    public static final int CL_INVALID_ACCELERATOR_DESCRIPTOR_INTEL = -1096;

    /** An error code. */
    public static final int CL_ACCELERATOR_TYPE_NOT_SUPPORTED_INTEL = -1097;

    /** A {@code cl_accelerator_info_intel} that gives {@code uchar[]}. */
    public static final int CL_ACCELERATOR_DESCRIPTOR_INTEL = 0x4090;

    /** A {@code cl_accelerator_info_intel} that gives {@code cl_uint}. */
    public static final int CL_ACCELERATOR_REFERENCE_COUNT_INTEL = 0x4091;

    /** A {@code cl_accelerator_info_intel} that gives {@code cl_context}. */
    public static final int CL_ACCELERATOR_CONTEXT_INTEL = 0x4092;

    /** A {@code cl_accelerator_info_intel} that gives {@code cl_accelerator_type_intel}. */
    public static final int CL_ACCELERATOR_TYPE_INTEL = 0x4093;

    /**
     * Creates an accelerator from its descriptor, such as a <code>CLMotionEstimationDescINTEL</code>.
     *
     * @param context an open {@code cl_context}
     * @param accelerator_type a {@code cl_accelerator_type_intel}
     * @param descriptor the data read from position to limit
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_accelerator in the Khronos registry</a>
     */
    public static CLAcceleratorINTEL clCreateAcceleratorINTEL(
            CLContext context,
            int accelerator_type,
            ByteBuffer descriptor,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateAcceleratorINTEL")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateAcceleratorINTEL);
            long descriptor_size_ = HostMemory.sizeBytes(descriptor);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long descriptor_bytes = descriptor_size_;
            long descriptor_ = HostMemory.forCall(call, call.required(descriptor, "descriptor"), descriptor_bytes, false, "descriptor");
            Resource result_ = Creation.created(call, Kind.ACCELERATOR, Native.clCreateAcceleratorINTEL(function, context_.address, accelerator_type, descriptor_size_, descriptor_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLAcceleratorINTEL.of(result_);
        }
    }

    /**
     * Queries an accelerator.
     *
     * @param accelerator an open {@code cl_accelerator_intel}
     * @param param_name a {@code cl_accelerator_info_intel}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_accelerator in the Khronos registry</a>
     */
    public static int clGetAcceleratorInfoINTEL(
            CLAcceleratorINTEL accelerator,
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetAcceleratorInfoINTEL")) {
            Resource accelerator_ = call.pin(Unwrap.state(accelerator), "accelerator");
            long function = call.function(Entries.clGetAcceleratorInfoINTEL);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetAcceleratorInfoINTEL(function, accelerator_.address, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }

    /**
     * Adds a reference to an accelerator.
     *
     * @param accelerator an open {@code cl_accelerator_intel}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_accelerator in the Khronos registry</a>
     */
    public static int clRetainAcceleratorINTEL(CLAcceleratorINTEL accelerator) {
        try (Call call = new Call("clRetainAcceleratorINTEL")) {
            Resource accelerator_ = call.pin(Unwrap.state(accelerator), "accelerator");
            return accelerator_.retain(call, Entries.clRetainAcceleratorINTEL);
        }
    }

    /**
     * Drops a reference to an accelerator.
     *
     * @param accelerator an open {@code cl_accelerator_intel}
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_intel_accelerator in the Khronos registry</a>
     */
    public static int clReleaseAcceleratorINTEL(CLAcceleratorINTEL accelerator) {
        try (Call call = new Call("clReleaseAcceleratorINTEL")) {
            return call.required(Unwrap.state(accelerator), "accelerator").release(call, Entries.clReleaseAcceleratorINTEL, "accelerator");
        }
    }
}
