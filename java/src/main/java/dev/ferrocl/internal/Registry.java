package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_PLATFORM_NOT_FOUND_KHR;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds objects by address, and knows the platforms. */
public final class Registry {
    /** Platforms, devices and contexts. Each context has a table of its own for the rest. */
    static final ResourceTable ROOTS = new ResourceTable();

    private static volatile List<PlatformState> platforms = List.of();
    private static volatile WeakReference<ContextState> lastSearched = new WeakReference<>(null);

    private Registry() {}

    /** The installed platforms: none, if the loader has no driver. */
    public static List<PlatformState> platforms() {
        return platforms.isEmpty() ? discover() : platforms;
    }

    private static synchronized List<PlatformState> discover() {
        long function = Support.loaderFunction(Entries.clGetPlatformIDs);
        long[] addresses = Info.listing(
                "clGetPlatformIDs",
                CL_PLATFORM_NOT_FOUND_KHR,
                (count, list, countRet) -> Native.clGetPlatformIDs(function, count, list, countRet));
        platforms = Arrays.stream(addresses).mapToObj(Registry::platform).toList();
        return platforms;
    }

    /** For an address that the driver gave as a platform. */
    static synchronized PlatformState platform(long address) {
        if (ROOTS.find(Kind.PLATFORM, address) instanceof PlatformState known) {
            return known;
        }
        PlatformState platform = new PlatformState(address);
        platform.register();
        return platform;
    }

    /** For an address that the driver gave as a device, which it keeps alive. */
    public static synchronized DeviceState device(PlatformState platform, long address) {
        if (ROOTS.find(Kind.DEVICE, address) instanceof DeviceState known) {
            return known;
        }
        DeviceState device = new DeviceState(address, platform, null);
        device.register();
        return device;
    }

    /** The open object at an address that the program gave, looking in the likely context first. */
    public static @Nullable Resource find(Kind kind, long address, @Nullable ContextState likely) {
        if (!kind.livesInContext()) {
            Resource found = ROOTS.find(kind, address);
            if (found == null && kind != Kind.CONTEXT) {
                List<PlatformState> all = platforms();
                if (kind == Kind.DEVICE) {
                    all.forEach(PlatformState::devices);
                }
                return ROOTS.find(kind, address);
            }
            return found;
        }
        ContextState first = likely != null ? likely : lastSearched.get();
        Resource found = first == null ? null : first.find(kind, address);
        return found != null ? found : searchEveryContext(kind, address);
    }

    private static @Nullable Resource searchEveryContext(Kind kind, long address) {
        for (Resource root : ROOTS.list()) {
            if (root instanceof ContextState context) {
                Resource found = context.find(kind, address);
                if (found != null) {
                    lastSearched = new WeakReference<>(context);
                    return found;
                }
            }
        }
        return null;
    }

    /** Drops what platforms and devices said of themselves, so that they are asked again. */
    public static void forgetAdvertised() {
        for (Resource root : ROOTS.list()) {
            if (root instanceof Advertiser advertiser) {
                advertiser.forget();
            }
        }
    }
}
