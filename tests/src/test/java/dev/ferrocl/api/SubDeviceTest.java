package dev.ferrocl.api;

import static dev.ferrocl.api.Data.longs;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.INTELDevicePartitionByNames.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Partitioning a device. */
class SubDeviceTest extends OnRealDriver {
    private List<CLDevice> partition(long... properties) {
        assumeTrue(
                device.getInfoInt(CL_DEVICE_PARTITION_MAX_SUB_DEVICES) > 1
                        && Arrays.stream(device.getInfoSizeArray(CL_DEVICE_PARTITION_PROPERTIES))
                                .anyMatch(it -> it == properties[0]),
                "this way of partitioning is not advertised");
        IntBuffer count = ints(0);
        ok(clCreateSubDevices(device, longs(properties), null, count));
        PointerBuffer ids = new PointerBuffer(count.get(0));
        ok(clCreateSubDevices(device, longs(properties), ids, null));
        return IntStream.range(0, ids.limit())
                .mapToObj(i -> device.getSubCLDevice(ids.get(i)))
                .toList();
    }

    @Test
    void partitionsEqually() {
        List<CLDevice> parts = partition(CL_DEVICE_PARTITION_EQUALLY, 1, 0);
        assertEquals(device.getInfoInt(CL_DEVICE_MAX_COMPUTE_UNITS), parts.size());
        for (CLDevice part : parts) {
            assertSame(device, part.getParent());
            assertEquals(1, part.getInfoInt(CL_DEVICE_MAX_COMPUTE_UNITS));
            ok(clRetainDevice(part));
            assertEquals(2, part.getInfoInt(CL_DEVICE_REFERENCE_COUNT));
            ok(clReleaseDevice(part));
            ok(clReleaseDevice(part));
            refused(IllegalStateException.class, () -> part.getInfoInt(CL_DEVICE_MAX_COMPUTE_UNITS), "released");
        }
    }

    @Test
    void aContextKeepsItsReleasedSubDevice() {
        CLDevice part = partition(CL_DEVICE_PARTITION_BY_COUNTS, 1, CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0)
                .get(0);
        try (Rig own = new Rig(part)) {
            CLKernel add = clCreateKernel(own.program(SOURCE), "add", null);
            ok(clReleaseDevice(part));
            CLMem values = own.bufferOf(1);
            ok(clEnqueueTask(own.queue, add.setArg(0, values).setArg(1, 2), null, null));
            assertArrayEquals(new int[] {3}, own.read(values));
        }
    }

    @Test
    void aQueueKeepsItsReleasedSubDevice() {
        CLDevice part = partition(CL_DEVICE_PARTITION_BY_COUNTS, 1, CL_DEVICE_PARTITION_BY_COUNTS_LIST_END, 0)
                .get(0);
        try (Rig own = new Rig(part)) {
            ok(clReleaseDevice(part));
            CLMem values = own.bufferOf(1);
            assertArrayEquals(new int[] {1}, own.read(values));
            ok(clEnqueueWriteBuffer(own.queue, values, CL_FALSE, 0, ints(2), null, null));
        }
    }

    @Test
    void partitionsByNames() {
        List<CLDevice> parts = partition(CL_DEVICE_PARTITION_BY_NAMES_INTEL, 0, -1, 0);
        assertEquals(1, parts.get(0).getInfoInt(CL_DEVICE_MAX_COMPUTE_UNITS));
        ok(clReleaseDevice(parts.get(0)));
    }

    @Test
    void aWholeDeviceIgnoresRetainAndRelease() {
        ok(clRetainDevice(device));
        ok(clReleaseDevice(device));
        ok(clReleaseDevice(device));
        assertTrue(device.getInfoBoolean(CL_DEVICE_AVAILABLE));
    }

    @Test
    void anUnfinishedListIsRefused() {
        refused(
                IllegalArgumentException.class,
                () -> clCreateSubDevices(device, longs(CL_DEVICE_PARTITION_EQUALLY, 1), null, ints(0)),
                "properties");
    }
}
