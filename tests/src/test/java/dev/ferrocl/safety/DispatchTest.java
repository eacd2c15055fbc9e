package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.testing.Expect.refused;
import static org.junit.jupiter.api.Assertions.*;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.ferrocl.internal.Registry;
import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Platform;
import dev.ferrocl.testing.ChildJvm;
import dev.ferrocl.testing.Rig;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** A call that is not advertised throws, names what it needs, and never reaches the driver. */
class DispatchTest extends Stage {
    private static final List<Overload> OVERLOADS = Overload.all();

    @TestFactory
    Stream<DynamicTest> onOpenCl11() {
        return onPlatform(Platform.LEGACY, "1.1", List.of("images", "native_kernels"));
    }

    @TestFactory
    Stream<DynamicTest> withoutOptionalFeatures() {
        return onPlatform(Platform.MINIMAL, "3.0", List.of());
    }

    private static Stream<DynamicTest> onPlatform(Platform platform, String version, List<String> features) {
        CLDevice device = device(platform);
        return OVERLOADS.stream().filter(Overload::namesPlatform).map(overload -> {
            List<String> lacking = lacking(overload.function(), version, features);
            return dynamicTest(overload.toString(), () -> {
                check(World.visit(device, world -> attempt(overload, world)), overload, lacking);
                assertEquals(List.of(), ScriptedDriver.takeViolations());
            });
        });
    }

    private static List<String> lacking(Facts function, String version, List<String> features) {
        List<String> lacking = new ArrayList<>(function.all("extensions"));
        if (function.get("since").compareTo(version) > 0) {
            lacking.add("OpenCL " + function.get("since"));
        }
        if (function.has("until") && function.get("until").compareTo(version) < 0) {
            lacking.add("OpenCL " + function.get("until"));
        }
        if (function.has("feature") && !features.contains(function.get("feature"))) {
            lacking.add(function.get("feature").replace('_', ' '));
        }
        return lacking;
    }

    /** Null if the call needs an object that cannot exist on the platform. */
    private static Attempt attempt(Overload overload, World world) {
        Object[] arguments;
        try {
            arguments = ValidArguments.of(overload, world);
        } catch (UnsupportedOperationException noSuchObject) {
            return null;
        }
        return Attempt.make(overload, world, arguments);
    }

    private static void check(Attempt attempt, Overload overload, List<String> lacking) {
        if (attempt == null) {
            assertTrue(
                    overload.parameters().stream()
                            .anyMatch(it -> it.get("must_be").equals("Image")
                                    || it.get("of").matches("CLSampler|.*(KHR|INTEL)")),
                    "only the objects of an optional feature may be missing");
        } else if (lacking.isEmpty()) {
            assertNull(attempt.thrown());
            assertTrue(attempt.reached(), "an advertised call did not reach the driver");
        } else {
            String message = assertInstanceOf(UnsupportedOperationException.class, attempt.thrown())
                    .getMessage();
            assertTrue(message.startsWith(overload.name() + ": "), message);
            assertTrue(lacking.stream().anyMatch(message::contains), message + " names none of " + lacking);
            assertFalse(attempt.reached(), "it reached the driver");
        }
    }

    /** This also covers the functions whose objects cannot be made on the other two platforms. */
    @TestFactory
    Stream<DynamicTest> withTheExtensionWithdrawn() {
        return OVERLOADS.stream()
                .filter(it -> it.function().has("extensions") && !it.function().has("of_loader"))
                .filter(it -> !it.function().get("extensions").equals("cl_khr_icd"))
                .map(overload -> dynamicTest(overload.toString(), () -> {
                    List<String> extensions = overload.function().all("extensions");
                    check(World.visit(rig.device, world -> withdrawn(overload, world)), overload, extensions);
                }));
    }

    private static Attempt withdrawn(Overload overload, World world) {
        // Allocating makes the context look up the function that frees, so shared memory comes from the host here.
        boolean late = overload.parameters().stream().anyMatch(it -> it.role().equals("shared"))
                && overload.indexOf("command_buffer") < 0;
        Object[] arguments = late ? null : ValidArguments.of(overload, world);
        List<String> extensions = overload.function().all("extensions");
        extensions.forEach(name -> ScriptedDriver.withdraw(Platform.FULL, name));
        Registry.forgetAdvertised();
        try {
            return late ? attempt(overload, world) : Attempt.make(overload, world, arguments);
        } finally {
            extensions.forEach(name -> ScriptedDriver.advertise(Platform.FULL, name, 1, 0, 0));
            Registry.forgetAdvertised();
        }
    }

    @Test
    void anAdvertisedFunctionThatIsMissingIsNamed() {
        ScriptedDriver.hideSymbol("clSetPerfHintQCOM");
        refused(
                UnsupportedOperationException.class,
                () -> QCOMPerfHint.clSetPerfHintQCOM(rig.context, 0),
                "clSetPerfHintQCOM",
                "cl_qcom_perf_hint",
                "lacks");
    }

    @Test
    void memoryThatCouldNeverBeFreedIsNotAllocated() {
        ScriptedDriver.hideSymbol("clMemFreeINTEL");
        refused(
                UnsupportedOperationException.class,
                () -> INTELUnifiedSharedMemory.clHostMemAllocINTEL(rig.context, null, 16, 0, null),
                "clMemFreeINTEL");
    }

    @Test
    void aLoaderOlderThanThePlatformIsNamed() {
        ChildJvm.of(OldLoader.class)
                .property("ferrocl.opencl.library", ScriptedDriver.library())
                .run()
                .assertSuccess();
    }

    static final class OldLoader {
        private OldLoader() {}

        public static void main(String[] arguments) {
            try (Rig rig = new Rig(device(Platform.FULL))) {
                refused(
                        UnsupportedOperationException.class,
                        () -> CL20.clSVMAlloc(rig.context, CL_MEM_READ_WRITE, 16, 0),
                        "clSVMAlloc",
                        "does not export",
                        "OpenCL 2.0");
                assertArrayEquals(new int[] {1, 2}, rig.read(rig.bufferOf(1, 2)));
            }
        }
    }
}
