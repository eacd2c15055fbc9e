// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The name, vendor and version of the loader itself. Needs {@code cl_loader_info}. */
public final class LoaderInfo {
    private LoaderInfo() {}

    /** A {@code cl_icdl_info} that gives {@code char[]}. */
    public static final int CL_ICDL_OCL_VERSION = 1;

    /** A {@code cl_icdl_info} that gives {@code char[]}. */
    public static final int CL_ICDL_VERSION = 2;

    /** A {@code cl_icdl_info} that gives {@code char[]}. */
    public static final int CL_ICDL_NAME = 3;

    /** A {@code cl_icdl_info} that gives {@code char[]}. */
    public static final int CL_ICDL_VENDOR = 4;

    /**
     * Queries the ICD loader itself.
     *
     * @param param_name a {@code cl_icdl_info}
     * @param param_value a direct buffer that receives the result, or null
     * @param param_value_size_ret receives {@code 1} of {@code size_t}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/">cl_loader_info in the Khronos registry</a>
     */
    public static int clGetICDLoaderInfoOCLICD(
            int param_name,
            @Nullable ByteBuffer param_value,
            @Nullable PointerBuffer param_value_size_ret) {
        try (Call call = new Call("clGetICDLoaderInfoOCLICD")) {
            long function = call.function(Entries.clGetICDLoaderInfoOCLICD);
            long param_value_size_ = HostMemory.sizeBytes(param_value);
            long param_value_size_ret_ = Values.output(call, Unwrap.longs(param_value_size_ret), 1, "param_value_size_ret");
            long param_value_ = Info.target(call, param_name, param_value, param_value_size_, "param_value");
            int status = Native.clGetICDLoaderInfoOCLICD(function, param_name, param_value_size_, param_value_, param_value_size_ret_);
            Values.writeBack(call, param_value_size_ret_, Unwrap.longs(param_value_size_ret), 1);
            return status;
        }
    }
}
