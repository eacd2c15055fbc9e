package dev.ferrocl.cl11;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Expect.*;
import static dev.ferrocl.testing.Rig.*;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLBufferRegion;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.CountDownLatch;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SubBufferTest {
    @AutoClose
    private final Rig rig = new Rig();

    private final int alignmentBytes = rig.device.getInfoInt(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
    private final IntBuffer error = ints(1);

    private CLMem part(CLMem parent, long originBytes, long sizeBytes) {
        return parent.createSubBuffer(
                0, CL_BUFFER_CREATE_TYPE_REGION, new CLBufferRegion(originBytes, sizeBytes), error);
    }

    @Test
    void aKernelWritesThroughItToTheParent() {
        int[] expected = new int[alignmentBytes];
        CLMem parent = rig.bufferOf(expected);
        CLMem part = part(parent, alignmentBytes, 12);
        CLKernel kernel =
                rig.kernel("kernel void count(global int* x) { x[get_global_id(0)] = 7 + get_global_id(0); }");
        ok(clEnqueueNDRangeKernel(rig.queue, kernel.setArg(0, part), 1, null, PointerBuffer.of(3), null, null, null));
        ok(clFinish(rig.queue));

        System.arraycopy(new int[] {7, 8, 9}, 0, expected, alignmentBytes / 4, 3);
        assertArrayEquals(expected, rig.read(parent));
        assertEquals(parent.getPointer(), part.getInfoSize(CL_MEM_ASSOCIATED_MEMOBJECT));
        assertSame(part, rig.context.getCLMem(part.getPointer()));
    }

    @Test
    void theRegionIsReadFromTheBuffersPosition() {
        ByteBuffer region = BufferUtils.createByteBuffer(24)
                .putLong(8, alignmentBytes)
                .putLong(16, 20)
                .position(8);
        CLMem part = clCreateSubBuffer(rig.buffer(4L * alignmentBytes), 0, CL_BUFFER_CREATE_TYPE_REGION, region, error);
        ok(error.get(0));
        assertEquals(alignmentBytes, part.getInfoSize(CL_MEM_OFFSET));
        assertEquals(20, part.getInfoSize(CL_MEM_SIZE));
        assertEquals(8, region.position());
    }

    @Test
    void regionsAre64BitsWide() {
        long originBytes = 1L << 31;
        assumeTrue(
                rig.device.getInfoLong(CL_DEVICE_MAX_MEM_ALLOC_SIZE) > originBytes + 4096,
                "the device has no buffers past 2 GiB");
        assertEquals(
                originBytes,
                part(rig.buffer(originBytes + 4096), originBytes, 64).getInfoSize(CL_MEM_OFFSET));
    }

    @Test
    void anOriginPast32BitsIsNotTruncated() {
        assertFalse(part(rig.buffer(4096), 1L << 32, 64).isValid());
        assertEquals(CL_INVALID_VALUE, error.get(0));
    }

    @Test
    void theParentLivesAsLongAsItsParts() {
        int[] values = IntStream.range(0, alignmentBytes).toArray();
        CLMem parent = rig.bufferOf(values);
        CLMem part = part(parent, alignmentBytes, 8);
        List<String> destroyed = new CopyOnWriteArrayList<>();
        ok(clSetMemObjectDestructorCallback(parent, address -> destroyed.add("parent")));
        ok(clSetMemObjectDestructorCallback(part, address -> destroyed.add("part")));

        ok(clReleaseMemObject(parent));
        assertArrayEquals(new int[] {alignmentBytes / 4, alignmentBytes / 4 + 1}, rig.read(part));
        assertEquals(List.of(), destroyed);

        ok(clReleaseMemObject(part));
        eventually("both are destroyed", () -> destroyed.size() == 2);
        assertEquals(List.of("part", "parent"), destroyed);
    }

    @ParameterizedTest
    @CsvSource({"1,2, 2,1", "2,1, 1,2", "1,1, 1,2", "1,2, 1,1", "1,2, 2,2", "1,2, 1,2"})
    void overlappingPartsMayBeReleasedInEitherOrder(
            long firstOrigin, long firstSize, long secondOrigin, long secondSize) {
        for (boolean olderFirst : new boolean[] {true, false}) {
            CLMem parent = rig.bufferOf(new int[alignmentBytes]);
            CountDownLatch destroyed = new CountDownLatch(1);
            ok(clSetMemObjectDestructorCallback(parent, address -> destroyed.countDown()));
            CLMem first = part(parent, firstOrigin * alignmentBytes, firstSize * alignmentBytes);
            ok(clEnqueueWriteBuffer(rig.queue, first, CL_TRUE, 0, ints(7), null, null));
            assertEquals(7, rig.read(parent)[(int) firstOrigin * alignmentBytes / 4]);
            CLMem second = part(parent, secondOrigin * alignmentBytes, secondSize * alignmentBytes);
            assertEquals(firstOrigin == secondOrigin ? 7 : 0, rig.read(second)[0]);
            ok(clReleaseMemObject(parent));
            ok(clReleaseMemObject(olderFirst ? first : second));
            ok(clReleaseMemObject(olderFirst ? second : first));
            eventually("the parent is destroyed", () -> destroyed.getCount() == 0);
        }
    }

    @Test
    void aFailedCreateSaysWhyWhenItIsUsed() {
        CLMem outside = part(rig.buffer(64), 0, 65);
        refused(
                IllegalStateException.class,
                () -> clReleaseMemObject(outside),
                "clReleaseMemObject",
                "clCreateSubBuffer",
                "CL_INVALID_VALUE");
    }

    @Test
    void aBadRegionIsRefused() {
        CLMem parent = rig.buffer(64);
        refused(
                IllegalArgumentException.class,
                () -> part(parent, -alignmentBytes, 8),
                "clCreateSubBuffer",
                "buffer_create_info.origin");
        refused(
                IllegalArgumentException.class,
                () -> clCreateSubBuffer(
                        parent, 0, CL_BUFFER_CREATE_TYPE_REGION, BufferUtils.createByteBuffer(15), null),
                "buffer_create_info needs 16 bytes, but has 15");
    }
}
