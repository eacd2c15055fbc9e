// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Values;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Several vendors' drivers behind one loader. Needs {@code cl_khr_icd}. */
public final class KHRICD {
    private KHRICD() {}

    /** An error code. */
    public static final int CL_PLATFORM_NOT_FOUND_KHR = -1001;

    /** A {@code cl_platform_info} that gives {@code char[]}. */
    public static final int CL_PLATFORM_ICD_SUFFIX_KHR = 0x0920;

    /**
     * Lists the platforms of the first driver that offers this function. Programs use <code>clGetPlatformIDs</code>.
     *
     * @param platforms receives as many {@code cl_platform_id} as it has room for, or null
     * @param num_platforms receives {@code 1} of {@code cl_uint}, or null
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clIcdGetPlatformIDsKHR.html">clIcdGetPlatformIDsKHR</a>
     */
    public static int clIcdGetPlatformIDsKHR(@Nullable PointerBuffer platforms, @Nullable IntBuffer num_platforms) {
        try (Call call = new Call("clIcdGetPlatformIDsKHR")) {
            long function = call.function(Entries.clIcdGetPlatformIDsKHR);
            int num_entries_ = Values.remaining(Unwrap.longs(platforms));
            long platforms_ = Values.output(call, Unwrap.longs(platforms), num_entries_, "platforms");
            long num_platforms_ = Values.outputSlot(call, num_platforms, "num_platforms");
            int status = Native.clIcdGetPlatformIDsKHR(function, num_entries_, platforms_, num_platforms_);
            status = Creation.listed(call, status, Kind.PLATFORM, false, platforms_, num_entries_, num_platforms_);
            Values.writeBack(call, platforms_, Unwrap.longs(platforms), num_entries_);
            Values.writeBack(call, num_platforms_, num_platforms, 1);
            return status;
        }
    }
}
