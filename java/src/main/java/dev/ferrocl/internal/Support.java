package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_DEVICE_EXTENSIONS_WITH_VERSION;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The functions that may be called on the objects of a platform, a device or a context, and their addresses. */
public final class Support {
    private static final int NAME_VERSION_BYTES = 68;

    private final PlatformState platform;
    private final Supplier<List<DeviceState>> devices;
    // Racing threads store the same address.
    private final long[] functions = new long[Entries.COUNT];

    Support(PlatformState platform, Supplier<List<DeviceState>> devices) {
        this.platform = platform;
        this.devices = devices;
    }

    public PlatformState platform() {
        return platform;
    }

    /** The address to call, never 0. Throws if the function is not advertised, since calling it anyway can crash. */
    public long function(Entry entry) {
        long function = functions[entry.index()];
        return function != 0 ? function : resolve(entry);
    }

    public boolean has(Entry entry) {
        return functions[entry.index()] != 0 || (lacking(entry) == null && lookUp(entry) != 0);
    }

    public boolean hasExtension(String name) {
        return platform.advertised().extensions().contains(name)
                || devices.get().stream()
                        .anyMatch(device -> device.advertised().extensions().contains(name));
    }

    public boolean hasFeature(Feature feature) {
        return devices.get().stream().anyMatch(feature::isOn);
    }

    void forget() {
        Arrays.fill(functions, 0);
    }

    private long resolve(Entry entry) {
        String lacking = lacking(entry);
        if (lacking != null) {
            Advertised advertised = platform.advertised();
            throw new UnsupportedOperationException(
                    entry.name() + ": needs " + lacking + ", which is not advertised here by " + advertised.name()
                            + " (OpenCL " + Version.toString(advertised.version()) + ")");
        }
        long function = lookUp(entry);
        if (function == 0) {
            throw missingSymbol(entry);
        }
        if (entry.index() == Entries.clGetDeviceIDs.index()
                || entry.index() == Entries.clCreateContextFromType.index()) {
            platform.initialise();
        }
        functions[entry.index()] = function;
        return function;
    }

    /** For the few functions that concern no platform. */
    public static long loaderFunction(Entry entry) {
        if (entry.index() == Entries.clCreateContextFromType.index()) {
            // This too can start a driver.
            Registry.platforms().forEach(PlatformState::initialise);
        }
        long function = Library.symbol(entry.name());
        long lookUp = function != 0 ? 0 : Library.symbol(Entries.clGetExtensionFunctionAddress.name());
        if (lookUp != 0) {
            try (Call call = new Call(entry.name())) {
                function = Native.clGetExtensionFunctionAddress(lookUp, Texts.copy(call, entry.name(), "name", false));
            }
        }
        if (function == 0) {
            throw missingSymbol(entry);
        }
        return function;
    }

    private static UnsupportedOperationException missingSymbol(Entry entry) {
        return new UnsupportedOperationException(entry.name() + ": "
                + (entry.extensions().isEmpty()
                        ? "the OpenCL library does not export it; install a loader for OpenCL "
                                + Version.toString(entry.since())
                        : "the driver advertises " + String.join(" or ", entry.extensions())
                                + " but lacks this function"));
    }

    private @Nullable String lacking(Entry entry) {
        // What every version has must not depend on queries, as those are made with it.
        if (entry.since() > Version.V1_0 && platform.advertised().version() < entry.since()) {
            return "OpenCL " + Version.toString(entry.since());
        }
        if (entry.until() != Integer.MAX_VALUE && platform.advertised().version() > entry.until()) {
            return "OpenCL " + Version.toString(entry.until()) + " or earlier";
        }
        if (!entry.extensions().isEmpty() && entry.extensions().stream().noneMatch(this::hasExtension)) {
            return String.join(" or ", entry.extensions());
        }
        if (entry.firstRevision() != 0 && !hasRevision(entry)) {
            return entry.extensions().get(0) + " of revision " + Version.toString(entry.firstRevision()) + " to "
                    + Version.toString(entry.lastRevision());
        }
        Feature feature = entry.feature();
        return feature == null || hasFeature(feature) ? null : "a device with " + feature.describe();
    }

    private boolean hasRevision(Entry entry) {
        String extension = entry.extensions().get(0);
        int[] revisions = devices.get().stream()
                .filter(device -> device.advertised().extensions().contains(extension))
                .mapToInt(device -> revision(device, extension))
                .toArray();
        return revisions.length > 0
                && Arrays.stream(revisions).allMatch(it -> it >= entry.firstRevision() && it <= entry.lastRevision());
    }

    private static int revision(DeviceState device, String extension) {
        Advertised advertised = device.advertised();
        if (advertised.version() >= Version.V3_0 || advertised.extensions().contains("cl_khr_extended_versioning")) {
            ByteBuffer list = Info.of(device, CL_DEVICE_EXTENSIONS_WITH_VERSION).bytes();
            for (int at = 0; at + NAME_VERSION_BYTES <= list.limit(); at += NAME_VERSION_BYTES) {
                if (Texts.decode(list.slice(at + 4, NAME_VERSION_BYTES - 4)).equals(extension)) {
                    return list.getInt(at);
                }
            }
        }
        return 0;
    }

    private long lookUp(Entry entry) {
        long function = entry.extensions().isEmpty() ? 0 : extensionFunction(entry.name());
        // The loader exports the core, and the GL sharing functions, which some drivers do not hand out by name.
        function = function != 0 ? function : Library.symbol(entry.name());
        // Loaders lag behind drivers, and OpenCL 3.1's one new function is an extension's under a new name.
        Entry older = Entries.clGetKernelSuggestedLocalWorkSizeKHR;
        boolean isRenamed = entry.index() == Entries.clGetKernelSuggestedLocalWorkSize.index();
        return function == 0 && isRenamed && has(older) ? function(older) : function;
    }

    private long extensionFunction(String name) {
        try (Call call = new Call(name)) {
            long text = Texts.copy(call, name, "name", false);
            if (has(Entries.clGetExtensionFunctionAddressForPlatform)) {
                long lookUp = function(Entries.clGetExtensionFunctionAddressForPlatform);
                return Native.clGetExtensionFunctionAddressForPlatform(lookUp, platform.address, text);
            }
            return Native.clGetExtensionFunctionAddress(function(Entries.clGetExtensionFunctionAddress), text);
        }
    }
}
