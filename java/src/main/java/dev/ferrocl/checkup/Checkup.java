package dev.ferrocl.checkup;

import static dev.ferrocl.opencl.CL10.*;

import dev.ferrocl.Device;
import dev.ferrocl.internal.Library;
import dev.ferrocl.internal.NativeLibrary;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.opencl.OpenCLException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Lists the platforms and devices, runs a kernel on each device, and explains what is broken. */
public final class Checkup {
    private final boolean selfTest;
    private int devices;
    private int failures;

    private Checkup(boolean selfTest) {
        this.selfTest = selfTest;
    }

    /** Exits with one of the codes that {@code --help} lists. */
    public static void main(String[] arguments) {
        System.exit(run(String.join(" ", arguments)).exitCode);
    }

    private static Outcome run(String option) {
        return switch (option) {
            case "" -> new Checkup(true).examine();
            case "--list" -> new Checkup(false).examine();
            case "--help", "-h" -> {
                System.out.print(usage());
                yield Outcome.HEALTHY;
            }
            default -> {
                System.err.print("ferrocl: cannot understand \"" + option + "\"\n\n" + usage());
                yield Outcome.BAD_USAGE;
            }
        };
    }

    private static String usage() {
        StringBuilder text = new StringBuilder("""
            Usage: java -jar ferrocl.jar [--list | --help]

            Lists the OpenCL platforms and devices, runs a kernel on each device, and explains what is broken.

              --list   run no kernel

            Exit codes:
            """);
        for (Outcome outcome : Outcome.values()) {
            text.append("  " + outcome.exitCode + "  " + outcome.meaning + "\n");
        }
        return text.toString();
    }

    private Outcome examine() {
        System.out.println("Ferrocl " + NativeLibrary.VERSION + " on Java " + Runtime.version() + ", "
                + System.getProperty("os.name") + " " + System.getProperty("os.arch"));
        try {
            NativeLibrary.load();
        } catch (UnsatisfiedLinkError missing) {
            return problem(Outcome.NO_NATIVE_LIBRARY, String.valueOf(missing.getMessage()));
        }
        try {
            Library.open();
        } catch (OpenCLException missing) {
            return problem(Outcome.NO_LOADER, String.valueOf(missing.getMessage()));
        }
        List<CLPlatform> platforms;
        try {
            platforms = CLPlatform.getPlatforms();
        } catch (OpenCLException none) {
            printDrivers(DriverFiles.findings(), "What the loader had to go on:");
            return problem(Outcome.NO_PLATFORM, String.valueOf(none.getMessage()));
        }
        for (int i = 0; i < platforms.size(); i++) {
            examine(platforms.get(i), i);
        }
        printDrivers(
                DriverFiles.findings().stream()
                        .filter(DriverFiles.Finding::broken)
                        .toList(),
                "Warning:");
        return conclude();
    }

    private Outcome conclude() {
        if (devices > 0) {
            printChoice();
        }
        if (failures > 0) {
            return problem(Outcome.FAILED, failures + (failures == 1 ? " check" : " checks") + " failed; see above.");
        }
        if (devices == 0) {
            return problem(
                    Outcome.NO_DEVICE,
                    "A driver is installed, but it finds no device. Check that it is the driver for this hardware, and"
                            + " that this user or container may open the GPU (on Linux, /dev/dri, /dev/kfd or"
                            + " /dev/nvidia*; often the group render). " + Library.whatToInstall());
        }
        System.out.println(
                "\n" + devices + (devices == 1 ? " device " : " devices ") + (selfTest ? "passed." : "found."));
        return Outcome.HEALTHY;
    }

    private void printChoice() {
        System.out.print("\nContext.create() uses: ");
        try {
            System.out.println(Device.best());
            List<Device> all = Device.all();
            for (int i = 0; all.size() > 1 && i < all.size(); i++) {
                System.out.println("  FERROCL_DEVICE=" + i + " chooses " + all.get(i));
            }
        } catch (RuntimeException failure) {
            failed(failure);
        }
    }

