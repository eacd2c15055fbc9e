package dev.ferrocl.opencl;

import dev.ferrocl.internal.Allocation;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.HostMemory;
import dev.ferrocl.internal.Library;
import dev.ferrocl.internal.Location;
import dev.ferrocl.internal.Views;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/**
 * A place in memory, for the shared memory functions. One that an allocating function returned, or that was made from a
 * direct buffer, knows its bounds, and every call checks them.
 */
public final class CLPointer implements PointerWrapper {
    final Location location;

    private CLPointer(Location location) {
        this.location = location;
    }

    static @Nullable CLPointer of(@Nullable Location location) {
        return location == null ? null : new CLPointer(location);
    }

    /** The host memory between a direct buffer's present position and limit. */
    public static CLPointer of(Buffer host) {
        Call call = new Call("CLPointer.of");
        Library.open();
        HostMemory.forCall(call, call.required(host, "host"), 0, false, "host");
        return new CLPointer(new Location(null, host.slice(), 0));
    }

    /** An address that other code gave. Nothing about it can be checked. */
    public static CLPointer raw(long address) {
        return new CLPointer(new Location(null, null, address));
    }

    /** The place so many bytes further on, at most the end. */
    public CLPointer plus(long offsetBytes) {
        checkRange(new Call("CLPointer.plus"), offsetBytes, "offsetBytes");
        return new CLPointer(
                new Location(location.allocation(), location.host(), location.offsetBytes() + offsetBytes));
    }

    /** The bytes from here to the end, or {@link Long#MAX_VALUE} for a raw address. */
    public long remainingBytes() {
        return location.remainingBytes();
    }

    /** Whether its allocation has not been freed. */
    public boolean isValid() {
        Allocation allocation = location.allocation();
        return allocation == null || allocation.isOpen();
    }

    /** A view from here to the end of the allocation. */
    public ByteBuffer asByteBuffer() {
        return asByteBuffer(remainingBytes());
    }

    /**
     * A view of part of the allocation, in native byte order. Freeing empties it, but not buffers derived from it.
     * Coarse-grained memory must be mapped while it is touched.
     */
    public ByteBuffer asByteBuffer(long lengthBytes) {
        Call call = new Call("CLPointer.asByteBuffer");
        Allocation allocation = location.allocation();
        if (allocation == null) {
            throw call.invalid("this pointer", "is not in an allocation");
        }
        checkRange(call, lengthBytes, "lengthBytes");
        Views.checkSize(call, lengthBytes, "lengthBytes");
        return allocation.view(call, location.offsetBytes(), lengthBytes);
    }

    private void checkRange(Call call, long bytes, String parameter) {
        if (call.nonNegative(bytes, parameter) > remainingBytes()) {
            throw call.invalid(parameter, "is " + bytes + ", but only " + remainingBytes() + " bytes remain");
        }
    }

    /** The address, to store in memory that a kernel reads. Throws if the allocation has been freed. */
    @Override
    public long getPointer() {
        if (!isValid()) {
            throw new IllegalStateException(this + " has been freed");
        }
        return location.address();
    }

    @Override
    public String toString() {
        return "CLPointer 0x" + Long.toHexString(location.address());
    }
}
