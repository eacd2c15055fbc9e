package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_INVALID_WORK_GROUP_SIZE;
import static dev.ferrocl.internal.Constants.CL_INVALID_WORK_ITEM_SIZE;
import static dev.ferrocl.internal.Constants.CL_KERNEL_COMPILE_WORK_GROUP_SIZE;
import static dev.ferrocl.internal.Constants.CL_KERNEL_EXEC_INFO_SVM_PTRS;
import static dev.ferrocl.internal.Constants.CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE;
import static dev.ferrocl.internal.Constants.CL_KERNEL_WORK_GROUP_SIZE;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_RESOURCES;

import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.KernelState;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CL20;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.opencl.PointerBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * A function that runs on a device. Threads can share one: each launch sets its arguments and enqueues in one step.
 *
 * <p>An argument is checked against its parameter, and is one of these:
 *
 * <ul>
 *   <li>a primitive of exactly the parameter's type ({@code 2f} for {@code float}, {@code 2L} for {@code ulong});
 *   <li>a {@link DeviceBuffer} or {@link SharedBuffer} of the pointer's element type, or null;
 *   <li>{@link Local} memory, an {@link Image} or a {@link Sampler};
 *   <li>a vector such as {@link Float3}, or a primitive array of the vector's length;
 *   <li>a record, as a {@linkplain ElementType#of struct};
 *   <li>a handle such as a {@link CLMem}, whose element type is not checked.
 * </ul>
 *
 * <p>A typedef is followed, and a struct's size and its members' types are compared, where the program's text declares it once and without
 * macros or attributes. A buffer for a struct may also hold bytes, or the primitive that all its members have.
 */
public final class Kernel extends OpenCLObject<CLKernel> {
    final Arguments arguments;
    private final Context context;

    Kernel(Context context, CLKernel handle, Declarations declarations) {
        super(handle, Kind.KERNEL, context);
        this.context = context;
        arguments = new Arguments((KernelState) state, declarations);
    }

    /** Uses a {@code cl_kernel} that other code made and goes on owning. */
    public static Kernel borrow(Context context, long address) {
        return foreign(context, CLKernel.borrow(Checks.open("Kernel.borrow", "context", context), address));
    }

    /** Takes over the caller's reference to a {@code cl_kernel}. */
    public static Kernel adopt(Context context, long address) {
        return foreign(context, CLKernel.adopt(Checks.open("Kernel.adopt", "context", context), address));
    }

    private static Kernel foreign(Context context, CLKernel handle) {
        Kernel kernel = new Kernel(context, handle, Declarations.none());
        kernel.arguments.launcher.expose();
        return kernel;
    }

    /**
     * Its handle. Other code can then set its arguments unseen, so from now on each launch sets them all, and not only
     * those that changed.
     */
    @Override
    public CLKernel handle() {
        arguments.launcher.expose();
        return super.handle();
    }

    /** Its context. */
    public Context context() {
        return context;
    }

    /** Its name in the source. */
    public String name() {
        return ((KernelState) state).name();
    }

    /** How many arguments it takes. */
    public int parameterCount() {
        return arguments.count;
    }

    /** A launch that can be enqueued many times, with single arguments changed in between. */
    public Launch bind(Range range, @Nullable Object... arguments) {
        checkOpen("bind", "the kernel");
        return new Launch("bind", this, range, arguments);
    }

    /** Names all the shared memory that its launches reach through stored pointers, rather than through arguments. */
    public void reach(SharedBuffer<?>... buffers) {
        checkOpen("reach", "the kernel");
        Checks.atLeast("reach", "the number of buffers", Checks.required("reach", "buffers", buffers).length, 1);
        PointerBuffer addresses = BufferUtils.createPointerBuffer(buffers.length);
        for (SharedBuffer<?> buffer : buffers) {
            if (Checks.required("reach", "an element of buffers", buffer).state.context() != context.state) {
                throw Checks.invalid("reach", buffer.toString(), "belongs to another context than the kernel");
            }
            addresses.put(buffer.address());
        }
        Errors.check("reach", CL20.clSetKernelExecInfo(handle, CL_KERNEL_EXEC_INFO_SVM_PTRS, addresses.getBuffer()));
    }

    /** The most work-items that one of its work-groups can have on a device. */
    public long maxGroupSize(Device device) {
        return query("maxGroupSize", device, CL_KERNEL_WORK_GROUP_SIZE);
    }

    /** What the size of its work-groups should be a multiple of, for speed on a device. */
    public long preferredGroupMultiple(Device device) {
        return query("preferredGroupMultiple", device, CL_KERNEL_PREFERRED_WORK_GROUP_SIZE_MULTIPLE);
    }

    private long query(String call, Device device, int name) {
        checkOpen(call, "the kernel");
        return handle.getWorkGroupInfoSize(
                Checks.required(call, "device", device).handle(), name);
    }

    /** The exception for a launch that failed, with the limits that bear on its status. */
    OpenCLException failure(int status, Range range, Device device) {
        String hint = switch (status) {
            case CL_INVALID_WORK_GROUP_SIZE, CL_INVALID_WORK_ITEM_SIZE -> groupLimits(device);
            case CL_OUT_OF_RESOURCES ->
                ". A work-group can have " + device.localMemoryBytes() + " bytes of local memory";
            default -> "";
        };
        return new OpenCLException(
                "launch: kernel " + name() + " over " + range + " failed with " + Errors.describe(status) + hint,
                status);
    }

    private String groupLimits(Device device) {
        long[] required = handle.getWorkGroupInfoSizeArray(device.handle(), CL_KERNEL_COMPILE_WORK_GROUP_SIZE);
        return ". Groups must divide the range (see Range.roundedUpToGroupsOf) and "
                + (required[0] != 0
                        ? "be " + Arrays.toString(required) + ", as the kernel requires"
                        : "have at most " + maxGroupSize(device) + " work-items, and "
                                + Arrays.toString(device.maxGroupSizes()) + " along each dimension");
    }

    @Override
    public String toString() {
        return "Kernel " + name() + (isOpen() ? "" : " (closed)");
    }
}
