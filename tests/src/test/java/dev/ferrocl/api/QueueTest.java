package dev.ferrocl.api;

import static dev.ferrocl.api.Data.longs;
import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.CL20.*;
import static dev.ferrocl.opencl.CL21.*;
import static dev.ferrocl.opencl.CL30.*;
import static dev.ferrocl.opencl.KHRCreateCommandQueue.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.ToIntFunction;
import org.junit.jupiter.api.Test;

/** Queues, the order of their commands, and events. */
class QueueTest extends OnRealDriver {
    private void checkProfiles(CLCommandQueue profiled) {
        assertEquals(CL_QUEUE_PROFILING_ENABLE, profiled.getInfoLong(CL_QUEUE_PROPERTIES));
        assertSame(device, profiled.getCLDevice());
        assertSame(context, profiled.getParent());
        assertSame(profiled, context.getCLCommandQueue(profiled.getPointer()));
        PointerBuffer out = new PointerBuffer(1);
        ok(clEnqueueCopyBuffer(profiled, rig.bufferOf(1), rig.buffer(4), 0, 0, 4, null, out));
        CLEvent event = profiled.getCLEvent(out.get(0));
        ok(clWaitForEvents(event));
        long start = event.getProfilingInfoLong(CL_PROFILING_COMMAND_START);
        long end = query((value, size) -> clGetEventProfilingInfo(event, CL_PROFILING_COMMAND_END, value, size))
                .getLong();
        assertTrue(start > 0 && end >= start, start + " to " + end);
        ok(clReleaseCommandQueue(profiled));
    }

    @Test
    void createsFromFlags() {
        checkProfiles(clCreateCommandQueue(context, device, CL_QUEUE_PROFILING_ENABLE, null));
    }

    @Test
    void createsFromProperties() {
        needVersion(2, 0);
        checkProfiles(clCreateCommandQueueWithProperties(
                context, device, longs(CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0), null));
        assertEquals(
                0,
                clCreateCommandQueueWithProperties(context, device, null, null).getInfoInt(CL_QUEUE_PROPERTIES));
        refused(
                IllegalArgumentException.class,
                () -> clCreateCommandQueueWithProperties(context, device, longs(CL_QUEUE_PROPERTIES, 0), null),
                "properties");
    }

    @Test
    void createsFromPropertiesThroughTheExtension() {
        needExtension("cl_khr_create_command_queue");
        checkProfiles(clCreateCommandQueueWithPropertiesKHR(
                context, device, longs(CL_QUEUE_PROPERTIES, CL_QUEUE_PROFILING_ENABLE, 0), null));
    }

    @Test
    void changingPropertiesEndedWithOpenCl10() {
        needVersion(1, 1);
        refused(
                UnsupportedOperationException.class,
                () -> clSetCommandQueueProperty(queue, CL_QUEUE_PROFILING_ENABLE, CL_TRUE, null),
                "1.0");
    }

    @Test
    void replacesTheDefaultDeviceQueue() {
        needFeature(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES);
        long onDevice = CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
        try (Rig own = new Rig(device)) {
            CLCommandQueue first = valid(clCreateCommandQueueWithProperties(
                    own.context, device, longs(CL_QUEUE_PROPERTIES, onDevice | CL_QUEUE_ON_DEVICE_DEFAULT, 0), null));
            CLCommandQueue second = valid(clCreateCommandQueueWithProperties(
                    own.context, device, longs(CL_QUEUE_PROPERTIES, onDevice, 0), null));
            assertEquals(first.getPointer(), own.queue.getInfoLong(CL_QUEUE_DEVICE_DEFAULT));
            ok(clSetDefaultDeviceCommandQueue(own.context, device, second));
            assertEquals(second.getPointer(), own.queue.getInfoLong(CL_QUEUE_DEVICE_DEFAULT));
        }
    }

