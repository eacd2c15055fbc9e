package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.*;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Rig;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A user event fails just as the other prerequisites of its commands complete. */
class FailureRaceTest {
    private static final int ROUNDS = 1000;
    private static final int QUEUES = 32;

    @Test
    void theFailedCommandsNeverRun() {
        String platform = Rig.defaultDevice().getPlatform().getInfoString(CL_PLATFORM_NAME);
        assumeTrue(platform.equals("Portable Computing Language"), "the race is PoCL's");
        ChildJvm.of(FailureRaceTest.class).timeout(Duration.ofMinutes(2)).run().assertSuccess();
    }

    public static void main(String[] arguments) {
        try (Rig rig = new Rig()) {
            List<CLCommandQueue> queues = Stream.generate(() -> clCreateCommandQueue(rig.context, rig.device, 0, null))
                    .limit(QUEUES)
                    .toList();
            CLMem untouched = rig.bufferOf(1);
            CLMem other = rig.buffer(4);
            for (int round = 0; round < ROUNDS; round++) {
                CLEvent start = clCreateUserEvent(rig.context, null);
                CLEvent gate = clCreateUserEvent(rig.context, null);
                for (CLCommandQueue queue : queues) {
                    ok(clEnqueueWriteBuffer(queue, other, CL_FALSE, 0, Rig.ints(2), PointerBuffer.of(start), null));
                    ok(clEnqueueWriteBuffer(queue, untouched, CL_FALSE, 0, Rig.ints(2), PointerBuffer.of(gate), null));
                }
                ok(clSetUserEventStatus(start, CL_COMPLETE));
                ok(clSetUserEventStatus(gate, -1));
                queues.forEach(CL10::clFinish);
                ok(clReleaseEvent(start));
                ok(clReleaseEvent(gate));
                assertArrayEquals(new int[] {1}, rig.read(untouched), "round " + round);
            }
        }
    }
}
