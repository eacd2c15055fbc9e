package dev.ferrocl.signals;

import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Command;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The JVM's signals survive a driver whose handlers end the process. */
@EnabledOnOs(value = OS.LINUX, disabledReason = "the signal guard is for Linux")
class GreedyDriverTest {
    private static final String GRABBED = "the driver grabbed signals";

    @TempDir
    static Path vendors;

    @BeforeAll
    static void buildDriver() throws IOException {
        Path source = Path.of(System.getProperty("ferrocl.test.root"), "tests/src/test/resources/signals");
        Path driver = vendors.resolve("libgreedy.so");
        String runPath = "-Clink-arg=-Wl,-rpath,$ORIGIN";
        Command.of("rustc", "--edition=2024", "--crate-type=cdylib", runPath, "-o", driver, "greedy_driver.rs")
                .in(source)
                .run()
                .assertSuccess();
        Files.copy(driver, vendors.resolve("libgreedy_plugin.so"));
        Files.writeString(vendors.resolve("greedy.icd"), driver + "\n");
        // CL.create() needs a platform, and the greedy driver has none.
        Files.writeString(vendors.resolve("scripted.icd"), System.getProperty("ferrocl.test.scriptedDriver") + "\n");
    }

    @Test
    void handlersOfAPluginOpenedDuringTheCallNeverTakeEffect() {
        scenario("plugin", "handle HUP", "load-while-trapping", "expect HUP")
                .run()
                .assertSuccess()
                .assertPrinted(GRABBED);
    }

    @Test
    void handlersInstalledByAConstructorAreUndone() {
        scenario("constructor", "handle HUP", "load", "trap", "send HUP", "expect HUP")
                .run()
                .assertSuccess()
                .assertPrinted(GRABBED);
    }

    @Test
    void shutdownHooksRun() {
        Scenario.assertShutsDown(scenario("plugin", "handle HUP", "load"), "TERM");
    }

    /** The driver gets the unused USR1, on which it resets ALRM and raises it. */
    @Test
    void aStaleHandlerIsNotPutBackOverTheApplications() {
        scenario("stale", "load", "handle ALRM", "send USR1", "expect ALRM")
                .run()
                .assertSuccess();
    }

    private static ChildJvm scenario(String mode, String... steps) {
        return Scenario.of(steps).env("OCL_ICD_VENDORS", vendors + "/").env("GREEDY_MODE", mode);
    }
}
