package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;
import static dev.ferrocl.internal.Constants.CL_TRUE;

import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLObject;
import java.nio.ByteBuffer;
import java.util.Objects;

/** Maps regions too large for a {@code ByteBuffer}, for the segments artifact. */
public final class WideMapping {
    private WideMapping() {}

    /**
     * Maps a region and waits for it. The result views only the region's start, but stands for all of it: it is what
     * {@code clEnqueueUnmapMemObject} takes, and the region stays valid until then for as long as it is reachable.
     */
    public static ByteBuffer map(
            String name, CLCommandQueue queue, CLMem buffer, long flags, long offsetBytes, long sizeBytes) {
        try (Command call = new Command(name)) {
            Resource pinnedQueue = pin(call, Kind.QUEUE, queue, "queue");
            Resource mem = pin(call, Kind.MEM, buffer, "buffer");
            long function = call.function(Entries.clEnqueueMapBuffer);
            call.findQueue();
            long errcode = call.slot();
            int blocking = call.blocking(CL_TRUE);
            call.maps(mem);
            long event = call.eventSlot(null, "event");
            long address = 0;
            int status = call.admit();
            if (status == CL_SUCCESS) {
                address = Native.clEnqueueMapBuffer(
                        function,
                        pinnedQueue.address,
                        mem.address,
                        blocking,
                        flags,
                        offsetBytes,
                        sizeBytes,
                        0,
                        0,
                        event,
                        errcode);
                status = call.intAt(errcode);
            }
            Errors.check(name, call.enqueued(status));
            long viewBytes = Math.min(sizeBytes, Integer.MAX_VALUE);
            return Objects.requireNonNull(Mappings.map(call, CL_SUCCESS, mem, address, viewBytes, "count"));
        }
    }

    private static Resource pin(Call call, Kind kind, CLObject handle, String parameter) {
        Resource pinned = call.pinAt(kind, handle.getPointer(), parameter);
        // Still valid now, so its address has not gone to another object.
        handle.checkValid();
        return pinned;
    }
}
