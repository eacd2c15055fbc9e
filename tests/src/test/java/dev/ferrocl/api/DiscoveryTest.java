package dev.ferrocl.api;

import static dev.ferrocl.api.Data.longs;
import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.api.Data.textOf;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.CL21.*;
import static dev.ferrocl.opencl.CL30.*;
import static dev.ferrocl.opencl.KHRICD.*;
import static dev.ferrocl.opencl.LoaderInfo.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL12;
import dev.ferrocl.opencl.CLCapabilities;
import dev.ferrocl.opencl.CLDeviceCapabilities;
import dev.ferrocl.opencl.CLNameVersion;
import dev.ferrocl.opencl.CLNames;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.opencl.PointerBuffer;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Finding platforms and devices, and asking what they are. */
class DiscoveryTest extends OnRealDriver {
    @Test
    void listsPlatforms() {
        IntBuffer count = ints(0);
        ok(clGetPlatformIDs(null, count));
        PointerBuffer ids = new PointerBuffer(count.get(0));
        ok(clGetPlatformIDs(ids, null));
        assertEquals(
                CLPlatform.getPlatforms(),
                IntStream.range(0, ids.limit())
                        .mapToObj(i -> CLPlatform.getCLPlatform(ids.get(i)))
                        .toList());
        assertEquals(List.of(platform), CLPlatform.getPlatforms(platform::equals));
        assertNull(CLPlatform.getCLPlatform(8));
    }

    @Test
    void listsADriversOwnPlatforms() {
        needExtension("cl_khr_icd");
        skipDriverBug("Oclgrind", "hands out no function by platform");
        PointerBuffer ids = new PointerBuffer(1);
        IntBuffer count = ints(0);
        ok(clIcdGetPlatformIDsKHR(ids, count));
        assertTrue(count.get(0) >= 1);
        assertTrue(CLPlatform.getPlatforms().contains(CLPlatform.getCLPlatform(ids.get(0))));
    }

