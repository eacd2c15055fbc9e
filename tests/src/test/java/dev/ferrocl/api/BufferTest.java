package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.intsOf;
import static dev.ferrocl.api.Data.longs;
import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.CL30.*;
import static dev.ferrocl.opencl.EXTBufferDeviceAddress.*;
import static dev.ferrocl.opencl.POCLContentSize.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL30;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLPointer;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;

/** Making, reading, writing, filling and moving buffers. */
class BufferTest extends OnRealDriver {
    /** Has the words 1 to 4 between its position and limit, and -1 around them. */
    private static ByteBuffer window() {
        return bytes(-1, -1, 1, 2, 3, 4, -1, -1).position(8).limit(24);
    }

    private void checkCreated(Overload create, int contentsAt, Function<Object, Object> call) {
        boolean sized = create.parameter(contentsAt) == long.class;
        CLMem buffer = (CLMem) call.apply(sized ? (Object) 16L : window());
        assertEquals(16, buffer.getInfoSize(CL_MEM_SIZE));
        if (!sized) {
            assertArrayEquals(new int[] {1, 2, 3, 4}, rig.read(buffer));
        }
    }

    private static long flagsFor(Object contents) {
        return contents instanceof Buffer ? CL_MEM_COPY_HOST_PTR : CL_MEM_READ_WRITE;
    }

    @Test
    void createsFromEveryBufferType() {
        Overload.each(
                CL10.class,
                "clCreateBuffer",
                create ->
                        checkCreated(create, 2, contents -> create.call(context, flagsFor(contents), contents, null)));
    }

    @Test
    void createsWithProperties() {
        needVersion(3, 0);
        Overload.each(
                CL30.class,
                "clCreateBufferWithProperties",
                create -> checkCreated(
                        create, 3, contents -> create.call(context, longs(0), flagsFor(contents), contents, null)));
    }

    @Test
    void writesFromEveryBufferType() {
        Overload.each(CL10.class, "clEnqueueWriteBuffer", write -> {
            CLMem buffer = rig.bufferOf(9, 9, 9, 9, 9, 9);
            assertEquals(
                    CL_COMMAND_WRITE_BUFFER,
                    await(out -> write.status(queue, buffer, CL_FALSE, 4L, window(), null, out)));
            assertArrayEquals(new int[] {9, 1, 2, 3, 4, 9}, rig.read(buffer));
        });
    }

    @Test
    void readsIntoEveryBufferType() {
        CLMem buffer = rig.bufferOf(5, 6, 7, 8, 9, 10);
        Overload.each(CL10.class, "clEnqueueReadBuffer", read -> {
            ByteBuffer host = window();
            ok(read.status(queue, buffer, CL_TRUE, 4L, host, null, null));
            assertEquals(8, host.position());
            assertArrayEquals(new int[] {-1, -1, 6, 7, 8, 9, -1, -1}, intsOf(host.clear()));
        });
    }

    @Test
    void copiesAndFills() {
        CLMem target = rig.bufferOf(0, 0, 0, 0, 0, 0, 0, 0);
        ok(clEnqueueCopyBuffer(queue, rig.bufferOf(1, 2, 3), target, 8, 4, 4, null, null));
        ByteBuffer pattern = bytes(7, 8);
        whileHeldUp(() -> {
            ok(clEnqueueFillBuffer(queue, target, pattern, 8, 16, null, null));
            pattern.putLong(0, 0);
        });
        assertArrayEquals(new int[] {0, 3, 7, 8, 7, 8, 0, 0}, rig.read(target));
    }

    @Test
    void migrationKeepsTheContents() {
        CLMem first = rig.bufferOf(1);
        CLMem second = rig.bufferOf(2);
        for (long flags : new long[] {0, CL_MIGRATE_MEM_OBJECT_HOST}) {
            assertEquals(
                    CL_COMMAND_MIGRATE_MEM_OBJECTS,
                    await(out -> clEnqueueMigrateMemObjects(queue, PointerBuffer.of(first, second), flags, null, out)));
        }
        assertArrayEquals(new int[] {2}, rig.read(second));
    }

    @Test
    void describesItselfAndCountsReferences() {
        CLMem buffer = clCreateBuffer(context, CL_MEM_READ_ONLY, 24, null);
        assertEquals(CL_MEM_READ_ONLY, buffer.getInfoLong(CL_MEM_FLAGS));
        assertEquals(CL_MEM_OBJECT_BUFFER, buffer.getInfoInt(CL_MEM_TYPE));
        assertSame(buffer, context.getCLMem(buffer.getPointer()));
        assertSame(context, buffer.getParent());
        assertNull(buffer.getInfoHostBuffer());
        ok(clRetainMemObject(buffer));
        assertEquals(
                2,
                query((value, size) -> clGetMemObjectInfo(buffer, CL_MEM_REFERENCE_COUNT, value, size))
                        .getInt());
        ok(clReleaseMemObject(buffer));
        ok(clReleaseMemObject(buffer));
        refused(IllegalStateException.class, () -> clReleaseMemObject(buffer), "memobj", "released");
    }

    @Test
    void givesBackItsHostMemory() {
        ByteBuffer host = window();
        ByteBuffer view =
                clCreateBuffer(context, CL_MEM_USE_HOST_PTR, host, null).getInfoHostBuffer();
        assertEquals(host, view);
        assertEquals(CLPointer.of(host).getPointer(), CLPointer.of(view).getPointer());
    }

    @Test
    void aContentSizeBufferLimitsCopies() {
        needExtension("cl_pocl_content_size");
        CLMem source = rig.bufferOf(1, 2, 3, 4);
        CLMem target = rig.bufferOf(0, 0, 0, 0);
        ok(clSetContentSizeBufferPoCL(source, rig.bufferOf(8, 0)));
        ok(clEnqueueCopyBuffer(queue, source, target, 0, 0, 16, null, null));
        assertArrayEquals(new int[] {1, 2, 0, 0}, rig.read(target));
    }

    @Test
    void aKernelTakesADeviceAddress() {
        needExtension("cl_ext_buffer_device_address");
        CLMem buffer = valid(clCreateBufferWithProperties(
                context,
                longs(CL_MEM_DEVICE_PRIVATE_ADDRESS_EXT, CL_TRUE, 0),
                CL_MEM_COPY_HOST_PTR,
                ints(1, 2, 3),
                null));
        CLKernel add = kernel("add").setArg(1, 10);
        ok(clSetKernelArgDevicePointerEXT(add, 0, buffer.getInfoLong(CL_MEM_DEVICE_ADDRESS_EXT) + 4));
        launch(add, 2);
        assertArrayEquals(new int[] {1, 12, 13}, rig.read(buffer));
    }
}
