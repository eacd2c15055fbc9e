package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_DEPTH;
import static dev.ferrocl.internal.Constants.CL_IMAGE_FORMAT;
import static dev.ferrocl.internal.Constants.CL_QUEUE_ON_DEVICE;
import static dev.ferrocl.internal.Constants.CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/**
 * Small arrays of numbers and structs. They are copied to scratch, read once from the buffer's position, so what is
 * checked is what the driver gets, and heap buffers and either byte order work.
 */
public final class Values {
    private Values() {}

    /** Undoes the sign extension of an int constant that has bit 31 set, such as {@code CL_DEVICE_TYPE_ALL}. */
    public static long bitField(long bits) {
        return bits == (int) bits ? Integer.toUnsignedLong((int) bits) : bits;
    }

    /** Running in order is one of the schedules that an out-of-order queue allows. */
    public static long queueProperties(Call call, long properties) {
        Resource lead = call.lead();
        boolean onHost = (properties & CL_QUEUE_ON_DEVICE) == 0;
        return onHost && lead != null && Quirk.FRAGILE_OUT_OF_ORDER.affects(lead)
                ? properties & ~CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE
                : properties;
    }

    public static int remaining(@Nullable Buffer buffer) {
        return buffer == null ? 0 : buffer.remaining();
    }

    static void checkRemaining(Call call, Buffer buffer, long needed, String parameter) {
        if (buffer.remaining() < needed) {
            String unit = buffer instanceof ByteBuffer ? " byte" : " element";
            throw call.invalid(
                    parameter,
                    "needs " + needed + unit + (needed == 1 ? "" : "s") + ", but has " + buffer.remaining()
                            + " remaining");
        }
    }

    static void checkWritable(Call call, Buffer buffer, long needed, String parameter) {
        checkRemaining(call, buffer, needed, parameter);
        if (buffer.isReadOnly()) {
            throw call.invalid(parameter, "is read-only, but is written to");
        }
    }

    /** Checks that two lists which share one count are equally long. */
    public static void checkCount(Call call, int count, int expected, String parameter, String other) {
        if (count != expected) {
            throw call.invalid(parameter, "has " + count + " elements, but " + other + " has " + expected);
        }
    }

    /** Copies {@code count} elements and returns the copy's address, or 0 for null. */
    public static long copy(Call call, @Nullable Buffer values, long count, String parameter) {
        if (values == null) {
            return 0;
        }
        checkRemaining(call, values, count, parameter);
        int sizeBytes = (int) Math.min(count << HostMemory.shift(values), Integer.MAX_VALUE);
        long address = call.allocate(sizeBytes, parameter);
        Scratch scratch = call.scratch();
        int position = values.position();
        if (values instanceof LongBuffer longs) {
            for (int i = 0; i < count; i++) {
                scratch.putLong(address + 8L * i, longs.get(position + i));
            }
        } else if (values instanceof IntBuffer ints) {
            for (int i = 0; i < count; i++) {
                scratch.putInt(address + 4L * i, ints.get(position + i));
            }
        } else {
            HostMemory.copyInto(scratch.slice(address, sizeBytes), values, (int) count);
        }
        return address;
    }

    /** As {@link #copy}, for {@code size_t} values. */
    public static long sizes(Call call, @Nullable LongBuffer sizes, long count, String parameter) {
        if (sizes == null) {
            return 0;
        }
        checkRemaining(call, sizes, count, parameter);
        long address = call.allocate(8 * count, parameter);
        Scratch scratch = call.scratch();
        int position = sizes.position();
        for (int i = 0; i < count; i++) {
            long size = sizes.get(position + i);
            if (size < 0) {
                throw call.invalid(parameter + "[" + i + "]", "must not be negative, but is " + size);
            }
            scratch.putLong(address + 8L * i, size);
        }
        return address;
    }

    /** As {@link #copy}, for the bytes of a struct. */
    public static long struct(Call call, @Nullable ByteBuffer struct, int sizeBytes, String parameter) {
        HostMemory.checkNativeOrder(call, struct, parameter);
        return copy(call, struct, sizeBytes, parameter);
    }

    /** Pins the object, if any, that a member of a copied struct names. */
    public static void pinMember(Call call, long struct, int offsetBytes, Kind kind, String parameter) {
        long address = struct == 0 ? 0 : call.longAt(struct + offsetBytes);
        if (address != 0) {
            call.pinAt(kind, address, parameter);
        }
    }

    public static void checkSizeMember(Call call, long struct, int offsetBytes, String parameter) {
        if (struct != 0) {
            call.nonNegative(call.longAt(struct + offsetBytes), parameter);
        }
    }

    /** Refuses flags with which the driver would take a description of memory for the memory itself. */
    public static void checkFlag(Call call, long flags, long flag, String parameter, String flagName) {
        if ((flags & flag) == 0) {
            throw call.invalid(parameter, "must include " + flagName);
        }
    }

    /** A fill colour has four components, except for a depth image. The copy is always whole. */
    public static long color(Call call, ByteBuffer color, Resource pinnedImage, String parameter) {
        boolean depth = color.remaining() < 16
                && Info.of(Entries.clGetImageInfo, pinnedImage, CL_IMAGE_FORMAT)
                                .bytes()
                                .getInt(0)
                        == CL_DEPTH;
        int sizeBytes = depth ? 4 : 16;
        checkRemaining(call, color, sizeBytes, parameter);
        HostMemory.checkNativeOrder(call, color, parameter);
        long address = call.allocate(16, parameter);
        call.scratch().slice(address, 16).put(0, new byte[16]).put(0, color, color.position(), sizeBytes);
        return address;
    }

    /** Scratch for the driver to fill, which starts as a copy so that elements it leaves alone are kept. */
    public static long output(Call call, @Nullable Buffer target, long count, String parameter) {
        if (target != null) {
            checkWritable(call, target, count, parameter);
        }
        return count == 0 ? 0 : copy(call, target, count, parameter);
    }

    /** As {@link #output}, for one value that we need even if the program does not. */
    public static long outputSlot(Call call, @Nullable Buffer target, String parameter) {
        return target == null ? call.slot() : output(call, target, 1, parameter);
    }

    /** Copies what the driver put at {@code address} to the target's position. */
    public static void writeBack(Call call, long address, @Nullable Buffer target, long count) {
        if (target == null || count == 0) {
            return;
        }
        int position = target.position();
        if (target instanceof LongBuffer longs) {
            for (int i = 0; i < count; i++) {
                longs.put(position + i, call.longAt(address + 8L * i));
            }
        } else if (target instanceof IntBuffer ints) {
            for (int i = 0; i < count; i++) {
                ints.put(position + i, call.intAt(address + 4L * i));
            }
        } else {
            ((ByteBuffer) target).put(position, call.scratch().slice(address, (int) count), 0, (int) count);
        }
    }

    /** A place for the driver's error code, once the program's own is known to be usable. */
    public static long errcodeSlot(Call call, @Nullable IntBuffer errcode, String parameter) {
        if (errcode != null) {
            checkWritable(call, errcode, 1, parameter);
        }
        return call.slot();
    }

    public static void report(@Nullable IntBuffer errcode, int status) {
        if (errcode != null) {
            errcode.put(errcode.position(), status);
        }
    }
}
