package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.errcode;
import static dev.ferrocl.api.Data.intsOf;
import static dev.ferrocl.api.Data.longs;
import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.CL20.*;
import static dev.ferrocl.opencl.INTELUnifiedSharedMemory.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLPointer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Intel's unified shared memory. */
class UnifiedMemoryTest extends OnRealDriver {
    @BeforeEach
    void needUnifiedMemory() {
        needExtension("cl_intel_unified_shared_memory");
    }

    private ByteBuffer info(CLPointer memory, int name) {
        return query((value, size) -> clGetMemAllocInfoINTEL(context, memory, name, value, size));
    }

    @ParameterizedTest
    @ValueSource(ints = {CL_MEM_TYPE_HOST_INTEL, CL_MEM_TYPE_DEVICE_INTEL, CL_MEM_TYPE_SHARED_INTEL})
    void commandsAndKernelsUseEachKind(int kind) {
        IntBuffer error = errcode();
        CLPointer memory = switch (kind) {
            case CL_MEM_TYPE_HOST_INTEL -> clHostMemAllocINTEL(context, null, 16, 0, error);
            case CL_MEM_TYPE_DEVICE_INTEL -> clDeviceMemAllocINTEL(context, device, longs(0), 16, 0, error);
            default -> clSharedMemAllocINTEL(context, device, null, 16, 64, error);
        };
        ok(error.get(0));
        assertEquals(kind, info(memory, CL_MEM_ALLOC_TYPE_INTEL).getInt());
        assertEquals(
                memory.getPointer(),
                info(memory.plus(4), CL_MEM_ALLOC_BASE_PTR_INTEL).getLong());

        ok(clEnqueueMemFillINTEL(queue, memory, bytes(1, 2), 16, null, null));
        CLKernel add = kernel("add").setArg(1, 10);
        ok(clSetKernelArgMemPointerINTEL(add, 0, memory.plus(8)));
        launch(add, 2);
        ByteBuffer host = bytes(0, 0, 0, 0);
        ok(clEnqueueMemcpyINTEL(queue, CL_TRUE, CLPointer.of(host), memory, 16, null, null));
        assertArrayEquals(new int[] {1, 2, 11, 12}, intsOf(host));
        if (kind == CL_MEM_TYPE_DEVICE_INTEL) {
            refused(IllegalArgumentException.class, memory::asByteBuffer, "device memory");
        } else {
            assertEquals(host, memory.asByteBuffer());
        }
        ok(clMemFreeINTEL(context, memory));
        refused(IllegalStateException.class, () -> launch(add, 2), "freed");
    }

    private CLPointer shared() {
        CLPointer memory = clSharedMemAllocINTEL(context, device, null, 8, 0, null);
        memory.asByteBuffer().putInt(1).putInt(2);
        return memory;
    }

    @Test
    void setsBytes() {
        skipDriverBug("PoCL 7", "lacks clEnqueueMemsetINTEL");
        CLPointer memory = shared();
        await(out -> clEnqueueMemsetINTEL(queue, memory.plus(4), 3, 4, null, out));
        assertEquals(bytes(1, 0x03030303), memory.asByteBuffer());
        refused(IllegalArgumentException.class, () -> clEnqueueMemsetINTEL(queue, memory, 0, 9, null, null), "dst_ptr");
    }

    @Test
    void migrationKeepsTheContents() {
        CLPointer memory = shared();
        await(out -> clEnqueueMigrateMemINTEL(queue, memory, 8, CL_MIGRATE_MEM_OBJECT_HOST, null, out));
        assertEquals(bytes(1, 2), memory.asByteBuffer());
    }

    @Test
    void adviceKeepsTheContents() {
        CLPointer memory = shared();
        // The extension defines no advice, so a driver may decline any value.
        int status = clEnqueueMemAdviseINTEL(queue, memory, 8, 0, null, null);
        assertTrue(status == CL_SUCCESS || status == CL_INVALID_VALUE, "status " + status);
        refused(IllegalArgumentException.class, () -> clEnqueueMemAdviseINTEL(queue, memory, 9, 0, null, null), "ptr");
        ok(clFinish(queue));
        assertEquals(bytes(1, 2), memory.asByteBuffer());
    }

    @Test
    void aBlockingFreeWaitsForCommands() {
        CLPointer memory = shared();
        IntBuffer host = ints(0, 0);
        ok(clEnqueueMemcpyINTEL(queue, CL_FALSE, CLPointer.of(host), memory, 8, null, null));
        ok(clMemBlockingFreeINTEL(context, memory));
        assertEquals(ints(1, 2), host);
        assertFalse(memory.isValid());
    }

    @Test
    void theOtherFamilysFreeIsRefused() {
        needFeature(CL_DEVICE_SVM_CAPABILITIES);
        refused(IllegalArgumentException.class, () -> clSVMFree(context, shared()), "another extension");
    }
}
