// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Guards;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.internal.Values;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Programs made from SPIR-V before OpenCL 2.1. Needs {@code cl_khr_il_program}. */
public final class KHRILProgram {
    private KHRILProgram() {}

    /** A {@code cl_device_info} that gives {@code char[]}. */
    public static final int CL_DEVICE_IL_VERSION_KHR = 0x105B;

    /** A {@code cl_program_info} that gives {@code uchar[]}. */
    public static final int CL_PROGRAM_IL_KHR = 0x1169;

    /**
     * Creates a program from SPIR-V or another intermediate language.
     *
     * @param context an open {@code cl_context}
     * @param il the data read from position to limit
     * @param errcode_ret receives the error code, or null
     * @return the new object; after a failure, a handle that is not valid
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clCreateProgramWithILKHR.html">clCreateProgramWithILKHR</a>
     */
    public static CLProgram clCreateProgramWithILKHR(
            CLContext context,
            ByteBuffer il,
            @Nullable IntBuffer errcode_ret) {
        try (Call call = new Call("clCreateProgramWithILKHR")) {
            Resource context_ = call.pin(Unwrap.state(context), "context");
            long function = call.function(Entries.clCreateProgramWithILKHR);
            long length_ = HostMemory.sizeBytes(il);
            long errcode_ret_ = Values.errcodeSlot(call, errcode_ret, "errcode_ret");
            long il_bytes = length_;
            Guards.intermediateLanguage(call, il);
            long il_ = HostMemory.forCall(call, call.required(il, "il"), il_bytes, false, "il");
            Resource result_ = Creation.created(call, Kind.PROGRAM, call.refusal() != 0 ? 0 : Native.clCreateProgramWithILKHR(function, context_.address, il_, length_, errcode_ret_), errcode_ret_);
            int status = call.intAt(errcode_ret_);
            Values.report(errcode_ret, status);
            return CLProgram.of(result_);
        }
    }
}