    @Test
    void listsDevices() {
        IntBuffer count = ints(0);
        ok(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, null, count));
        PointerBuffer ids = new PointerBuffer(count.get(0));
        ok(clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, ids, null));
        assertEquals(
                platform.getDevices(CL_DEVICE_TYPE_ALL),
                IntStream.range(0, ids.limit())
                        .mapToObj(i -> platform.getCLDevice(ids.get(i)))
                        .toList());
        assertEquals(List.of(device), platform.getDevices(CL_DEVICE_TYPE_ALL, device::equals));
        assertEquals(CL_DEVICE_NOT_FOUND, clGetDeviceIDs(platform, absentType(), ids, null));
        assertNull(device.getParent());
    }

    @Test
    void handleMethodsAgreeWithTheInfoFunctions() {
        assertEquals(
                textOf(query((value, size) -> clGetPlatformInfo(platform, CL_PLATFORM_NAME, value, size))),
                platform.getInfoString(CL_PLATFORM_NAME));
        assertEquals(textOf(raw(CL_DEVICE_NAME)), device.getInfoString(CL_DEVICE_NAME));
        assertEquals(raw(CL_DEVICE_NAME), device.getInfoBytes(CL_DEVICE_NAME));
        assertEquals(raw(CL_DEVICE_MAX_COMPUTE_UNITS).getInt(), device.getInfoInt(CL_DEVICE_MAX_COMPUTE_UNITS));
        assertEquals(raw(CL_DEVICE_LOCAL_MEM_SIZE).getLong(), device.getInfoLong(CL_DEVICE_LOCAL_MEM_SIZE));
        assertEquals(raw(CL_DEVICE_MAX_WORK_GROUP_SIZE).getLong(), device.getInfoSize(CL_DEVICE_MAX_WORK_GROUP_SIZE));
        assertEquals(raw(CL_DEVICE_MAX_WORK_GROUP_SIZE).getLong(), device.getInfoInt(CL_DEVICE_MAX_WORK_GROUP_SIZE));
        assertEquals(
                raw(CL_DEVICE_MAX_WORK_ITEM_SIZES).asLongBuffer(),
                longs(device.getInfoSizeArray(CL_DEVICE_MAX_WORK_ITEM_SIZES)));
        assertTrue(device.getInfoBoolean(CL_DEVICE_AVAILABLE));
        assertEquals(platform.getPointer(), device.getInfoLong(CL_DEVICE_PLATFORM));
    }

    private ByteBuffer raw(int name) {
        return query((value, size) -> clGetDeviceInfo(device, name, value, size));
    }

    @Test
    void aShortResultBufferIsAnErrorAndIsNotOverrun() {
        ByteBuffer room = BufferUtils.createByteBuffer(256);
        assertEquals(CL_INVALID_VALUE, clGetDeviceInfo(device, CL_DEVICE_VERSION, room.limit(2), null));
        assertEquals(CL_INVALID_VALUE, clGetPlatformInfo(platform, CL_PLATFORM_VERSION, room, null));
        assertEquals(ByteBuffer.allocate(254), room.clear().position(2));
    }

    @Test
    void askingForTheWrongTypeIsRefused() {
        refused(IllegalArgumentException.class, () -> device.getInfoInt(CL_DEVICE_NAME), "CL_DEVICE_NAME", "char[]");
        refused(IllegalArgumentException.class, () -> device.getInfoString(CL_DEVICE_TYPE), "CL_DEVICE_TYPE");
        assertEquals(
                CL_INVALID_VALUE,
                refused(OpenCLException.class, () -> device.getInfoInt(0x7777), "0x7777")
                        .errorCode());
    }

    @Test
    void deviceQueriesHaveTheSizesOfTheirDeclaredTypes() {
        Map<String, Integer> sizeOfType =
                Map.of("cl_uint", 4, "cl_bool", 4, "cl_version", 4, "size_t", 8, "cl_ulong", 8);
        PointerBuffer size = new PointerBuffer(1);
        int checked = 0;
        for (int name = CL_DEVICE_TYPE; name <= CL_DEVICE_PRINTF_BUFFER_SIZE; name++) {
            Integer expected = sizeOfType.get(String.valueOf(CLNames.queryType(name)));
            if (expected != null && clGetDeviceInfo(device, name, null, size) == CL_SUCCESS) {
                assertEquals((long) expected, size.get(0), CLNames.queryName(name));
                checked++;
            }
        }
        assertTrue(checked > 40);
    }

    @Test
    void capabilitiesMirrorTheAdvertisedText() throws IllegalAccessException {
        CLDeviceCapabilities capabilities = CLCapabilities.getDeviceCapabilities(device);
        Set<String> advertised = Set.copyOf(
                List.of(device.getInfoString(CL_DEVICE_EXTENSIONS).trim().split(" +")));
        assertEquals(advertised, capabilities.getExtensions());
        assertTrue(device.getInfoString(CL_DEVICE_VERSION)
                .startsWith("OpenCL " + capabilities.getMajorVersion() + "." + capabilities.getMinorVersion()));
        assertTrue(capabilities.OpenCL11);
        assertEquals(capabilities.majorVersion >= 3, capabilities.OpenCL30);
        for (Field flag : CLDeviceCapabilities.class.getFields()) {
            if (flag.getName().startsWith("CL_")) {
                assertEquals(
                        advertised.stream().anyMatch(flag.getName()::equalsIgnoreCase),
                        flag.getBoolean(capabilities),
                        flag.getName());
            }
        }
    }

    @Test
    void versionedExtensionsReadAsStructs() {
        needVersion(3, 0);
        ByteBuffer list = device.getInfoBytes(CL_DEVICE_EXTENSIONS_WITH_VERSION);
        List<String> names = new ArrayList<>();
        for (int at = 0; at < list.limit(); at += CLNameVersion.STRUCT_SIZE) {
            names.add(CLNameVersion.read(list.position(at)).name());
        }
        assertTrue(names.contains("cl_khr_global_int32_base_atomics"), names::toString);
        assertEquals(3, platform.getInfoLong(CL_PLATFORM_NUMERIC_VERSION) >> 22);
    }

    @Test
    void looksUpExtensionFunctions() {
        Overload.each(CL10.class, "clGetExtensionFunctionAddress", lookUp -> {
            // Loaders differ in which of these they hand out.
            assertTrue(Stream.of("clGetICDLoaderInfoOCLICD", "clIcdGetPlatformIDsKHR", "clGetGLContextInfoKHR")
                    .anyMatch(name -> !lookUp.call(name).equals(0L)));
            assertEquals(0L, lookUp.call("clNoSuchFunction"));
        });
        skipDriverBug("Oclgrind", "hands out no function by platform");
        Overload.each(CL12.class, "clGetExtensionFunctionAddressForPlatform", lookUp -> {
            assertNotEquals(0L, lookUp.call(platform, "clIcdGetPlatformIDsKHR"));
            assertEquals(0L, lookUp.call(platform, "clNoSuchFunction"));
        });
    }

    @Test
    void theLoaderDescribesItself() {
        assumeTrue(clGetExtensionFunctionAddress("clGetICDLoaderInfoOCLICD") != 0, "the loader lacks cl_loader_info");
        String version = textOf(query((value, size) -> clGetICDLoaderInfoOCLICD(CL_ICDL_OCL_VERSION, value, size)));
        assertTrue(version.startsWith("OpenCL "), version);
    }

    @Test
    void timersAdvance() {
        needVersion(2, 1);
        LongBuffer deviceTime = longs(0);
        LongBuffer first = longs(0);
        LongBuffer later = longs(0);
        if (platform.getInfoLong(CL_PLATFORM_HOST_TIMER_RESOLUTION) == 0) {
            refused(UnsupportedOperationException.class, () -> clGetHostTimer(device, later), "HOST_TIMER_RESOLUTION");
            return;
        }
        ok(clGetDeviceAndHostTimer(device, deviceTime, first));
        assertNotEquals(0, deviceTime.get(0));
        assertNotEquals(0, first.get(0));
        eventually(
                "the host timer advances",
                () -> clGetHostTimer(device, later) == CL_SUCCESS && later.get(0) > first.get(0));
    }
}
