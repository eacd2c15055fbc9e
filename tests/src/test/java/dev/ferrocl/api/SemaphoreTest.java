package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.intsOf;
import static dev.ferrocl.api.Data.longs;
import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.KHRExternalSemaphore.*;
import static dev.ferrocl.opencl.KHRExternalSemaphoreOpaqueFD.*;
import static dev.ferrocl.opencl.KHRExternalSemaphoreSyncFD.*;
import static dev.ferrocl.opencl.KHRSemaphore.*;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLSemaphoreKHR;
import dev.ferrocl.opencl.KHRSemaphore;
import java.nio.ByteBuffer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Semaphores between queues. */
class SemaphoreTest extends OnRealDriver {
    @BeforeEach
    void needSemaphores() {
        needExtension("cl_khr_semaphore");
    }

    private CLSemaphoreKHR binary() {
        return valid(clCreateSemaphoreWithPropertiesKHR(
                context, longs(CL_SEMAPHORE_TYPE_KHR, CL_SEMAPHORE_TYPE_BINARY_KHR, 0), null));
    }

    @Test
    void ordersTwoQueues() {
        CLCommandQueue other = clCreateCommandQueue(context, device, 0, null);
        Overload.each(
                KHRSemaphore.class,
                "clEnqueueSignalSemaphoresKHR",
                signal -> Overload.each(KHRSemaphore.class, "clEnqueueWaitSemaphoresKHR", waitFor -> {
                    CLSemaphoreKHR semaphore = binary();
                    CLMem buffer = rig.bufferOf(1);
                    ok(clEnqueueWriteBuffer(other, buffer, CL_FALSE, 0, ints(2), null, null));
                    ok(signal.status(other, semaphore, null, null, null));
                    ok(clFlush(other));
                    assertEquals(
                            CL_COMMAND_SEMAPHORE_WAIT_KHR,
                            await(out -> waitFor.status(queue, semaphore, null, null, out)));
                    assertArrayEquals(new int[] {2}, rig.read(buffer));
                    ok(clFinish(other));
                }));
    }

    @Test
    void describesItselfAndCountsReferences() {
        CLSemaphoreKHR semaphore = binary();
        assertSame(context, semaphore.getParent());
        assertEquals(CL_SEMAPHORE_TYPE_BINARY_KHR, semaphore.getInfoInt(CL_SEMAPHORE_TYPE_KHR));
        ok(clRetainSemaphoreKHR(semaphore));
        assertEquals(
                2,
                query((value, size) -> clGetSemaphoreInfoKHR(semaphore, CL_SEMAPHORE_REFERENCE_COUNT_KHR, value, size))
                        .getInt());
        ok(clReleaseSemaphoreKHR(semaphore));
        ok(clReleaseSemaphoreKHR(semaphore));
        assertFalse(semaphore.isValid());
    }

    @Test
    void exportsAFileDescriptor() {
        needExtension("cl_khr_external_semaphore");
        int[] types = intsOf(device.getInfoBytes(CL_DEVICE_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR));
        assumeTrue(
                types.length > 0
                        && (types[0] == CL_SEMAPHORE_HANDLE_OPAQUE_FD_KHR
                                || types[0] == CL_SEMAPHORE_HANDLE_SYNC_FD_KHR),
                "exporting a descriptor is not advertised");
        CLSemaphoreKHR semaphore = valid(clCreateSemaphoreWithPropertiesKHR(
                context,
                longs(
                        CL_SEMAPHORE_TYPE_KHR,
                        CL_SEMAPHORE_TYPE_BINARY_KHR,
                        CL_SEMAPHORE_EXPORT_HANDLE_TYPES_KHR,
                        types[0],
                        0,
                        0),
                null));
        ok(clEnqueueSignalSemaphoresKHR(queue, semaphore, null, null, null));
        ok(clFlush(queue));
        ByteBuffer descriptor = bytes(-2);
        ok(clGetSemaphoreHandleForTypeKHR(semaphore, device, types[0], descriptor, null));
        // A sync descriptor of -1 stands for one that is already signalled.
        assertTrue(descriptor.getInt(0) >= -1);
    }
}
