package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_INVALID_ARG_INDEX;
import static dev.ferrocl.internal.Constants.CL_MEM_OBJECT_BUFFER;

import dev.ferrocl.internal.KernelParameter.Takes;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import org.jspecify.annotations.Nullable;

/** Sets kernel arguments, checking each against its parameter. A driver dereferences whatever it gets for a handle. */
public final class KernelArguments {
    private static final String CALL = "clSetKernelArg";
    /** More than any device has, and few enough that a kernel's total cannot overflow. */
    private static final long MOST_LOCAL_BYTES = 1L << 40;

    private KernelArguments() {}

    static KernelState lock(String call, @Nullable Resource resource, int index) {
        if (!(resource instanceof KernelState kernel)) {
            throw resource == null
                    ? new Call(call).invalid("kernel", "is null")
                    : new Call(call).closed("kernel", resource);
        }
        if (index < 0) {
            throw new Call(call).invalid("arg_index", "must not be negative, but is " + index);
        }
        kernel.lock(call);
        return kernel;
    }

    /** Sets a value of up to 8 bytes. */
    public static int setBits(@Nullable Resource resource, int index, long bits, int sizeBytes) {
        KernelState kernel = lock(CALL, resource, index);
        try {
            if (kernel.takesValue(index, sizeBytes)) {
                return kernel.setValue(index, bits, sizeBytes);
            }
            return index < kernel.parameterCount()
                    ? setBitsLocked(kernel, index, bits, sizeBytes)
                    : CL_INVALID_ARG_INDEX;
        } finally {
            kernel.unlock();
        }
    }

    private static int setBitsLocked(KernelState kernel, int index, long bits, int sizeBytes) {
        KernelParameter parameter = kernel.parameter(index);
        if (parameter.sizeBytes() != sizeBytes) {
            // Programs may pass a handle's address as bytes, as in C.
            Resource named = sizeBytes == 8 && parameter.takes() != Takes.VALUE ? objectAt(kernel, bits) : null;
            if (named != null) {
                return setObjectLocked(kernel, index, named);
            }
            checkValue(CALL, kernel, index, sizeBytes);
        }
        return kernel.afterSet(
                Bridge.setKernelArgBits(kernel.setArgument, kernel.address, index, bits, sizeBytes), index, null, 0);
    }

    private static @Nullable Resource objectAt(KernelState kernel, long address) {
        Resource mem = kernel.context().find(Kind.MEM, address);
        return mem != null ? mem : kernel.context().find(Kind.SAMPLER, address);
    }

    /** Sets the value between a buffer's position and limit. */
    public static int setValue(@Nullable Resource resource, int index, @Nullable Buffer value) {
        if (value == null) {
            throw new Call(CALL).invalid("arg_value", "is null");
        }
        int count = value.remaining();
        int position = value.position();
        if (count == 1 && value instanceof IntBuffer ints) {
            return setBits(resource, index, ints.get(position), 4);
        }
        if (count == 1 && value instanceof FloatBuffer floats) {
            return setBits(resource, index, Float.floatToRawIntBits(floats.get(position)), 4);
        }
        if (count == 4 && value instanceof ByteBuffer bytes && bytes.order().equals(ByteOrder.nativeOrder())) {
            return setBits(resource, index, bytes.getInt(position), 4);
        }
        return setCopy(resource, index, value, count);
    }

    private static int setCopy(@Nullable Resource resource, int index, Buffer value, int count) {
        try (Call call = new Call(CALL)) {
            long copy = Values.copy(call, value, count, "arg_value");
            int sizeBytes = count << HostMemory.shift(value);
            KernelState kernel = lock(CALL, resource, index);
            try {
                if (index >= kernel.parameterCount()) {
                    return CL_INVALID_ARG_INDEX;
                }
                if (value instanceof ByteBuffer
                        && sizeBytes > 1
                        && !kernel.parameter(index).typeName().contains("char")) {
                    HostMemory.checkNativeOrder(call, value, "arg_value");
                }
                if (sizeBytes == 8) {
                    return setBitsLocked(kernel, index, call.longAt(copy), 8);
                }
                checkValue(CALL, kernel, index, sizeBytes);
                return kernel.afterSet(
                        Native.clSetKernelArg(kernel.setArgument, kernel.address, index, sizeBytes, copy),
                        index,
                        null,
                        0);
            } finally {
                kernel.unlock();
            }
        }
    }

    /** Sets a memory object, a sampler or a queue. Null is a null pointer. */
    public static int setObject(@Nullable Resource resource, int index, @Nullable Resource object) {
        KernelState kernel = lock(CALL, resource, index);
        try {
            return index < kernel.parameterCount() ? setObjectLocked(kernel, index, object) : CL_INVALID_ARG_INDEX;
        } finally {
            kernel.unlock();
        }
    }

