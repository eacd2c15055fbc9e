package dev.ferrocl.extensions;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.scripted.ScriptedDriver;
import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The typed builders. The header check holds their offsets against C's. */
@Scripted
class StructsTest {
    @ParameterizedTest
    @ValueSource(
            classes = {
                CLDX9SurfaceInfoKHR.class,
                CLDeviceIntegerDotProductAccelerationProperties.class,
                CLDeviceIntegerDotProductAccelerationPropertiesKHR.class,
                CLDevicePciBusInfoKHR.class,
                CLDeviceTopologyAMD.class,
                CLImageDesc.class,
                CLKernelAllocationInfoINTEL.class,
                CLMemAndroidNativeBufferHostPtr.class,
                CLMemExtHostPtr.class,
                CLMemIonHostPtr.class,
                CLMotionEstimationDescINTEL.class,
                CLNameVersion.class,
                CLNameVersionKHR.class,
                CLQueueFamilyPropertiesINTEL.class,
                VAImageFormat.class
            })
    void eachMemberKeepsItsOwnValueThroughBytes(Class<? extends CLStruct> type) throws ReflectiveOperationException {
        CLStruct struct = type.getConstructor().newInstance();
        List<Method> setters = Arrays.stream(type.getDeclaredMethods())
                .filter(method ->
                        method.getReturnType() == type && !method.getName().matches("read|memObject"))
                .toList();
        assertFalse(setters.isEmpty());
        Random random = new Random(4);
        Object[] values = new Object[setters.size()];
        for (int i = 0; i < values.length; i++) {
            values[i] = sample(type.getMethod(setters.get(i).getName()).invoke(struct), random);
            assertSame(struct, setters.get(i).invoke(struct, values[i]));
        }

        ByteBuffer bytes = Argument.bytes(struct);
        assertEquals(type.getField("STRUCT_SIZE").get(null), bytes.remaining());
        Object copy = type.getMethod("read", ByteBuffer.class).invoke(null, bytes);
        assertEquals(struct, copy);
        for (int i = 0; i < values.length; i++) {
            String member = setters.get(i).getName();
            assertArrayEquals(
                    new Object[] {values[i]},
                    new Object[] {type.getMethod(member).invoke(copy)},
                    member);
        }
    }

    private static Object sample(Object zero, Random random) {
        if (zero instanceof byte[] bytes) {
            random.nextBytes(bytes);
            return bytes;
        }
        return switch (zero.getClass().getSimpleName()) {
            case "Byte" -> (Object) (byte) (random.nextInt() | 1);
            case "Integer" -> random.nextInt();
            case "Long" -> random.nextLong();
            case "String" -> "größe";
            default -> new CLMemExtHostPtr().allocationType(random.nextInt()).hostCachePolicy(random.nextInt());
        };
    }

    @Test
    void everyMemberOfAnImageDescriptionReachesTheDriver() {
        try (Scene scene = new Scene()) {
            CLMem buffer = scene.buffer();
            CLImageDesc description = new CLImageDesc()
                    .imageType(CL_MEM_OBJECT_IMAGE2D)
                    .imageWidth(2)
                    .imageHeight(3)
                    .imageDepth(4)
                    .imageArraySize(5)
                    .imageRowPitch(64)
                    .imageSlicePitch(256)
                    .numMipLevels(6)
                    .memObject(buffer);
            clCreateImage(scene.context, 0, Scene.FORMAT, description, (ByteBuffer) null, null);
            assertArrayEquals(
                    new long[] {CL_MEM_OBJECT_IMAGE2D, 2, 3, 4, 5, 64, 256, 6, 0, buffer.getPointer()},
                    ScriptedDriver.lastCall("clCreateImage").numbers("image_desc"));

            ok(clReleaseMemObject(buffer));
            assertThrows(
                    IllegalStateException.class,
                    () -> clCreateImage(scene.context, 0, Scene.FORMAT, description, (ByteBuffer) null, null));
            assertEquals(1, ScriptedDriver.calls("clCreateImage").size());
        }
    }

    @Test
    void aDescriptorReachesTheDriverAsCLaysItOut() {
        try (Scene scene = new Scene()) {
            var descriptor = new CLMotionEstimationDescINTEL()
                    .mbBlockType(1)
                    .subpixelMode(2)
                    .sadAdjustMode(3)
                    .searchPathType(5);
            INTELAccelerator.clCreateAcceleratorINTEL(scene.context, 0, descriptor.toByteBuffer(), null)
                    .checkValid();
            byte[] received =
                    ScriptedDriver.lastCall("clCreateAcceleratorINTEL").bytes("descriptor");
            assertArrayEquals(
                    new long[] {1, 2, 3, 5},
                    Argument.contents(ByteBuffer.wrap(received).order(ByteOrder.nativeOrder())));
        }
    }

    @Test
    void readsWhatTheDriverWrote() {
        ScriptedDriver.extensions(ScriptedDriver.Platform.FULL);
        try (Scene scene = new Scene()) {
            CLNameVersion first = CLNameVersion.read(scene.device.getInfoBytes(CL30.CL_DEVICE_EXTENSIONS_WITH_VERSION));
            assertEquals(new CLNameVersion().name("cl_khr_icd").version(1 << 22), first);
        }
    }

    @Test
    void whatDoesNotFitIsRefused() {
        assertEquals(63, new CLNameVersion().name("n".repeat(63)).name().length());
        refused(IllegalArgumentException.class, () -> new CLNameVersion().name("ñ".repeat(32)), "name", "64 bytes");
        refused(IllegalArgumentException.class, () -> new VAImageFormat().vaReserved(new byte[17]), "va_reserved");
        refused(IllegalArgumentException.class, () -> CLImageDesc.read(ByteBuffer.allocate(71)), "needs 72 bytes");
    }
}
