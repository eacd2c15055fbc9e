package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.intsOf;
import static dev.ferrocl.api.Data.sizes;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.CL20.*;
import static dev.ferrocl.opencl.CL21.*;
import static dev.ferrocl.opencl.CL30.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLPointer;
import dev.ferrocl.opencl.CLSVMFreeHandler;
import dev.ferrocl.testing.Rig;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Shared virtual memory, and the ways in which it ends. */
class SharedVirtualMemoryTest extends OnRealDriver {
    /** Large enough that the C library unmaps it when it is freed, so that a late use crashes. */
    private static final int LARGE_BYTES = 1 << 26;

    @BeforeEach
    void needSvm() {
        needFeature(CL_DEVICE_SVM_CAPABILITIES);
    }

    private CLPointer allocate(int... values) {
        CLPointer memory = clSVMAlloc(context, CL_MEM_READ_WRITE, 4L * values.length, 0);
        ok(clEnqueueSVMMemcpy(queue, CL_TRUE, memory, CLPointer.of(ints(values)), 4L * values.length, null, null));
        return memory;
    }

    private int[] read(CLPointer memory) {
        ByteBuffer host = BufferUtils.createByteBuffer((int) memory.remainingBytes());
        ok(clEnqueueSVMMemcpy(queue, CL_TRUE, CLPointer.of(host), memory, host.limit(), null, null));
        return intsOf(host);
    }

    @Test
    void allocatesAlignedOrNotAtAll() {
        CLPointer memory = clSVMAlloc(context, CL_MEM_READ_WRITE, 100, 128);
        assertEquals(0, memory.getPointer() % 128);
        assertEquals(100, memory.remainingBytes());
        assertNull(clSVMAlloc(context, CL_MEM_READ_WRITE, 0, 0));
        assertNull(clSVMAlloc(context, CL_MEM_READ_WRITE, 1L << 60, 0));
    }

    @Test
    void fillsCopiesAndMigrates() {
        CLPointer memory = allocate(1, 2, 3, 4);
        assertEquals(
                CL_COMMAND_SVM_MEMFILL,
                await(out -> clEnqueueSVMMemFill(queue, memory.plus(4), bytes(9), 8, null, out)));
        await(out -> clEnqueueSVMMemcpy(queue, CL_FALSE, memory, memory.plus(12), 4, null, out));
        await(out -> clEnqueueSVMMigrateMem(queue, new CLPointer[] {memory}, sizes(16), 0, null, out));
        await(out ->
                clEnqueueSVMMigrateMem(queue, new CLPointer[] {memory}, null, CL_MIGRATE_MEM_OBJECT_HOST, null, out));
        assertArrayEquals(new int[] {4, 9, 9, 4}, read(memory));
    }

