package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_DEVICE_AVAILABLE;
import static dev.ferrocl.internal.Constants.CL_DEVICE_GLOBAL_MEM_SIZE;
import static dev.ferrocl.internal.Constants.CL_DEVICE_HOST_UNIFIED_MEMORY;
import static dev.ferrocl.internal.Constants.CL_DEVICE_IL_VERSION;
import static dev.ferrocl.internal.Constants.CL_DEVICE_IMAGE_SUPPORT;
import static dev.ferrocl.internal.Constants.CL_DEVICE_LOCAL_MEM_SIZE;
import static dev.ferrocl.internal.Constants.CL_DEVICE_MAX_CLOCK_FREQUENCY;
import static dev.ferrocl.internal.Constants.CL_DEVICE_MAX_COMPUTE_UNITS;
import static dev.ferrocl.internal.Constants.CL_DEVICE_MAX_MEM_ALLOC_SIZE;
import static dev.ferrocl.internal.Constants.CL_DEVICE_MAX_WORK_GROUP_SIZE;
import static dev.ferrocl.internal.Constants.CL_DEVICE_MAX_WORK_ITEM_SIZES;
import static dev.ferrocl.internal.Constants.CL_DEVICE_MEM_BASE_ADDR_ALIGN;
import static dev.ferrocl.internal.Constants.CL_DEVICE_NAME;
import static dev.ferrocl.internal.Constants.CL_DEVICE_NOT_FOUND;
import static dev.ferrocl.internal.Constants.CL_DEVICE_SVM_CAPABILITIES;
import static dev.ferrocl.internal.Constants.CL_DEVICE_TYPE;
import static dev.ferrocl.internal.Constants.CL_DEVICE_TYPE_ACCELERATOR;
import static dev.ferrocl.internal.Constants.CL_DEVICE_TYPE_CPU;
import static dev.ferrocl.internal.Constants.CL_DEVICE_TYPE_GPU;
import static dev.ferrocl.internal.Constants.CL_DEVICE_VENDOR;
import static dev.ferrocl.internal.Constants.CL_DEVICE_VERSION;
import static dev.ferrocl.internal.Constants.CL_DRIVER_VERSION;
import static dev.ferrocl.internal.Constants.CL_INVALID_VALUE;
import static dev.ferrocl.internal.Constants.CL_PLATFORM_NAME;

import dev.ferrocl.internal.Library;
import dev.ferrocl.internal.Version;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLCapabilities;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.opencl.OpenCLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A processor that runs kernels. Two objects for one device are equal. */
public final class Device {
    /** The kinds of device, the best first. */
    public enum Type {
        /** A graphics processor. */
        GPU,
        /** A dedicated accelerator. */
        ACCELERATOR,
        /** The host's processor. */
        CPU,
        /** A device that runs only its built-in kernels. */
        CUSTOM
    }

    private static final String VARIABLE = "FERROCL_DEVICE";
    private static final String PROPERTY = "ferrocl.device";

    static {
        Rehearsal.start();
    }

    private final CLDevice handle;

    private Device(CLDevice handle) {
        this.handle = handle;
    }

    /** The device behind a handle, such as a sub-device's. */
    public static Device of(CLDevice handle) {
        return new Device(Checks.required("Device.of", "handle", handle));
    }

    /**
     * Every available device of every platform, the best first: by type, then those with memory of their own, then by
     * compute units times clock. A platform whose driver fails is left out.
     *
     * @throws OpenCLException if there is no platform, or every one fails; the message says what to install
     */
    public static List<Device> all() {
        record Rank(Device device, Type type, boolean integrated, long speed) {}
        List<Rank> found = new ArrayList<>();
        OpenCLException failure = null;
        for (CLPlatform platform : CLPlatform.getPlatforms()) {
            try {
                for (CLDevice handle : devicesOf(platform)) {
                    Device it = new Device(handle);
                    if (handle.getInfoBoolean(CL_DEVICE_AVAILABLE)) {
                        long speed = (long) it.computeUnits() * it.clockMegahertz();
                        found.add(new Rank(it, it.type(), it.sharesHostMemory(), speed));
                    }
                }
            } catch (OpenCLException e) {
                failure = e;
            }
        }
        if (found.isEmpty() && failure != null) {
            throw failure;
        }
        found.sort(Comparator.comparing(Rank::type)
                .thenComparing(Rank::integrated)
                .thenComparingLong(rank -> -rank.speed()));
        return found.stream().map(Rank::device).toList();
    }

