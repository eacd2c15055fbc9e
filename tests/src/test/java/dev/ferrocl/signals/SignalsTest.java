package dev.ferrocl.signals;

import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The JVM's signals survive the installed driver. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "the signal guard is for Linux")
class SignalsTest {
    private static final String DIVIDE_BY_ZERO = "kernel-dividing-by-zero";

    @Test
    void trapsThrowAfterTheDriverHasRunAKernel() {
        Scenario.of("kernel", "trap").run().assertSuccess();
    }

    @Test
    void trapsThrowOnAnotherThreadWhileTheDriverInitialises() {
        Scenario.of("kernel-while-trapping").run().assertSuccess();
    }

    @Test
    void trapsThrowWhileSeveralThreadsInitialiseTheDriver() {
        Scenario.of("parallel-kernels-while-trapping").run().assertSuccess();
    }

    @ParameterizedTest
    @ValueSource(strings = {"TERM", "INT", "HUP"})
    void shutdownHooksRun(String signal) {
        Scenario.assertShutsDown(Scenario.of("kernel"), signal);
    }

    @Test
    void theFirstQuitSignalPrintsAThreadDump() {
        // One thread serves both signals, so the dump is complete when INT arrives.
        Scenario.of("kernel", "handle INT", "send QUIT", "send INT", "expect INT")
                .run()
                .assertSuccess()
                .assertPrinted("Full thread dump");
    }

    @Test
    void handlersInstalledBeforeAndAfterTheDriverKeepWorking() {
        Scenario.of("handle USR1", "kernel", "handle XCPU", "kernel")
                .args("send USR1", "expect USR1", "send XCPU", "expect XCPU")
                .run()
                .assertSuccess();
    }

    @Test
    void aKernelDividingByZeroSparesTheJvm() {
        Scenario.of(DIVIDE_BY_ZERO, "trap", DIVIDE_BY_ZERO).run().assertSuccess();
    }

    @Test
    void aKernelsWildWriteEndsInTheJvmsCrashReport(@TempDir Path folder) {
        assumeTrue(platformName().equals("Portable Computing Language"), "needs kernels that run on the host: PoCL");
        Command.Result result = Scenario.of("kernel-writing-to-null")
                .flags("-XX:ErrorFile=" + folder.resolve("crash.log"))
                .run()
                .assertPrinted("A fatal error has been detected");
        assertNotEquals(0, result.exitCode());
    }

    @Test
    void worksBesideAPreloadedLibjsig() {
        Path libjsig = ChildJvm.currentJdk().resolve("lib/libjsig.so");
        assumeTrue(Files.exists(libjsig), "this JDK has no libjsig");
        Scenario.assertShutsDown(
                Scenario.of("kernel-while-trapping", DIVIDE_BY_ZERO, "trap").env("LD_PRELOAD", libjsig.toString()),
                "TERM");
    }

    @Test
    void worksBesideCopiesInOtherClassLoaders() {
        String otherCopy = "kernel-in-discarded-class-loader";
        Scenario.assertShutsDown(
                Scenario.of(otherCopy, "trap", "kernel-while-trapping", otherCopy, DIVIDE_BY_ZERO, "trap"), "TERM");
    }

    @Test
    void mendsWhatTheDriverBrokeUnderLwjgl() {
        Scenario.assertShutsDown(Scenario.of("lwjgl", "load", "trap", DIVIDE_BY_ZERO, "trap"), "TERM");
    }

    @Test
    void staysMendedWhenLlvmPutsOldHandlersBack() {
        Scenario.assertShutsDown(Scenario.of("lwjgl", "kernel", "send QUIT", DIVIDE_BY_ZERO, "trap"), "TERM");
    }

    @Test
    void protectsLwjglOnceTheDriverHasBeenSeen() {
        Scenario.of("load", "lwjgl", "trap").run().assertSuccess();
    }

    private static String platformName() {
        CL.create();
        return CLPlatform.getPlatforms().get(0).getInfoString(CL10.CL_PLATFORM_NAME);
    }
}