    @Test
    void theHostAndAKernelShareAMappedRange() {
        CLPointer memory = allocate(1, 2, 3);
        ok(clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, memory, 12, null, null));
        ByteBuffer view = memory.asByteBuffer();
        view.putInt(8, view.getInt(4) * 10);
        assertEquals(CL_COMMAND_SVM_UNMAP, await(out -> clEnqueueSVMUnmap(queue, memory, null, out)));
        CLKernel add = kernel("add").setArg(1, 100);
        ok(clSetKernelArgSVMPointer(add, 0, memory.plus(4)));
        launch(add, 2);
        assertArrayEquals(new int[] {1, 102, 120}, read(memory));
    }

    @Test
    void aKernelFollowsADeclaredPointer() {
        CLPointer target = allocate(0);
        ByteBuffer address = bytes(0, 0).putLong(0, target.getPointer());
        CLKernel follow = kernel("follow").setArg(0, rig.bufferOf(intsOf(address)));
        ok(clSetKernelExecInfo(follow, CL_KERNEL_EXEC_INFO_SVM_PTRS, address));
        launch(follow, 1);
        assertArrayEquals(new int[] {77}, read(target));
    }

    @Test
    void everyCommandChecksItsRange() {
        CLPointer memory = allocate(1, 2);
        CLPointer larger = allocate(1, 2, 3);
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueSVMMemcpy(queue, CL_TRUE, memory, larger, 12, null, null),
                "dst_ptr",
                "12");
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueSVMMemcpy(queue, CL_TRUE, larger, CLPointer.of(ints(1)), 8, null, null),
                "src_ptr");
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueSVMMemFill(queue, memory.plus(4), bytes(0), 8, null, null),
                "svm_ptr");
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueSVMMap(queue, CL_TRUE, CL_MAP_READ, memory, 9, null, null),
                "svm_ptr");
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueSVMMigrateMem(queue, new CLPointer[] {memory}, sizes(9), 0, null, null),
                "svm_pointers");
        refused(IllegalArgumentException.class, () -> memory.asByteBuffer(9), "lengthBytes");
        refused(IllegalArgumentException.class, () -> clSVMFree(context, memory.plus(4)), "start");
    }

    @Test
    void freedMemoryIsOutOfReach() {
        CLPointer memory = allocate(1);
        ByteBuffer view = memory.asByteBuffer();
        CLKernel add = kernel("add").setArg(1, 1);
        ok(clSetKernelArgSVMPointer(add, 0, memory));
        clSVMFree(context, memory);
        clSVMFree(context, null);
        assertFalse(memory.isValid());
        assertThrows(IndexOutOfBoundsException.class, () -> view.clear().get(0));
        refused(IllegalStateException.class, memory::asByteBuffer, "freed");
        refused(IllegalStateException.class, memory::getPointer, "freed");
        refused(IllegalStateException.class, () -> read(memory), "src_ptr", "freed");
        refused(IllegalStateException.class, () -> launch(add, 1), "freed");
        refused(IllegalStateException.class, () -> clSVMFree(context, memory), "freed");
    }

    @Test
    void aFreeWaitsForCommandsInFlight() {
        CLPointer memory = clSVMAlloc(context, CL_MEM_READ_WRITE, LARGE_BYTES, 0);
        IntBuffer host = ints(0);
        whileHeldUp(() -> {
            ok(clEnqueueSVMMemFill(queue, memory, bytes(5), 4096, null, null));
            ok(clEnqueueSVMMemcpy(queue, CL_FALSE, CLPointer.of(host), memory.plus(2048), 4, null, null));
            clSVMFree(context, memory);
        });
        assertEquals(5, host.get(0));
    }

    @Test
    void anEnqueuedFreeFollowsEarlierCommands() {
        CLPointer[] both = {allocate(1), allocate(2)};
        IntBuffer host = ints(0);
        ok(clEnqueueSVMMemcpy(queue, CL_FALSE, CLPointer.of(host), both[1], 4, null, null));
        assertEquals(CL_COMMAND_SVM_FREE, await(out -> clEnqueueSVMFree(queue, both, null, null, out)));
        assertEquals(2, host.get(0));
        assertFalse(both[0].isValid() || both[1].isValid());
    }

    @Test
    void anEnqueuedFreeLeavesTheFreeingToItsCallback() {
        CLPointer memory = allocate(1);
        List<Object> seen = new CopyOnWriteArrayList<>();
        CLSVMFreeHandler handler = (from, pointers) -> {
            clSVMFree(context, pointers[0]);
            seen.addAll(List.of(from, pointers[0]));
        };
        await(out -> clEnqueueSVMFree(queue, new CLPointer[] {memory}, handler, null, out));
        assertEquals(List.of(queue, memory), seen);
        assertFalse(memory.isValid());
    }

    @Test
    void aReleasedContextEndsItsAllocationsButNotTheirViews() {
        Rig own = new Rig(device);
        CLPointer memory = clSVMAlloc(own.context, CL_MEM_READ_WRITE, LARGE_BYTES, 0);
        ok(clEnqueueSVMMap(own.queue, CL_TRUE, CL_MAP_WRITE, memory, 4096, null, null));
        ByteBuffer view = memory.asByteBuffer(4096);
        refused(IllegalArgumentException.class, () -> clSVMFree(context, memory), "another context");
        own.close();
        assertFalse(memory.isValid());
        assertEquals(7, view.putInt(2048, 7).getInt(2048));
    }

    @Test
    void anUnfreedAllocationDoesNotKeepItsContextAlive() {
        needVersion(3, 0);
        AtomicLong destroyed = new AtomicLong();
        try (Rig own = new Rig(device)) {
            ok(clSetContextDestructorCallback(own.context, destroyed::set));
            // Not a fill, after which NVIDIA's driver never destroys the context.
            CLPointer memory = clSVMAlloc(own.context, CL_MEM_READ_WRITE, 4096, 0);
            ok(clEnqueueSVMMemcpy(own.queue, CL_FALSE, memory, memory.plus(2048), 2048, null, null));
        }
        eventually("the context is destroyed", () -> destroyed.get() != 0);
    }

    @Test
    void aMappingInsideAnAllocationDoesNotHideIt() {
        CLPointer memory = clSVMAlloc(context, CL_MEM_READ_WRITE, LARGE_BYTES, 0);
        ok(clEnqueueSVMMemFill(queue, memory, bytes(6), 8, null, null));
        CLMem mapped = valid(clCreateBuffer(context, CL_MEM_USE_HOST_PTR, memory.asByteBuffer(8), null));
        ByteBuffer view = clEnqueueMapBuffer(queue, mapped, CL_TRUE, CL_MAP_READ, 0, 8, null, null, null);
        ok(clEnqueueUnmapMemObject(queue, mapped, view, null, null));
        ok(clFinish(queue));
        ok(clReleaseMemObject(mapped));

        CLMem buffer = valid(clCreateBuffer(context, CL_MEM_USE_HOST_PTR, memory.asByteBuffer(8), null));
        clSVMFree(context, memory);
        assertArrayEquals(new int[] {6, 6}, rig.read(buffer));
    }

    @Test
    void aBufferOverAnAllocationKeepsItAlive() {
        CLPointer memory = clSVMAlloc(context, CL_MEM_READ_WRITE, LARGE_BYTES, 0);
        ok(clEnqueueSVMMemFill(queue, memory, bytes(6), 8, null, null));
        ok(clFinish(queue));
        CLMem buffer = valid(clCreateBuffer(context, CL_MEM_USE_HOST_PTR, memory.asByteBuffer(8), null));
        clSVMFree(context, memory);
        assertArrayEquals(new int[] {6, 6}, rig.read(buffer));
    }
}
