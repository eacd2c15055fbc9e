package dev.ferrocl.api;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.ferrocl.opencl.CLImageDesc;
import dev.ferrocl.opencl.CLNameVersion;
import dev.ferrocl.opencl.CLNames;
import dev.ferrocl.opencl.CLPointer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import org.junit.jupiter.api.Test;

/** What needs no driver: names of codes, struct builders and pointers into host memory. */
class NamesAndStructsTest {
    @Test
    void codesAndQueriesKnowTheirNames() {
        assertEquals("CL_INVALID_VALUE", CLNames.errorName(-30));
        assertEquals("CL_INVALID_COMMAND_BUFFER_KHR", CLNames.errorName(-1138));
        assertEquals("CL_DEVICE_NAME", CLNames.queryName(0x102B));
        assertEquals("size_t[]", CLNames.queryType(CL_PROGRAM_BINARY_SIZES));
        assertNull(CLNames.errorName(-77777));
        assertNull(CLNames.queryName(0x7777));
        assertNull(CLNames.queryType(0x7777));
    }

    @Test
    void aStructSurvivesItsBytes() {
        CLImageDesc description = new CLImageDesc()
                .imageType(CL_MEM_OBJECT_IMAGE3D)
                .imageWidth(1L << 33)
                .imageDepth(3)
                .numSamples(5);
        ByteBuffer packed = description.toByteBuffer();
        assertEquals(1L << 33, packed.getLong(8));
        assertEquals(5, packed.getInt(60));
        assertEquals(description, CLImageDesc.read(packed));
        assertEquals(description.hashCode(), CLImageDesc.read(packed).hashCode());
        assertNotEquals(description, CLImageDesc.read(packed).imageDepth(4));
        refused(IllegalArgumentException.class, () -> CLImageDesc.read(packed.position(1)), "72", "71");
    }

    @Test
    void textMembersAreUtf8AndBounded() {
        assertEquals(
                "größe",
                new CLNameVersion().name("a much longer name").name("größe").name());
        assertEquals(63, new CLNameVersion().name("n".repeat(63)).name().length());
        refused(IllegalArgumentException.class, () -> new CLNameVersion().name("n".repeat(64)), "name", "64");
    }

    @Test
    void aHostPointerKnowsItsBounds() {
        IntBuffer host = ints(1, 2, 3, 4);
        CLPointer whole = CLPointer.of(host);
        CLPointer middle = CLPointer.of(host.position(1).limit(3));
        assertEquals(16, whole.remainingBytes());
        assertEquals(8, middle.remainingBytes());
        assertEquals(whole.plus(4).getPointer(), middle.getPointer());
        assertEquals(0, middle.plus(8).remainingBytes());
        refused(IllegalArgumentException.class, () -> middle.plus(9), "offsetBytes", "8");
        refused(IllegalArgumentException.class, () -> middle.plus(-1), "negative");
        refused(IllegalArgumentException.class, () -> CLPointer.of(IntBuffer.allocate(1)), "direct");
    }

    @Test
    void aRawPointerGivesNoView() {
        assertEquals(0x1010, CLPointer.raw(0x1000).plus(16).getPointer());
        refused(IllegalArgumentException.class, () -> CLPointer.raw(0x1000).asByteBuffer(4), "allocation");
    }
}
