package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.CL_PLATFORM_NAME;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.ferrocl.scripted.Scripted;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Rig;
import java.time.Duration;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random calls on eight threads. The seed fixes each thread's choices, but not how the threads interleave. */
@Tag("soak")
class RandomCallsTest {
    private static final long SHORT_OPERATIONS = 45_000;
    private static final long OPERATIONS = Long.getLong("ferrocl.soak.operations", SHORT_OPERATIONS);
    private static final long SEED = Long.getLong("ferrocl.soak.seed", 1);

    /** They share the operations. */
    enum Collector {
        G1(0),
        Serial(1),
        Z(2);

        private final int seedOffset;

        Collector(int seedOffset) {
            this.seedOffset = seedOffset;
        }
    }

    @ParameterizedTest
    @EnumSource
    void onTheRealDriver(Collector collector) {
        String platform = Rig.defaultDevice().getPlatform().getInfoString(CL_PLATFORM_NAME);
        assumeFalse(platform.equals("Oclgrind"), "Oclgrind is not thread-safe");
        run(collector, false);
    }

    @Scripted
    @ParameterizedTest
    @EnumSource
    void onTheScriptedDriver(Collector collector) {
        run(collector, true);
    }

    private static void run(Collector collector, boolean scripted) {
        long operations = -Math.floorDiv(-OPERATIONS, Collector.values().length);
        ChildJvm child = ChildJvm.of(
                        RandomCalls.class, "" + (SEED + collector.seedOffset), "" + operations, "" + scripted)
                .flags("-XX:+Use" + collector + "GC", "-Xms128m", "-Xmx128m", "-XX:+AlwaysPreTouch")
                .env("MALLOC_ARENA_MAX", "2")
                .timeout(Duration.ofMinutes(3).plusMillis(operations));
        if (OPERATIONS <= SHORT_OPERATIONS) {
            child.flags("-XX:TieredStopAtLevel=1");
        }
        System.out.print(collector + ": " + child.run().assertSuccess().stdout());
    }
}
