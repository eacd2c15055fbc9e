package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_MEM_USE_HOST_PTR;

import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** NIO buffers whose own memory the driver gets: their checks, their addresses and how long they are kept. */
public final class HostMemory {
    private HostMemory() {}

    /** The base-2 logarithm of the size of an element. */
    public static int shift(Buffer buffer) {
        if (buffer instanceof ByteBuffer) {
            return 0;
        }
        if (buffer instanceof FloatBuffer || buffer instanceof IntBuffer) {
            return 2;
        }
        return buffer instanceof LongBuffer || buffer instanceof DoubleBuffer ? 3 : 1;
    }

    public static long sizeBytes(@Nullable Buffer buffer) {
        return buffer == null ? 0 : (long) buffer.remaining() << shift(buffer);
    }

    private static ByteOrder order(Buffer buffer) {
        if (buffer instanceof ByteBuffer bytes) {
            return bytes.order();
        } else if (buffer instanceof FloatBuffer floats) {
            return floats.order();
        } else if (buffer instanceof IntBuffer ints) {
            return ints.order();
        } else if (buffer instanceof LongBuffer longs) {
            return longs.order();
        } else if (buffer instanceof DoubleBuffer doubles) {
            return doubles.order();
        }
        return buffer instanceof ShortBuffer shorts ? shorts.order() : ((CharBuffer) buffer).order();
    }

    public static void checkNativeOrder(Call call, @Nullable Buffer buffer, String parameter) {
        if (buffer != null && !order(buffer).equals(ByteOrder.nativeOrder())) {
            throw call.invalid(
                    parameter,
                    "is " + order(buffer) + ", but the driver's numbers are " + ByteOrder.nativeOrder()
                            + "; make it with BufferUtils, or call order(ByteOrder.nativeOrder())");
        }
    }

    /** Copies elements by value into native-order bytes, moving no position. */
    static void copyInto(ByteBuffer target, Buffer source, int count) {
        int position = source.position();
        if (source instanceof ByteBuffer bytes) {
            target.put(0, bytes, position, count);
        } else if (source instanceof FloatBuffer floats) {
            target.asFloatBuffer().put(0, floats, position, count);
        } else if (source instanceof IntBuffer ints) {
            target.asIntBuffer().put(0, ints, position, count);
        } else if (source instanceof LongBuffer longs) {
            target.asLongBuffer().put(0, longs, position, count);
        } else if (source instanceof DoubleBuffer doubles) {
            target.asDoubleBuffer().put(0, doubles, position, count);
        } else if (source instanceof ShortBuffer shorts) {
            target.asShortBuffer().put(0, shorts, position, count);
        } else {
            target.asCharBuffer().put(0, (CharBuffer) source, position, count);
        }
    }

    /** The address of the buffer's position, valid for this call, or 0 for null. */
    public static long forCall(
            Call call, @Nullable Buffer buffer, long neededBytes, boolean written, String parameter) {
        if (buffer == null) {
            return 0;
        }
        if (!buffer.isDirect()) {
            throw call.invalid(parameter, "is on the Java heap, but must be a direct buffer; make it with BufferUtils");
        }
        if (written && buffer.isReadOnly()) {
            throw call.invalid(parameter, "is read-only, but is written to");
        }
        int shift = shift(buffer);
        if (shift != 0) {
            checkNativeOrder(call, buffer, parameter);
        }
        // Read once, so that a thread which moves the position cannot carry the extent past the end.
        int position = buffer.position();
        long availableBytes = (long) (buffer.limit() - position) << shift;
        if (availableBytes < neededBytes) {
            throw call.invalid(parameter, "needs " + neededBytes + " bytes, but has " + availableBytes + " remaining");
        }
        call.keep(buffer);
        return Bridge.address(buffer) + ((long) position << shift);
    }

    /** As {@link #forCall}, valid until the command has ended. */
    public static long forCommand(
            Command command, @Nullable Buffer buffer, long neededBytes, boolean written, String parameter) {
        long address = forCall(command, buffer, neededBytes, written, parameter);
        if (buffer != null && !command.endsInCall()) {
            command.hold(buffer);
            Resource lender = Views.pinLender(address);
            if (lender != null) {
                command.holdPinned(lender);
                lender.unpin();
            }
        }
        return address;
    }

    /** As {@link #forCall}, for a new memory object. {@link #backs} must follow. */
    public static long forObject(Call call, @Nullable Buffer buffer, long neededBytes, long flags, String parameter) {
        return forCall(call, buffer, neededBytes, (flags & CL_MEM_USE_HOST_PTR) != 0, parameter);
    }

    /** Keeps the buffer until the driver destroys an object that uses it, which can be long after its release. */
    @SuppressWarnings("ReachabilityFenceUsage") // it makes the lambda capture the buffer
    public static void backs(Resource created, @Nullable Buffer buffer, long address, long flags) {
        if (buffer == null || (flags & CL_MEM_USE_HOST_PTR) == 0 || !(created instanceof MemState mem) || !mem.pin()) {
            return;
        }
        try {
            mem.setHostBuffer(buffer);
            Resource lender = Views.pinLender(address);
            Runnable letGo = () -> {
                Reference.reachabilityFence(buffer);
                if (lender != null) {
                    lender.unpin();
                }
            };
            Destructors.afterDriverDestroys(mem, letGo);
        } finally {
            mem.unpin();
        }
    }
}
