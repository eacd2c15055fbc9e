package dev.ferrocl.opencl;

import static dev.ferrocl.internal.Constants.CL_PROGRAM_BINARY_SIZES;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_DEVICES;

import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.PlatformState;
import dev.ferrocl.internal.ProgramBinaries;
import dev.ferrocl.internal.Registry;
import dev.ferrocl.internal.Resource;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A program. */
public final class CLProgram extends CLObjectChild<CLContext> {
    /** A constant, so that it is linked with the class and not during the first build. */
    private static final Function<Resource, Object> WRAP = CLProgram::new;

    private CLProgram(Resource state) {
        super(state);
    }

    static CLProgram of(Resource state) {
        return (CLProgram) state.wrapper(WRAP);
    }

    /** A handle on a program that other code made and goes on owning. It has a reference of its own to release. */
    public static CLProgram borrow(CLContext context, long address) {
        return of(wrap("CLProgram.borrow", Kind.PROGRAM, context, address, true));
    }

    /** A handle that takes over the caller's reference to a program that other code made. */
    public static CLProgram adopt(CLContext context, long address) {
        return of(wrap("CLProgram.adopt", Kind.PROGRAM, context, address, false));
    }

    @Override
    public CLContext getParent() {
        return CLContext.of(created().context());
    }

    /** The open kernel of its context at an address, or null. */
    public @Nullable CLKernel getCLKernel(long id) {
        Resource found = created().context().find(Kind.KERNEL, id);
        return found == null ? null : CLKernel.of(found);
    }

    /** Creates every kernel of this built program. */
    public CLKernel[] createKernelsInProgram() {
        IntBuffer count = IntBuffer.allocate(1);
        Errors.check("clCreateKernelsInProgram", CL10.clCreateKernelsInProgram(this, null, count));
        PointerBuffer kernels = new PointerBuffer(count.get(0));
        if (kernels.hasRemaining()) {
            Errors.check("clCreateKernelsInProgram", CL10.clCreateKernelsInProgram(this, kernels, null));
        }
        return IntStream.range(0, kernels.limit())
                .mapToObj(i -> getCLKernel(kernels.get(i)))
                .toArray(CLKernel[]::new);
    }

    /** The result of a query that gives text. */
    public String getInfoString(int param_name) {
        return info(param_name, Info::text);
    }

    /** The result of a query that gives a number that fits an int. */
    public int getInfoInt(int param_name) {
        return intNumber(param_name);
    }

    /** The result of a query that gives sizes, handles or properties. */
    public long[] getInfoSizeArray(int param_name) {
        return info(param_name, Info::numbers);
    }

    /** The devices that it is for. */
    public CLDevice[] getInfoDevices() {
        PlatformState platform = created().support().platform();
        return Arrays.stream(getInfoSizeArray(CL_PROGRAM_DEVICES))
                .mapToObj(id -> CLDevice.of(Registry.device(platform, id)))
                .toArray(CLDevice[]::new);
    }

    /** Its binaries, one after the other, in the target or, if that is null, in a new buffer. */
    public ByteBuffer getInfoBinaries(@Nullable ByteBuffer target) {
        long[] sizes = getInfoSizeArray(CL_PROGRAM_BINARY_SIZES);
        ByteBuffer binaries = target != null
                ? target
                : BufferUtils.createByteBuffer(
                        Math.toIntExact(Arrays.stream(sizes).sum()));
        Errors.check("clGetProgramInfo", ProgramBinaries.packed(state, LongBuffer.wrap(sizes), binaries, null));
        return binaries;
    }

    /** Its binary for each device, in the targets or, if those are null, in new buffers. */
    public ByteBuffer[] getInfoBinaries(ByteBuffer @Nullable [] target) {
        ByteBuffer[] binaries = target != null
                ? target
                : Arrays.stream(getInfoSizeArray(CL_PROGRAM_BINARY_SIZES))
                        .mapToObj(size -> BufferUtils.createByteBuffer(Math.toIntExact(size)))
                        .toArray(ByteBuffer[]::new);
        Errors.check("clGetProgramInfo", CL10.clGetProgramInfo(this, binaries, null));
        return binaries;
    }

    /** The result of a {@code clGetProgramBuildInfo} query that gives text. */
    public String getBuildInfoString(CLDevice device, int param_name) {
        return info(Entries.clGetProgramBuildInfo, device, param_name, Info::text);
    }

    /** The result of a {@code clGetProgramBuildInfo} query that gives a number that fits an int. */
    public int getBuildInfoInt(CLDevice device, int param_name) {
        return info(Entries.clGetProgramBuildInfo, device, param_name, Info::intNumber);
    }
}
