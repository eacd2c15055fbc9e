package dev.ferrocl.opencl;

import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.KernelArguments;
import dev.ferrocl.internal.KernelState;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.ProgramState;
import dev.ferrocl.internal.Resource;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A kernel. */
public final class CLKernel extends CLObjectChild<CLProgram> {
    /** A constant, so that it is linked with the class and not during the first build. */
    private static final Function<Resource, Object> WRAP = CLKernel::new;

    private CLKernel(Resource state) {
        super(state);
    }

    static CLKernel of(Resource state) {
        return (CLKernel) state.wrapper(WRAP);
    }

    /** A handle on a kernel that other code made and goes on owning. It has a reference of its own to release. */
    public static CLKernel borrow(CLContext context, long address) {
        return of(wrap("CLKernel.borrow", Kind.KERNEL, context, address, true));
    }

    /** A handle that takes over the caller's reference to a kernel that other code made. */
    public static CLKernel adopt(CLContext context, long address) {
        return of(wrap("CLKernel.adopt", Kind.KERNEL, context, address, false));
    }

    /** The program that it was made from, which may since have been released; null for a wrapped kernel. */
    @Override
    public @Nullable CLProgram getParent() {
        ProgramState program = ((KernelState) created()).program();
        return program == null ? null : CLProgram.of(program);
    }

    /** Sets an argument of type {@code char}, and returns this kernel. */
    public CLKernel setArg(int index, byte value) {
        return checked(KernelArguments.setBits(state, index, value, 1));
    }

    /** Sets an argument of type {@code short}, and returns this kernel. */
    public CLKernel setArg(int index, short value) {
        return checked(KernelArguments.setBits(state, index, value, 2));
    }

    /** Sets an argument of type {@code int}, and returns this kernel. */
    public CLKernel setArg(int index, int value) {
        return checked(KernelArguments.setBits(state, index, value, 4));
    }

    /** Sets an argument of type {@code long}, and returns this kernel. */
    public CLKernel setArg(int index, long value) {
        return checked(KernelArguments.setBits(state, index, value, 8));
    }

    /** Sets an argument of type {@code float}, and returns this kernel. */
    public CLKernel setArg(int index, float value) {
        return checked(KernelArguments.setBits(state, index, Float.floatToRawIntBits(value), 4));
    }

    /** Sets an argument of type {@code double}, and returns this kernel. */
    public CLKernel setArg(int index, double value) {
        return checked(KernelArguments.setBits(state, index, Double.doubleToRawLongBits(value), 8));
    }

    /** Sets a memory object, a sampler or a device queue, and returns this kernel. Null is a null pointer. */
    public CLKernel setArg(int index, @Nullable CLObject value) {
        return checked(KernelArguments.setObject(state, index, Unwrap.state(value)));
    }

    /** Sets the size in bytes of a {@code __local} argument, and returns this kernel. */
    public CLKernel setArgSize(int index, long size) {
        return checked(KernelArguments.setLocal(state, index, size));
    }

    private CLKernel checked(int status) {
        Errors.check("clSetKernelArg", status);
        return this;
    }

    /** The result of a query that gives text. */
    public String getInfoString(int param_name) {
        return info(param_name, Info::text);
    }

    /** The result of a query that gives a number that fits an int. */
    public int getInfoInt(int param_name) {
        return intNumber(param_name);
    }

    /** The result of a {@code clGetKernelWorkGroupInfo} query that gives a size. */
    public long getWorkGroupInfoSize(@Nullable CLDevice device, int param_name) {
        return info(Entries.clGetKernelWorkGroupInfo, device, param_name, Info::number);
    }

    /** The result of a {@code clGetKernelWorkGroupInfo} query that gives sizes, handles or properties. */
    public long[] getWorkGroupInfoSizeArray(@Nullable CLDevice device, int param_name) {
        return info(Entries.clGetKernelWorkGroupInfo, device, param_name, Info::numbers);
    }

    /** The result of a {@code clGetKernelWorkGroupInfo} query that gives a number. */
    public long getWorkGroupInfoLong(@Nullable CLDevice device, int param_name) {
        return info(Entries.clGetKernelWorkGroupInfo, device, param_name, Info::number);
    }
}