    private void examine(CLPlatform platform, int index) {
        System.out.print("\nPlatform " + index + ": ");
        try {
            System.out.println(platform.getInfoString(CL_PLATFORM_NAME).strip());
            field("  ", "vendor", platform.getInfoString(CL_PLATFORM_VENDOR));
            field("  ", "version", platform.getInfoString(CL_PLATFORM_VERSION));
            List<CLDevice> all = Objects.requireNonNullElse(platform.getDevices(CL_DEVICE_TYPE_ALL), List.of());
            if (all.isEmpty()) {
                System.out.println("  It has no device.");
            }
            all.forEach(this::examine);
        } catch (RuntimeException failure) {
            failed(failure);
        }
    }

    private void examine(CLDevice device) {
        devices++;
        System.out.print("  Device: ");
        try {
            describe(device);
            if (selfTest) {
                selfTest(device);
            }
        } catch (RuntimeException failure) {
            failed(failure);
        }
    }

    private static void describe(CLDevice device) {
        System.out.println(device.getInfoString(CL_DEVICE_NAME).strip());
        field("    ", "type", type(device) + ", " + device.getInfoLong(CL_DEVICE_MAX_COMPUTE_UNITS) + " compute units");
        field("    ", "version", device.getInfoString(CL_DEVICE_VERSION));
        field("    ", "driver", device.getInfoString(CL_DRIVER_VERSION));
        field(
                "    ",
                "memory",
                size(device, CL_DEVICE_GLOBAL_MEM_SIZE) + " global, " + size(device, CL_DEVICE_MAX_MEM_ALLOC_SIZE)
                        + " in one buffer, " + size(device, CL_DEVICE_LOCAL_MEM_SIZE) + " local");
        String extensions = " " + device.getInfoString(CL_DEVICE_EXTENSIONS) + " ";
        field(
                "    ",
                "features",
                "images " + yesOrNo(device.getInfoBoolean(CL_DEVICE_IMAGE_SUPPORT))
                        + ", double " + yesOrNo(extensions.contains(" cl_khr_fp64 "))
                        + ", half " + yesOrNo(extensions.contains(" cl_khr_fp16 "))
                        + ", OpenGL sharing " + yesOrNo(extensions.contains("_gl_sharing ")));
    }

    private static void selfTest(CLDevice device) {
        // Shown first, so that the last line names the culprit if a driver hangs or ends the process.
        System.out.print("    self-test  ");
        System.out.flush();
        if (!device.getInfoBoolean(CL_DEVICE_AVAILABLE)) {
            throw new OpenCLException("the driver says that the device is not available");
        }
        if (!device.getInfoBoolean(CL_DEVICE_COMPILER_AVAILABLE)) {
            throw new OpenCLException("the device has no compiler, so it runs only prebuilt kernels");
        }
        long start = System.nanoTime();
        SelfTest.run(device);
        System.out.println("passed in " + (System.nanoTime() - start) / 1_000_000 + " ms, with the build");
    }

    private void failed(RuntimeException failure) {
        failures++;
        System.out.println("FAILED: " + (failure instanceof OpenCLException ? failure.getMessage() : failure));
    }

    private static String type(CLDevice device) {
        long bits = device.getInfoLong(CL_DEVICE_TYPE);
        if ((bits & CL_DEVICE_TYPE_GPU) != 0) {
            return "GPU";
        }
        if ((bits & CL_DEVICE_TYPE_CPU) != 0) {
            return "CPU";
        }
        return (bits & CL_DEVICE_TYPE_ACCELERATOR) != 0 ? "accelerator" : "custom";
    }

    private static String size(CLDevice device, int query) {
        long bytes = device.getInfoLong(query);
        int power = Math.min(4, (63 - Long.numberOfLeadingZeros(bytes | 1)) / 10);
        String unit = List.of("B", "KiB", "MiB", "GiB", "TiB").get(power);
        return String.format(Locale.ROOT, "%.1f %s", bytes / Math.pow(1024, power), unit);
    }

    private static String yesOrNo(boolean present) {
        return present ? "yes" : "no";
    }

    private static void field(String indent, String name, String value) {
        System.out.printf("%s%-10s %s%n", indent, name, value.strip());
    }

    private static void printDrivers(List<DriverFiles.Finding> findings, String heading) {
        if (!findings.isEmpty()) {
            System.out.println("\n" + heading);
            findings.forEach(finding -> System.out.println("  " + finding.text()));
        }
    }

    private static Outcome problem(Outcome outcome, String explanation) {
        System.out.println("\nProblem: " + outcome.meaning + ".\n" + explanation);
        return outcome;
    }
}
