// Generated from native/spec. Do not edit.
package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Native;
import dev.ferrocl.internal.Registration;
import dev.ferrocl.internal.Resource;
import java.nio.ByteBuffer;

/** OpenCL 2.2: specialization constants and program release callbacks. */
public final class CL22 {
    private CL22() {}

    /** A {@code cl_int}. */
    public static final int CL_VERSION_2_2 = 1;

    /** An error code. */
    public static final int CL_INVALID_SPEC_ID = -71;

    /** An error code. */
    public static final int CL_MAX_SIZE_RESTRICTION_EXCEEDED = -72;

    /** A {@code cl_program_info} that gives {@code cl_bool}. */
    public static final int CL_PROGRAM_SCOPE_GLOBAL_CTORS_PRESENT = 0x116A;

    /** A {@code cl_program_info} that gives {@code cl_bool}. */
    public static final int CL_PROGRAM_SCOPE_GLOBAL_DTORS_PRESENT = 0x116B;

    /**
     * Registers a callback that fires once, when the driver destroys the program. OpenCL 3.0 drivers refuse it.
     *
     * @param program an open {@code cl_program}
     * @param pfn_notify the callback
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetProgramReleaseCallback.html">clSetProgramReleaseCallback</a>
     */
    public static int clSetProgramReleaseCallback(CLProgram program, CLDestructorHandler pfn_notify) {
        try (Call call = new Call("clSetProgramReleaseCallback")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            long function = call.function(Entries.clSetProgramReleaseCallback);
            Registration pfn_notify_ = Registrations.of(call.required(pfn_notify, "pfn_notify"), program_);
            long user_data_ = call.register(pfn_notify_);
            int status = Native.clSetProgramReleaseCallback(function, program_.address, Registration.function(pfn_notify_), user_data_);
            call.settle(status, null);
            return status;
        }
    }

    /**
     * Sets a specialization constant of a SPIR-V program for its next build.
     *
     * @param program an open {@code cl_program}
     * @param spec_id a {@code cl_uint}
     * @param spec_value the data read from position to limit
     * @return {@code CL_SUCCESS} or an error code
     * @see <a href="https://registry.khronos.org/OpenCL/sdk/3.0/docs/man/html/clSetProgramSpecializationConstant.html">clSetProgramSpecializationConstant</a>
     */
    public static int clSetProgramSpecializationConstant(
            CLProgram program,
            int spec_id,
            ByteBuffer spec_value) {
        try (Call call = new Call("clSetProgramSpecializationConstant")) {
            Resource program_ = call.pin(Unwrap.state(program), "program");
            long function = call.function(Entries.clSetProgramSpecializationConstant);
            long spec_size_ = HostMemory.sizeBytes(spec_value);
            long spec_value_bytes = spec_size_;
            long spec_value_ = HostMemory.forCall(call, call.required(spec_value, "spec_value"), spec_value_bytes, false, "spec_value");
            int status = Native.clSetProgramSpecializationConstant(function, program_.address, spec_id, spec_size_, spec_value_);
            return status;
        }
    }
}
