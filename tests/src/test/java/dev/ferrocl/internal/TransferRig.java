package dev.ferrocl.internal;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.testing.Rig.ok;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLObject;
import dev.ferrocl.testing.Rig;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Random;

/** A rig whose transfers take one route from a few hundred bytes up, so that small tests reach every case. */
final class TransferRig implements AutoCloseable {
    static final int CHUNK_BYTES = 1024;
    static final int LANE_BYTES = 4 * CHUNK_BYTES;

    enum Route {
        DEFAULT(TransferTuning.MEASURED),
        PLAIN(tuning(Long.MAX_VALUE, Long.MAX_VALUE, false)),
        MAPPED(tuning(256, Long.MAX_VALUE, false)),
        STAGED(tuning(Long.MAX_VALUE, 256, true));

        @SuppressWarnings("ImmutableEnumChecker") // a record of primitives
        private final TransferTuning tuning;

        Route(TransferTuning tuning) {
            this.tuning = tuning;
        }

        private static TransferTuning tuning(long mappedFrom, long stagedFrom, boolean discrete) {
            return new TransferTuning(
                    mappedFrom,
                    stagedFrom,
                    stagedFrom,
                    stagedFrom,
                    0,
                    2 * LANE_BYTES,
                    4,
                    128,
                    CHUNK_BYTES,
                    LANE_BYTES,
                    3,
                    512,
                    3,
                    discrete);
        }
    }

    final Rig rig;
    final Resource queue;

    TransferRig(Route route) {
        this(route, Rig.defaultDevice());
    }

    TransferRig(Route route, CLDevice device) {
        take(route);
        rig = new Rig(device);
        queue = state(rig.queue);
    }

    void take(Route route) {
        TransferTuning.current = route.tuning;
    }

    static Resource state(CLObject object) {
        try {
            var field = CLObject.class.getDeclaredField("state");
            field.setAccessible(true);
            return (Resource) field.get(object);
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("CLObject has changed", e);
        }
    }

    static byte[] noise(int sizeBytes, long seed) {
        byte[] bytes = new byte[sizeBytes];
        new Random(seed).nextBytes(bytes);
        return bytes;
    }

    static ByteBuffer direct(byte[] bytes) {
        return BufferUtils.createByteBuffer(bytes.length).put(0, bytes);
    }

    static byte[] bytes(ByteBuffer buffer) {
        byte[] bytes = new byte[buffer.limit()];
        buffer.get(0, bytes);
        return bytes;
    }

    static LongBuffer after(CLEvent event) {
        return LongBuffer.wrap(new long[] {event.getPointer()});
    }

    private static Resource[] events(LongBuffer waitList) {
        return waitList == null ? null : new Resource[] {Registry.find(Kind.EVENT, waitList.get(0), null)};
    }

    static HostPart packed(Object host, long offsetBytes) {
        return new HostPart(host, offsetBytes, Pitches.PACKED);
    }

    static void writeRun(
            Resource queue,
            Resource mem,
            long at,
            Object host,
            long hostAt,
            long size,
            LongBuffer waitList,
            LongBuffer event) {
        Transfers.write(queue, DeviceRange.ofBuffer(mem, at, size), packed(host, hostAt), events(waitList), event);
    }

    static void readRun(
            Resource queue, Resource mem, long at, Object host, long hostAt, long size, LongBuffer waitList) {
        Transfers.read(queue, DeviceRange.ofBuffer(mem, at, size), packed(host, hostAt), events(waitList));
    }

    static Runnable readRunLater(
            Resource queue,
            Resource mem,
            long at,
            Object host,
            long hostAt,
            long size,
            LongBuffer waitList,
            LongBuffer event) {
        return Transfers.readLater(
                queue, DeviceRange.ofBuffer(mem, at, size), packed(host, hostAt), events(waitList), event);
    }

    CLMem bufferOf(byte[] bytes) {
        CLMem buffer = clCreateBuffer(rig.context, CL_MEM_COPY_HOST_PTR, direct(bytes), null);
        buffer.checkValid();
        return buffer;
    }

    /** Read by the plain binding, which shares no code with the routes. */
    byte[] contents(CLMem buffer) {
        ByteBuffer host = BufferUtils.createByteBuffer(buffer.getInfoInt(CL_MEM_SIZE));
        ok(clEnqueueReadBuffer(rig.queue, buffer, CL_TRUE, 0, host, null, null));
        return bytes(host);
    }

    /** Returns the write's event. */
    LongBuffer write(CLMem buffer, Object host, long sizeBytes, LongBuffer waitList) {
        LongBuffer event = LongBuffer.allocate(1);
        writeRun(queue, state(buffer), 0, host, 0, sizeBytes, waitList, event);
        return event;
    }

    void read(CLMem buffer, Object host, long sizeBytes, LongBuffer waitList) {
        readRun(queue, state(buffer), 0, host, 0, sizeBytes, waitList);
    }

    /** Waits for an event, releases it, and returns its status. */
    int outcome(LongBuffer event) {
        EventState state = (EventState) queue.context().find(Kind.EVENT, event.get(0));
        clWaitForEvents(BufferUtils.createPointerBuffer(1).put(0, state.address));
        int status = state.status();
        state.close();
        return status;
    }

    @Override
    public void close() {
        rig.close();
        TransferTuning.current = TransferTuning.MEASURED;
    }
}
