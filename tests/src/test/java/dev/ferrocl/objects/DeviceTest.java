package dev.ferrocl.objects;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.Device;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.Image;
import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Expect;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class DeviceTest {
    @Test
    void selectsByIndexTypeAndName() {
        Device best = Device.all().get(0);
        assertEquals(best, Device.select("0"));
        assertEquals(best, Device.select(" " + best.type().name().toLowerCase(Locale.ROOT)));
        assertEquals(best, Device.select(best.name().toLowerCase(Locale.ROOT)));
        assertEquals(best, Device.best(device -> device.supportsVersion(1, 0)));
        Expect.refused(OpenCLException.class, () -> Device.select("abacus"), "\"abacus\"", "0: " + best.name());
        assertTrue(best.computeUnits() > 0 && best.maxBufferBytes() <= best.globalMemoryBytes());
    }

    @Test
    void theEnvironmentChoosesAndNothingNeedsTheDesktopModule() {
        ChildJvm child = ChildJvm.of(Bare.class).flags("--limit-modules", "java.base");
        child.env("FERROCL_DEVICE", "abacus")
                .run()
                .assertSuccess()
                .assertPrinted("FERROCL_DEVICE=abacus")
                .assertPrinted("read 7");
    }

    static final class Bare {
        public static void main(String[] arguments) {
            try {
                Context.create().close();
            } catch (OpenCLException none) {
                System.out.println(none.getMessage());
            }
            System.setProperty("ferrocl.device", "0");
            try (Context cl = Context.create()) {
                Stream.of(Context.class, CommandQueue.class, Image.class)
                        .forEach(type -> System.out.println(type.getMethods().length));
                System.out.println("read " + cl.queue().read(cl.buffer(new int[] {7}))[0]);
            }
        }
    }

    @Test
    void closingAContextClosesEverythingInIt() {
        int before = CL.openObjectCount();
        Context cl = Context.create();
        DeviceBuffer<int[]> buffer = cl.buffer(new int[1]);
        CommandQueue queue = cl.queue();
        assertSame(queue, cl.queue());
        cl.close();
        cl.close();
        assertFalse(buffer.isOpen() || queue.isOpen());
        assertTrue(CL.openObjectCount() <= before);
        Expect.refused(IllegalStateException.class, () -> queue.read(buffer), "as has its context");
        Expect.refused(IllegalStateException.class, cl::queue, "released");
        buffer.close();
    }
}
