package dev.ferrocl.internal;

import java.nio.Buffer;
import org.jspecify.annotations.Nullable;

/**
 * A place in a shared allocation, in a host buffer or, with neither, at a raw address.
 *
 * @param offsetBytes from the allocation's start, from the buffer's position, or from 0
 */
public record Location(
        @Nullable Allocation allocation, @Nullable Buffer host, long offsetBytes) {
    public long address() {
        if (host != null) {
            return Bridge.address(host) + ((long) host.position() << HostMemory.shift(host)) + offsetBytes;
        }
        return (allocation == null ? 0 : allocation.address) + offsetBytes;
    }

    /** The bytes from here to the end, or {@link Long#MAX_VALUE} for a raw address. */
    public long remainingBytes() {
        if (allocation == null && host == null) {
            return Long.MAX_VALUE;
        }
        return (allocation != null ? allocation.sizeBytes() : HostMemory.sizeBytes(host)) - offsetBytes;
    }

    public static long forCall(
            Call call, @Nullable Location location, long neededBytes, boolean written, String parameter) {
        if (location == null) {
            return 0;
        }
        if (location.allocation != null) {
            call.pin(location.allocation, parameter);
        }
        if (location.remainingBytes() < neededBytes) {
            throw call.invalid(
                    parameter, "needs " + neededBytes + " bytes, but has " + location.remainingBytes() + " remaining");
        }
        HostMemory.forCall(call, location.host, 0, written, parameter);
        return location.address();
    }

    /** An allocation needs no keeping, since its free waits for every queue. */
    public static long forCommand(
            Command command, @Nullable Location location, long neededBytes, boolean written, String parameter) {
        long address = forCall(command, location, neededBytes, written, parameter);
        if (location != null) {
            HostMemory.forCommand(command, location.host, 0, written, parameter);
        }
        return address;
    }

    /** For a recorded command. {@link Recording} keeps whatever the call has used. */
    public static long forObject(
            Call call, @Nullable Location location, long neededBytes, boolean written, String parameter) {
        return forCall(call, location, neededBytes, written, parameter);
    }
}
