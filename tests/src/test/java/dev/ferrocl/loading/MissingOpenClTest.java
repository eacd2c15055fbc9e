package dev.ferrocl.loading;

import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.OpenCLException;
import dev.ferrocl.testing.ChildJvm;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

@EnabledOnOs(value = OS.LINUX, disabledReason = "it chooses drivers as Linux's ICD loader does")
class MissingOpenClTest {
    static final class Probe {
        public static void main(String[] arguments) {
            for (int attempt = 0; attempt < 2; attempt++) {
                System.out.println("available: " + CL.isAvailable());
                try {
                    CL.create();
                } catch (OpenCLException e) {
                    System.out.println(e.getMessage());
                }
            }
            System.out.println("created: " + CL.isCreated());
        }
    }

    private static void expect(ChildJvm child, String... fragments) {
        List.of(fragments).forEach(child.run().assertSuccess()::assertPrinted);
    }

    @Test
    void withoutALoaderTheErrorSaysWhatToInstall() {
        expect(
                ChildJvm.of(Probe.class).property("ferrocl.opencl.library", "/no where/libOpenCL.so"),
                "available: false",
                "/no where/libOpenCL.so",
                "ocl-icd-libopencl1",
                "created: false");
    }

    @Test
    void withoutAPlatformTheErrorSaysWhatToInstall(@TempDir Path noDrivers) {
        expect(
                ChildJvm.of(Probe.class).env("OCL_ICD_VENDORS", noDrivers + "/").env("OCL_ICD_FILENAMES", null),
                "available: false",
                "found no platform",
                "pocl-opencl-icd",
                "created: false");
    }

    @Test
    void thePropertyChoosesTheLibrary() {
        expect(
                ChildJvm.of(Probe.class).property("ferrocl.opencl.library", "libOpenCL.so.1"),
                "available: true",
                "created: true");
        expect(
                ChildJvm.of(Probe.class).property("ferrocl.opencl.library", "libm.so.6"),
                "available: false",
                "not an OpenCL library");
    }
}