    @Test
    void countsReferences() {
        CLCommandQueue counted = clCreateCommandQueue(context, device, 0, null);
        ok(clRetainCommandQueue(counted));
        assertEquals(
                2,
                query((value, size) -> clGetCommandQueueInfo(counted, CL_QUEUE_REFERENCE_COUNT, value, size))
                        .getInt());
        ok(clReleaseCommandQueue(counted));
        assertEquals(1, counted.getInfoInt(CL_QUEUE_REFERENCE_COUNT));
        ok(clReleaseCommandQueue(counted));
        refused(IllegalStateException.class, () -> clFlush(counted), "clFlush", "released");
    }

    @Test
    void anEventDescribesItsCommand() {
        PointerBuffer out = new PointerBuffer(1);
        ok(clEnqueueCopyBuffer(queue, rig.bufferOf(1), rig.buffer(4), 0, 0, 4, null, out));
        CLEvent event = context.getCLEvent(out.get(0));
        ok(clFlush(queue));
        eventually(
                "the flushed command ends", () -> event.getInfoInt(CL_EVENT_COMMAND_EXECUTION_STATUS) == CL_COMPLETE);
        assertEquals(
                CL_COMMAND_COPY_BUFFER,
                query((value, size) -> clGetEventInfo(event, CL_EVENT_COMMAND_TYPE, value, size))
                        .getInt());
        assertSame(queue, event.getCLCommandQueue());
        assertSame(context, event.getParent());
        ok(clRetainEvent(event));
        ok(clReleaseEvent(event));
        ok(clWaitForEvents(event));
        ok(clReleaseEvent(event));
        refused(IllegalStateException.class, () -> clWaitForEvents(out), "event_list", "released");
    }

    @Test
    void markersEndWithEarlierCommands() {
        List<ToIntFunction<PointerBuffer>> markers = List.of(
                out -> clEnqueueMarker(queue, out),
                out -> clEnqueueMarkerWithWaitList(queue, null, out),
                out -> clEnqueueBarrierWithWaitList(queue, null, out));
        for (ToIntFunction<PointerBuffer> marker : markers) {
            IntBuffer host = ints(0);
            ok(clEnqueueReadBuffer(queue, rig.bufferOf(5), CL_FALSE, 0, host, null, null));
            await(marker);
            assertEquals(5, host.get(0));
        }
    }

    @Test
    void waitingForEventsHoldsLaterCommandsBack() {
        Overload.each(CL10.class, "clEnqueueWaitForEvents", hold -> {
            CLEvent gate = clCreateUserEvent(context, null);
            IntBuffer host = ints(0);
            CLMem source = rig.bufferOf(5);
            ok(hold.status(queue, gate));
            ok(clEnqueueReadBuffer(queue, source, CL_FALSE, 0, host, null, null));
            int early = host.get(0);
            ok(clSetUserEventStatus(gate, CL_COMPLETE));
            ok(clFinish(queue));
            assertEquals(0, early);
            assertEquals(5, host.get(0));
        });
    }

    @Test
    void aBarrierOrdersAnOutOfOrderQueue() {
        assumeTrue(
                (device.getInfoLong(CL_DEVICE_QUEUE_PROPERTIES) & CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE) != 0,
                "out-of-order queues are not advertised");
        CLCommandQueue loose =
                valid(clCreateCommandQueue(context, device, CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE, null));
        CLEvent gate = clCreateUserEvent(context, null);
        CLMem buffer = rig.bufferOf(1);
        IntBuffer host = ints(0);
        ok(clEnqueueWriteBuffer(loose, buffer, CL_FALSE, 0, ints(2), PointerBuffer.of(gate), null));
        ok(clEnqueueBarrier(loose));
        ok(clEnqueueReadBuffer(loose, buffer, CL_FALSE, 0, host, null, null));
        ok(clSetUserEventStatus(gate, CL_COMPLETE));
        ok(clFinish(loose));
        assertEquals(2, host.get(0));
    }
}
