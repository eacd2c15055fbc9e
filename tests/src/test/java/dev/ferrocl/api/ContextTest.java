package dev.ferrocl.api;

import static dev.ferrocl.api.Data.errcode;
import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.api.Data.sizes;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.CL30.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLContextHandler;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import dev.ferrocl.testing.Rig;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;

/** Making contexts, and what their end does. */
class ContextTest extends OnRealDriver {
    private static final CLContextHandler IGNORE = (message, details) -> {};

    private PointerBuffer properties() {
        return sizes(CL_CONTEXT_PLATFORM, platform.getPointer(), 0);
    }

    private long deviceType() {
        return device.getInfoLong(CL_DEVICE_TYPE) & (CL_DEVICE_TYPE_CPU | CL_DEVICE_TYPE_GPU);
    }

    private void checkAndRelease(CLContext made) {
        assertTrue(made.getInfoDevices().contains(device));
        assertSame(platform, made.getParent());
        assertEquals(made.getInfoDevices().size(), made.getInfoInt(CL_CONTEXT_NUM_DEVICES));
        assertEquals(platform.getPointer(), made.getInfoSizeArray(CL_CONTEXT_PROPERTIES)[1]);
        ok(clReleaseContext(made));
        assertFalse(made.isValid());
    }

    @Test
    void createsFromDevicesOrAType() {
        Map.of("clCreateContext", device, "clCreateContextFromType", deviceType())
                .forEach((name, which) -> Overload.each(CL10.class, name, create -> {
                    IntBuffer error = errcode();
                    checkAndRelease((CLContext) create.call(properties(), which, IGNORE, error));
                    ok(error.get(0));
                }));
    }

    @Test
    void createsThroughTheHandleClass() {
        Map.of("create", List.of(device), "createFromType", deviceType())
                .forEach((name, which) -> Overload.each(CLContext.class, name, create -> {
                    Object[] arguments = Arrays.copyOf(
                            new Object[] {platform, which, IGNORE},
                            create.method().getParameterCount());
                    IntBuffer error = errcode();
                    arguments[arguments.length - 1] = error;
                    checkAndRelease((CLContext) create.call(arguments));
                    ok(error.get(0));
                }));
    }

    @Test
    void aTypeWithoutDevicesFails() {
        IntBuffer error = errcode();
        assertFalse(clCreateContextFromType(properties(), absentType(), IGNORE, error)
                .isValid());
        assertEquals(CL_DEVICE_NOT_FOUND, error.get(0));
    }

    @Test
    void countsReferences() {
        ok(clRetainContext(context));
        assertEquals(2, context.getReferenceCount());
        int held = driverReferences();
        ok(clReleaseContext(context));
        assertEquals(held - 1, driverReferences());
    }

    private int driverReferences() {
        return query((value, size) -> clGetContextInfo(context, CL_CONTEXT_REFERENCE_COUNT, value, size))
                .getInt();
    }

    @Test
    void destructorsRunLastFirstAfterTheChildrenClose() {
        needVersion(3, 0);
        List<String> order = new CopyOnWriteArrayList<>();
        Rig other = new Rig(device);
        long address = other.context.getPointer();
        CLMem child = other.buffer(4);
        ok(clSetContextDestructorCallback(other.context, gone -> order.add("first " + gone)));
        ok(clSetContextDestructorCallback(other.context, gone -> order.add("second " + gone)));
        assertEquals(List.of(), order);
        other.close();
        assertFalse(child.isValid());
        eventually("both destructors have run", () -> order.size() == 2);
        assertEquals(List.of("second " + address, "first " + address), order);
    }
}