    /**
     * The device that the system property {@code ferrocl.device} or else the environment variable {@code
     * FERROCL_DEVICE} {@linkplain #select(String) selects}, or else the first of {@link #all}.
     *
     * @throws OpenCLException if there is none; the message lists the devices
     */
    public static Device best() {
        String property = System.getProperty(PROPERTY, "");
        String variable = Objects.requireNonNullElse(System.getenv(VARIABLE), "");
        if (!property.isBlank()) {
            return select(property, PROPERTY + "=" + property);
        }
        return variable.isBlank() ? best(device -> true) : select(variable, VARIABLE + "=" + variable);
    }

    /**
     * The best device that a filter accepts.
     *
     * @throws OpenCLException if there is none; the message lists the devices
     */
    public static Device best(Predicate<? super Device> filter) {
        List<Device> all = all();
        return all.stream()
                .filter(Checks.required("Device.best", "filter", filter))
                .findFirst()
                .orElseThrow(() -> notFound("the filter", all));
    }

    /**
     * The best device that matches a text, whatever its case: an index into {@link #all} of one or two digits, a type
     * such as {@code gpu}, or part of the name of the device, its vendor or its platform.
     *
     * @throws OpenCLException if there is none; the message lists the devices
     */
    public static Device select(String choice) {
        return select(Checks.required("Device.select", "choice", choice), '"' + choice + '"');
    }

    private static List<CLDevice> devicesOf(CLPlatform platform) {
        return Objects.requireNonNullElse(platform.getDevices(CL10.CL_DEVICE_TYPE_ALL), List.of());
    }

    private static Device select(String choice, String described) {
        String wanted = choice.strip().toUpperCase(Locale.ROOT);
        List<Device> all = all();
        Predicate<Device> matches;
        if (wanted.matches("\\d{1,2}")) {
            matches = it -> all.indexOf(it) == Integer.parseInt(wanted);
        } else if (Arrays.stream(Type.values()).anyMatch(type -> type.name().equals(wanted))) {
            matches = it -> it.type().name().equals(wanted);
        } else {
            matches = it -> Stream.of(it.name(), it.vendor(), it.platformName())
                    .anyMatch(text -> text.toUpperCase(Locale.ROOT).contains(wanted));
        }
        return all.stream().filter(matches).findFirst().orElseThrow(() -> notFound(described, all));
    }

    private static OpenCLException notFound(String choice, List<Device> all) {
        String listing = IntStream.range(0, all.size())
                .mapToObj(i -> "\n  " + i + ": " + all.get(i))
                .collect(Collectors.joining());
        return new OpenCLException(
                all.isEmpty()
                        ? "No OpenCL platform has an available device. " + Library.whatToInstall()
                        : "No OpenCL device matches " + choice + ". The devices are:" + listing,
                CL_DEVICE_NOT_FOUND);
    }

    /** Its handle, which answers every other query. */
    public CLDevice handle() {
        return handle;
    }

    /** Its {@code cl_device_id}, for other libraries. */
    public long address() {
        return handle.getPointer();
    }

    /** Its name. */
    public String name() {
        return handle.getInfoString(CL_DEVICE_NAME).strip();
    }

    /** Its maker. */
    public String vendor() {
        return handle.getInfoString(CL_DEVICE_VENDOR).strip();
    }

    /** The name of its platform. The devices of a context share one platform. */
    public String platformName() {
        return handle.getPlatform().getInfoString(CL_PLATFORM_NAME).strip();
    }

