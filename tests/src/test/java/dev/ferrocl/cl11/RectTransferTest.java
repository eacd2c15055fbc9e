package dev.ferrocl.cl11;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RectTransferTest {
    private static final int TRIES = 300;
    private static final int GUARD_BYTES = 8;

    @AutoClose
    private final Rig rig = new Rig();

    private final Random random = new Random(21);

    private static PointerBuffer origin(Box box) {
        // Not at index 0: origins count from the position.
        return PointerBuffer.of(-1, box.x(), box.y(), box.z()).position(1);
    }

    private static PointerBuffer region(Box box) {
        return PointerBuffer.of(box.width(), box.height(), box.depth());
    }

    private Box anySide() {
        return Box.random(random, 1 + random.nextInt(20), 1 + random.nextInt(5), 1 + random.nextInt(4));
    }

    private Box otherSide(Box box) {
        return Box.random(random, box.width(), box.height(), box.depth());
    }

    private byte[] noise(int length) {
        byte[] bytes = new byte[length];
        random.nextBytes(bytes);
        return bytes;
    }

    /** Some drivers want room for whole slices on their own side. */
    private byte[] deviceNoise(Box box) {
        return noise(2 * box.end() + 512);
    }

    private static ByteBuffer direct(byte[] bytes) {
        return BufferUtils.createByteBuffer(bytes.length).put(0, bytes);
    }

    private CLMem upload(byte[] bytes) {
        return clCreateBuffer(rig.context, CL_MEM_COPY_HOST_PTR, direct(bytes), null);
    }

    private ByteBuffer download(CLMem buffer) {
        ByteBuffer bytes = BufferUtils.createByteBuffer(buffer.getInfoInt(CL_MEM_SIZE));
        ok(clEnqueueReadBuffer(rig.queue, buffer, CL_TRUE, 0, bytes, null, null));
        ok(clReleaseMemObject(buffer));
        return bytes;
    }

    private int read(CLMem buffer, Box device, Box host, Buffer target) {
        return clEnqueueReadBufferRect(
                rig.queue,
                buffer,
                CL_TRUE,
                origin(device),
                origin(host),
                region(host),
                device.rowPitch(),
                device.slicePitch(),
                host.rowPitch(),
                host.slicePitch(),
                target,
                null,
                null);
    }

    private int write(CLMem buffer, Box device, Box host, Buffer source) {
        return clEnqueueWriteBufferRect(
                rig.queue,
                buffer,
                CL_FALSE,
                origin(device),
                origin(host),
                region(host),
                device.rowPitch(),
                device.slicePitch(),
                host.rowPitch(),
                host.slicePitch(),
                source,
                null,
                null);
    }

    @Test
    void readsAsPlainJavaCopiesAndTouchesNothingElse() {
        for (int i = 0; i < TRIES; i++) {
            Box device = anySide();
            Box host = otherSide(device);
            byte[] source = deviceNoise(device);
            byte[] expected = noise(host.end());
            ByteBuffer guarded = direct(new byte[host.end() + 2 * GUARD_BYTES]).put(GUARD_BYTES, expected);
            ByteBuffer target = guarded.duplicate().position(GUARD_BYTES).limit(GUARD_BYTES + host.end());
            CLMem buffer = upload(source);

            refused(
                    IllegalArgumentException.class,
                    () -> read(buffer, device, host, target.slice().limit(host.end() - 1)),
                    "clEnqueueReadBufferRect: ptr needs " + host.end() + " bytes");
            ok(read(buffer, device, host, target));
            Box.copy(source, device, expected, host);
            assertEquals(
                    ByteBuffer.allocate(guarded.capacity()).put(GUARD_BYTES, expected),
                    guarded,
                    device + " to " + host);
            assertEquals(GUARD_BYTES, target.position());
            ok(clReleaseMemObject(buffer));
        }
    }

    @Test
    void writesAsPlainJavaCopies() {
        for (int i = 0; i < TRIES; i++) {
            Box device = anySide();
            Box host = otherSide(device);
            byte[] source = noise(host.end());
            byte[] expected = deviceNoise(device);
            CLMem buffer = upload(expected);

            refused(
                    IllegalArgumentException.class,
                    () -> write(buffer, device, host, direct(source).position(1)),
                    "clEnqueueWriteBufferRect: ptr");
            ok(write(buffer, device, host, direct(source).asReadOnlyBuffer()));
            Box.copy(source, host, expected, device);
            assertEquals(ByteBuffer.wrap(expected), download(buffer), host + " to " + device);
        }
    }

    @Test
    void copiesAsPlainJavaCopies() {
        for (int i = 0; i < TRIES; i++) {
            Box from = anySide();
            Box to = otherSide(from);
            byte[] source = deviceNoise(from);
            byte[] expected = deviceNoise(to);
            CLMem sourceBuffer = upload(source);
            CLMem target = upload(expected);

            ok(clEnqueueCopyBufferRect(
                    rig.queue,
                    sourceBuffer,
                    target,
                    origin(from),
                    origin(to),
                    region(to),
                    from.rowPitch(),
                    from.slicePitch(),
                    to.rowPitch(),
                    to.slicePitch(),
                    null,
                    null));
            Box.copy(source, from, expected, to);
            assertEquals(ByteBuffer.wrap(expected), download(target), from + " to " + to);
            ok(clReleaseMemObject(sourceBuffer));
        }
    }

    @Test
    void everyTypedOverloadCountsBytesFromItsPosition() {
        byte[] data = noise(72);
        ByteBuffer in = direct(data);
        CLMem buffer = rig.buffer(64);
        PointerBuffer zero = PointerBuffer.of(0, 0, 0);
        PointerBuffer size = PointerBuffer.of(16, 4, 1);
        var queue = rig.queue;
        List<Consumer<ByteBuffer>> roundTrips = List.of(
                out -> {
                    ok(clEnqueueWriteBufferRect(
                            queue,
                            buffer,
                            0,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            in.duplicate().position(8),
                            null,
                            null));
                    ok(clEnqueueReadBufferRect(
                            queue,
                            buffer,
                            1,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            out.duplicate().position(8),
                            null,
                            null));
                },
                out -> {
                    ok(clEnqueueWriteBufferRect(
                            queue,
                            buffer,
                            0,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            in.asShortBuffer().position(4),
                            null,
                            null));
                    ok(clEnqueueReadBufferRect(
                            queue,
                            buffer,
                            1,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            out.asShortBuffer().position(4),
                            null,
                            null));
                },
                out -> {
                    ok(clEnqueueWriteBufferRect(
                            queue,
                            buffer,
                            0,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            in.asIntBuffer().position(2),
                            null,
                            null));
                    ok(clEnqueueReadBufferRect(
                            queue,
                            buffer,
                            1,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            out.asIntBuffer().position(2),
                            null,
                            null));
                },
                out -> {
                    ok(clEnqueueWriteBufferRect(
                            queue,
                            buffer,
                            0,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            in.asFloatBuffer().position(2),
                            null,
                            null));
                    ok(clEnqueueReadBufferRect(
                            queue,
                            buffer,
                            1,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            out.asFloatBuffer().position(2),
                            null,
                            null));
                },
                out -> {
                    ok(clEnqueueWriteBufferRect(
                            queue,
                            buffer,
                            0,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            in.asLongBuffer().position(1),
                            null,
                            null));
                    ok(clEnqueueReadBufferRect(
                            queue,
                            buffer,
                            1,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            out.asLongBuffer().position(1),
                            null,
                            null));
                },
                out -> {
                    ok(clEnqueueWriteBufferRect(
                            queue,
                            buffer,
                            0,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            in.asDoubleBuffer().position(1),
                            null,
                            null));
                    ok(clEnqueueReadBufferRect(
                            queue,
                            buffer,
                            1,
                            zero,
                            zero,
                            size,
                            0,
                            0,
                            0,
                            0,
                            out.asDoubleBuffer().position(1),
                            null,
                            null));
                });
        for (Consumer<ByteBuffer> roundTrip : roundTrips) {
            in.put(0, noise(72));
            ByteBuffer out = BufferUtils.createByteBuffer(72);
            roundTrip.accept(out);
            assertEquals(in.slice(8, 64), out.slice(8, 64));
            assertEquals(0, out.getLong(0));
        }
    }

    @Test
    void unusableHostMemoryIsRefused() {
        CLMem buffer = rig.buffer(64);
        Box box = new Box(0, 0, 0, 16, 4, 1, 0, 0);
        Class<IllegalArgumentException> bad = IllegalArgumentException.class;
        refused(bad, () -> read(buffer, box, box, ByteBuffer.allocate(64)), "ptr", "heap");
        refused(bad, () -> read(buffer, box, box, direct(new byte[64]).asReadOnlyBuffer()), "ptr is read-only");
        refused(bad, () -> read(buffer, box, box, ByteBuffer.allocateDirect(64).asFloatBuffer()), "ptr is BIG_ENDIAN");
        refused(bad, () -> read(buffer, box, box, BufferUtils.createFloatBuffer(15)), "needs 64 bytes, but has 60");
        refused(
                bad,
                () -> read(buffer, box, new Box(-16, 0, 0, 16, 1, 1, 0, 0), direct(new byte[64])),
                "host_offset[0]",
                "-16");
        refused(
                bad,
                () -> read(buffer, box, new Box(0, 0, 0, 65536, 65536, 1, 0, 0), direct(new byte[64])),
                "needs 4294967296 bytes");
    }

    @Test
    void aRectPastTheDeviceBufferIsAnErrorCode() {
        Box box = new Box(0, 0, 0, 16, 4, 1, 0, 0);
        assertEquals(CL_INVALID_VALUE, read(rig.buffer(63), box, box, direct(new byte[64])));
    }
}