    private static int setObjectLocked(KernelState kernel, int index, @Nullable Resource object) {
        checkObject(CALL, kernel, index, object, "arg_value");
        long address = object == null ? 0 : object.address;
        return kernel.afterSet(
                Bridge.setKernelArgBits(kernel.setArgument, kernel.address, index, address, 8), index, object, 0);
    }

    /** Sets the size of a {@code __local} argument. */
    public static int setLocal(@Nullable Resource resource, int index, long sizeBytes) {
        KernelState kernel = lock(CALL, resource, index);
        try {
            if (index >= kernel.parameterCount()) {
                return CL_INVALID_ARG_INDEX;
            }
            checkLocal(CALL, kernel, index, sizeBytes);
            return kernel.afterSet(
                    Native.clSetKernelArg(kernel.setArgument, kernel.address, index, sizeBytes, 0),
                    index,
                    null,
                    sizeBytes);
        } finally {
            kernel.unlock();
        }
    }

    /** A function that sets a pointer argument. */
    @FunctionalInterface
    public interface PointerSetter {
        int set(long function, long kernel, int index, long pointer);
    }

    /** Sets a place in shared memory. Null is a null pointer. */
    public static int setPointer(
            Entry entry, PointerSetter setter, @Nullable Resource resource, int index, @Nullable Location location) {
        KernelState kernel = lock(entry.name(), resource, index);
        try {
            long function = kernel.function(entry);
            if (index >= kernel.parameterCount()) {
                return CL_INVALID_ARG_INDEX;
            }
            checkPointer(entry.name(), kernel, index, location);
            int status = setter.set(function, kernel.address, index, location == null ? 0 : location.address());
            return kernel.afterSet(status, index, location == null ? null : location.allocation(), 0);
        } finally {
            kernel.unlock();
        }
    }

    // The checks, for any caller that holds the kernel's lock.

    static void checkValue(String call, KernelState kernel, int index, int sizeBytes) {
        KernelParameter parameter = kernel.parameter(index);
        if (parameter.takes() != Takes.VALUE && parameter.takes() != Takes.ANYTHING) {
            throw mismatch(call, kernel, index, parameter.takes().description(), "a value of " + sizeBytes + " bytes");
        }
        if (sizeBytes == 0 || (parameter.sizeBytes() != 0 && parameter.sizeBytes() != sizeBytes)) {
            String wanted = parameter.sizeBytes() == 0 ? "a value" : parameter.sizeBytes() + " bytes";
            throw mismatch(call, kernel, index, wanted, "a value of " + sizeBytes + " bytes");
        }
    }

    static void checkLocal(String call, KernelState kernel, int index, long sizeBytes) {
        if (sizeBytes < 0 || sizeBytes > MOST_LOCAL_BYTES) {
            throw new Call(call).invalid("arg_size", "must be from 0 to " + MOST_LOCAL_BYTES + ", but is " + sizeBytes);
        }
        Takes takes = kernel.parameter(index).takes();
        if (takes != Takes.LOCAL && takes != Takes.ANYTHING) {
            throw mismatch(call, kernel, index, takes.description(), Takes.LOCAL.description());
        }
    }

    static void checkObject(String call, KernelState kernel, int index, @Nullable Resource object, String name) {
        if (object != null) {
            kernel.use(call, object, name);
        }
        Takes takes = kernel.parameter(index).takes();
        Takes given = object == null ? Takes.BUFFER : classify(object);
        if (given != takes && (given == Takes.UNKNOWN || (takes != Takes.OBJECT && takes != Takes.ANYTHING))) {
            String what = object == null ? "null" : given == Takes.UNKNOWN ? "the " + object : given.description();
            throw mismatch(call, kernel, index, takes.description(), what);
        }
    }

    static void checkPointer(String call, KernelState kernel, int index, @Nullable Location location) {
        if (location != null && location.host() != null) {
            throw new Call(call)
                    .invalid("arg_value", "is host memory, which could be collected while a kernel uses it");
        }
        Allocation allocation = location == null ? null : location.allocation();
        if (allocation != null) {
            kernel.use(call, allocation, "arg_value");
        }
        Takes takes = kernel.parameter(index).takes();
        if (takes != Takes.BUFFER && takes != Takes.OBJECT && takes != Takes.ANYTHING) {
            throw mismatch(call, kernel, index, takes.description(), "a pointer");
        }
    }

    private static Takes classify(Resource object) {
        if (object instanceof MemState mem) {
            return mem.type() == CL_MEM_OBJECT_BUFFER ? Takes.BUFFER : mem.isImage() ? Takes.IMAGE : Takes.PIPE;
        }
        return switch (object.kind) {
            case SAMPLER -> Takes.SAMPLER;
            case QUEUE -> Takes.QUEUE;
            default -> Takes.UNKNOWN;
        };
    }

    static IllegalArgumentException mismatch(String call, KernelState kernel, int index, String wanted, String given) {
        return new IllegalArgumentException(
                call + ": " + kernel.parameter(index).describe(index) + " of kernel " + kernel.name() + " takes "
                        + wanted + ", but arg_value is " + given);
    }
}
