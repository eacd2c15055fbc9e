package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.errcode;
import static dev.ferrocl.api.Data.intsOf;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.junit.jupiter.api.Test;

/** Views of mapped buffers, and how they end. */
class MappingTest extends OnRealDriver {
    private ByteBuffer map(CLMem buffer, long offsetBytes, long sizeBytes) {
        IntBuffer error = errcode();
        ByteBuffer view = clEnqueueMapBuffer(
                queue, buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, offsetBytes, sizeBytes, null, null, error);
        ok(error.get(0));
        return view;
    }

    @Test
    void aViewCoversTheRangeUntilItIsUnmapped() {
        CLMem buffer = rig.bufferOf(1, 2, 3, 4);
        ByteBuffer view = map(buffer, 4, 8);
        assertEquals(8, view.capacity());
        assertEquals(2, view.getInt());
        view.putInt(30);
        assertEquals(
                CL_COMMAND_UNMAP_MEM_OBJECT, await(out -> clEnqueueUnmapMemObject(queue, buffer, view, null, out)));
        assertArrayEquals(new int[] {1, 2, 30, 4}, rig.read(buffer));
        assertThrows(IndexOutOfBoundsException.class, () -> view.clear().get(0));
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueUnmapMemObject(queue, buffer, view, null, null),
                "already");
    }

    @Test
    void aMappingThatDoesNotBlockIsReadyWithItsEvent() {
        CLMem buffer = rig.bufferOf(1, 2);
        PointerBuffer out = new PointerBuffer(1);
        ByteBuffer view = clEnqueueMapBuffer(queue, buffer, CL_FALSE, CL_MAP_READ, 0, 8, null, out, null);
        ok(clWaitForEvents(out));
        assertArrayEquals(new int[] {1, 2}, intsOf(view));
        ok(clEnqueueUnmapMemObject(queue, buffer, view.slice(4, 4), null, null));
        assertEquals(0, view.capacity());
    }

    @Test
    void twoMappingsOfOneRangeEndSeparately() {
        CLMem buffer = rig.bufferOf(1, 2);
        ByteBuffer first = clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_READ, 0, 8, null, null, null);
        ByteBuffer second = clEnqueueMapBuffer(queue, buffer, CL_TRUE, CL_MAP_READ, 0, 8, null, null, null);
        ok(clEnqueueUnmapMemObject(queue, buffer, first, null, null));
        ok(clFinish(queue));
        assertEquals(2, second.getInt(4));
        ok(clEnqueueUnmapMemObject(queue, buffer, second, null, null));
    }

    @Test
    void onlyAMappingOfTheSameObjectCanBeUnmapped() {
        CLMem buffer = rig.bufferOf(1);
        ByteBuffer view = map(buffer, 0, 4);
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueUnmapMemObject(queue, rig.bufferOf(2), view, null, null),
                "mapped_ptr");
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueUnmapMemObject(queue, buffer, bytes(1), null, null),
                "mapped_ptr");
        assertEquals(1, view.getInt(0));
        ok(clEnqueueUnmapMemObject(queue, buffer, view, null, null));
    }

    @Test
    void aViewOutlivesItsReleasedContext() {
        ByteBuffer view;
        try (Rig own = new Rig(device)) {
            view = clEnqueueMapBuffer(
                    own.queue, own.buffer(1 << 22), CL_TRUE, CL_MAP_WRITE, 0, 1 << 22, null, null, null);
        }
        assertEquals(7, view.putInt(1 << 21, 7).getInt(1 << 21));
    }

    @Test
    void aRangeOutsideTheBufferGivesNoView() {
        IntBuffer error = errcode();
        assertNull(clEnqueueMapBuffer(queue, rig.buffer(16), CL_TRUE, CL_MAP_READ, 8, 16, null, null, error));
        assertEquals(CL_INVALID_VALUE, error.get(0));
    }
}
