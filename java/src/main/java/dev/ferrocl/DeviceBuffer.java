package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_BUFFER_CREATE_TYPE_REGION;
import static dev.ferrocl.internal.Constants.CL_MEM_ASSOCIATED_MEMOBJECT;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_BUFFER;
import static dev.ferrocl.internal.Constants.CL_MEM_OFFSET;
import static dev.ferrocl.internal.Constants.CL_MEM_SIZE;
import static dev.ferrocl.internal.Constants.CL_MEM_TYPE;

import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.MemState;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLBufferRegion;
import dev.ferrocl.opencl.CLMem;

/**
 * An array in a device's memory. Lengths and offsets count elements.
 *
 * @param <A> the type of the Java array that it is read into and written from, such as {@code float[]}
 */
public final class DeviceBuffer<A> extends OpenCLObject<CLMem> {
    private final Context context;
    private final ElementType<A> type;
    private final long length;

    DeviceBuffer(Context context, CLMem handle, ElementType<A> type, long length) {
        super(handle, Kind.MEM, context);
        this.context = context;
        this.type = type;
        this.length = length;
    }

    /** Uses a {@code cl_mem} that other code made and goes on owning. */
    public static <A> DeviceBuffer<A> borrow(Context context, ElementType<A> type, long address) {
        String call = "DeviceBuffer.borrow";
        Checks.required(call, "type", type);
        CLMem mem = CLMem.borrow(Checks.open(call, "context", context), address);
        try {
            long sizeBytes = mem.getInfoSize(CL_MEM_SIZE);
            if (mem.getInfoInt(CL_MEM_TYPE) != CL_MEM_OBJECT_BUFFER || sizeBytes % type.sizeBytes() != 0) {
                throw Checks.invalid(
                        call, "address", "is not a buffer of whole " + type + " elements (" + sizeBytes + " bytes)");
            }
            return new DeviceBuffer<>(context, mem, type, sizeBytes / type.sizeBytes());
        } catch (RuntimeException failure) {
            CL10.clReleaseMemObject(mem);
            throw failure;
        }
    }

    /** Takes over the caller's reference to a {@code cl_mem}. If this throws, the caller keeps it. */
    public static <A> DeviceBuffer<A> adopt(Context context, ElementType<A> type, long address) {
        long length;
        try (DeviceBuffer<A> checked = borrow(context, type, address)) {
            length = checked.length;
        }
        return new DeviceBuffer<>(context, CLMem.adopt(context.handle, address), type, length);
    }

    @Override
    public CLMem handle() {
        ((MemState) state).noteExposed();
        return super.handle();
    }

    /** Its context. */
    public Context context() {
        return context;
    }

    /** The type of its elements. */
    public ElementType<A> type() {
        return type;
    }

    /** The number of its elements. */
    public long length() {
        return length;
    }

    /** Its size. */
    public long sizeBytes() {
        return length * type.sizeBytes();
    }

    /**
     * A part of it that shares its memory, and stays usable if this buffer is closed first.
     *
     * @throws IllegalArgumentException if the offset misses the {@linkplain Device#sliceAlignmentBytes alignment}
     */
    public DeviceBuffer<A> slice(long offset, long length) {
        checkOpen("slice", "the buffer");
        Checks.within("slice", "the buffer", offset, Checks.atLeast("slice", "length", length, 1), this.length);
        long originBytes = handle.getInfoSize(CL_MEM_OFFSET) + offset * type.sizeBytes();
        checkAligned(offset, originBytes);
        // OpenCL has no slices of slices, so each is cut from the whole.
        long whole = handle.getInfoSize(CL_MEM_ASSOCIATED_MEMOBJECT);
        CLMem parent = CLMem.borrow(context.handle, whole == 0 ? state.address : whole);
        try {
            CLBufferRegion region = new CLBufferRegion(originBytes, length * type.sizeBytes());
            CLMem part = Checks.created(
                    "slice", status -> parent.createSubBuffer(0, CL_BUFFER_CREATE_TYPE_REGION, region, status));
            return new DeviceBuffer<>(context, part, type, length);
        } finally {
            CL10.clReleaseMemObject(parent);
        }
    }

    private void checkAligned(long offset, long originBytes) {
        int alignment = context.devices().stream()
                .mapToInt(Device::sliceAlignmentBytes)
                .max()
                .orElseThrow();
        if (originBytes % alignment != 0) {
            int step = alignment / Math.min(alignment, Integer.lowestOneBit(type.sizeBytes()));
            throw Checks.invalid(
                    "slice",
                    "offset",
                    "must be a multiple of " + step + " elements, since the device needs an alignment of " + alignment
                            + " bytes, but is " + offset);
        }
    }

    /** The same memory as elements of another type, such as {@code int} pixels for a {@code uchar4*} parameter. */
    public <B> DeviceBuffer<B> as(ElementType<B> other) {
        checkOpen("as", "the buffer");
        if (sizeBytes() % Checks.required("as", "other", other).sizeBytes() != 0) {
            throw Checks.invalid(
                    "as", "the buffer", "has " + sizeBytes() + " bytes, which are no whole " + other + "s");
        }
        Errors.check("as", CL10.clRetainMemObject(handle));
        return new DeviceBuffer<>(context, handle, other, sizeBytes() / other.sizeBytes());
    }

    @Override
    public String toString() {
        return "DeviceBuffer " + type + "[" + length + "]" + (isOpen() ? "" : " (closed)");
    }
}
