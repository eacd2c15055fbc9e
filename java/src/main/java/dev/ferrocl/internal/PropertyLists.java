package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_CONTEXT_PLATFORM;
import static dev.ferrocl.internal.Constants.CL_DEVICE_PARTITION_BY_NAMES_EXT;
import static dev.ferrocl.internal.Constants.CL_DEVICE_PARTITION_BY_NAMES_INTEL;
import static dev.ferrocl.internal.Constants.CL_MEM_DEVICE_HANDLE_LIST_KHR;
import static dev.ferrocl.internal.Constants.CL_QUEUE_PROPERTIES;
import static dev.ferrocl.internal.Constants.CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR;
import static dev.ferrocl.internal.Constants.CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR;

import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Zero-terminated property lists. */
public final class PropertyLists {
    /** Zeros after the copy. However a driver reads the list, it ends inside memory of ours. */
    private static final int PADDING = 4;

    private PropertyLists() {}

    /** Copies a list of names and values, and pins the platforms and devices in it. */
    public static long pairs(Call call, @Nullable LongBuffer properties, String parameter) {
        if (properties == null) {
            return 0;
        }
        long[] list = read(properties);
        int at = 0;
        while (at < list.length && list[at] != 0) {
            long name = list[at++];
            boolean devices = name == CL_MEM_DEVICE_HANDLE_LIST_KHR || name == CL_SEMAPHORE_DEVICE_HANDLE_LIST_KHR;
            if (devices || name == CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR) {
                // These take a list with a terminator of its own.
                for (; at < list.length && list[at] != 0; at++) {
                    if (devices) {
                        call.pinAt(Kind.DEVICE, list[at], parameter);
                    }
                }
            } else if (name == CL_CONTEXT_PLATFORM && at < list.length) {
                call.pinAt(Kind.PLATFORM, list[at], parameter);
            } else if (name == CL_QUEUE_PROPERTIES && at < list.length) {
                list[at] = Values.queueProperties(call, Values.bitField(list[at]));
            }
            at++;
        }
        return copy(call, list, at < list.length, parameter);
    }

    /** Copies a list whose shape depends on its first element: a device partition. */
    public static long terminated(Call call, @Nullable LongBuffer properties, String parameter) {
        if (properties == null) {
            return 0;
        }
        long[] list = read(properties);
        boolean byNames = list.length > 0
                && (list[0] == CL_DEVICE_PARTITION_BY_NAMES_EXT || list[0] == CL_DEVICE_PARTITION_BY_NAMES_INTEL);
        if (byNames && Arrays.stream(list).noneMatch(it -> it == -1)) {
            throw call.invalid(parameter, "must end its list of names with -1");
        }
        return copy(call, list, Arrays.stream(list).anyMatch(it -> it == 0), parameter);
    }

    private static long[] read(LongBuffer properties) {
        long[] list = new long[properties.remaining()];
        properties.get(properties.position(), list);
        return list;
    }

    private static long copy(Call call, long[] list, boolean terminated, String parameter) {
        if (!terminated) {
            throw call.invalid(parameter, "must end with 0, but its " + list.length + " remaining elements do not");
        }
        long[] padded = Arrays.copyOf(list, list.length + PADDING);
        return Values.copy(call, LongBuffer.wrap(padded), padded.length, parameter);
    }
}