    /** Its kind. One that claims several, as a simulator does, counts as a CPU. */
    public Type type() {
        long bits = handle.getInfoLong(CL_DEVICE_TYPE);
        if ((bits & CL_DEVICE_TYPE_CPU) != 0) {
            return Type.CPU;
        }
        if ((bits & CL_DEVICE_TYPE_GPU) != 0) {
            return Type.GPU;
        }
        return (bits & CL_DEVICE_TYPE_ACCELERATOR) != 0 ? Type.ACCELERATOR : Type.CUSTOM;
    }

    /** Its version text, such as {@code OpenCL 3.0 CUDA}. */
    public String version() {
        return handle.getInfoString(CL_DEVICE_VERSION).strip();
    }

    /** Whether its OpenCL version is at least this one. */
    public boolean supportsVersion(int major, int minor) {
        return Version.parse(version()) >= Version.of(major, minor);
    }

    /** The version of its driver. */
    public String driverVersion() {
        return handle.getInfoString(CL_DRIVER_VERSION).strip();
    }

    /** The names of its extensions. */
    public Set<String> extensions() {
        return CLCapabilities.getDeviceCapabilities(handle).getExtensions();
    }

    /** How many work-groups it can run side by side, at least. */
    public int computeUnits() {
        return handle.getInfoInt(CL_DEVICE_MAX_COMPUTE_UNITS);
    }

    /** Its highest clock rate. */
    public int clockMegahertz() {
        return handle.getInfoInt(CL_DEVICE_MAX_CLOCK_FREQUENCY);
    }

    /** The size of its global memory. */
    public long globalMemoryBytes() {
        return handle.getInfoLong(CL_DEVICE_GLOBAL_MEM_SIZE);
    }

    /** The local memory that one work-group can have. */
    public long localMemoryBytes() {
        return handle.getInfoLong(CL_DEVICE_LOCAL_MEM_SIZE);
    }

    /** The size of its largest buffer. */
    public long maxBufferBytes() {
        return handle.getInfoLong(CL_DEVICE_MAX_MEM_ALLOC_SIZE);
    }

    /** What the start of a {@linkplain DeviceBuffer#slice slice} must be a multiple of. */
    public int sliceAlignmentBytes() {
        return Math.max(1, handle.getInfoInt(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / Byte.SIZE);
    }

    /** The most work-items of a work-group. A kernel may allow {@linkplain Kernel#maxGroupSize fewer}. */
    public long maxGroupSize() {
        return handle.getInfoSize(CL_DEVICE_MAX_WORK_GROUP_SIZE);
    }

    /** The most work-items of a work-group along each dimension. */
    public long[] maxGroupSizes() {
        return handle.getInfoSizeArray(CL_DEVICE_MAX_WORK_ITEM_SIZES);
    }

    /** Whether it works in the host's memory, as CPUs and integrated GPUs do. */
    public boolean sharesHostMemory() {
        return optional(CL_DEVICE_HOST_UNIFIED_MEMORY) != 0;
    }

    /** Whether its kernels can use {@code double}. */
    public boolean supportsDouble() {
        return extensions().contains("cl_khr_fp64");
    }

    /** Whether it has images. */
    public boolean supportsImages() {
        return handle.getInfoBoolean(CL_DEVICE_IMAGE_SUPPORT);
    }

    /** Whether it has shared virtual memory. */
    public boolean supportsSharedMemory() {
        return supportsVersion(2, 0) && optional(CL_DEVICE_SVM_CAPABILITIES) != 0;
    }

    /** Whether it builds SPIR-V. */
    public boolean supportsSpirv() {
        return (supportsVersion(2, 1) || extensions().contains("cl_khr_il_program"))
                && handle.getInfoString(CL_DEVICE_IL_VERSION).contains("SPIR-V");
    }

    /** The answer to a query that not every version has, or 0. */
    private long optional(int query) {
        try {
            return handle.getInfoLong(query);
        } catch (OpenCLException failure) {
            if (failure.errorCode() != CL_INVALID_VALUE) {
                throw failure;
            }
            return 0;
        }
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Device device && handle.equals(device.handle);
    }

    @Override
    public int hashCode() {
        return handle.hashCode();
    }

    @Override
    public String toString() {
        return name() + " (" + type() + ", " + platformName() + ")";
    }
}
