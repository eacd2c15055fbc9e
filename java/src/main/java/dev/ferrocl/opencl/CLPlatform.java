package dev.ferrocl.opencl;

import static dev.ferrocl.internal.Constants.CL_PLATFORM_NOT_FOUND_KHR;

import dev.ferrocl.internal.DeviceState;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Library;
import dev.ferrocl.internal.PlatformState;
import dev.ferrocl.internal.Registry;
import dev.ferrocl.internal.Resource;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A platform: one vendor's driver. */
public final class CLPlatform extends CLObject {
    private CLPlatform(Resource state) {
        super(state);
    }

    static CLPlatform of(Resource state) {
        return (CLPlatform) state.wrapper(CLPlatform::new);
    }

    /** The platform at an address, or null. */
    public static @Nullable CLPlatform getCLPlatform(long id) {
        Resource found = Registry.find(Kind.PLATFORM, id, null);
        return found == null ? null : of(found);
    }

    /**
     * The installed platforms.
     *
     * @throws OpenCLException if there is none; the message says what to install
     */
    public static List<CLPlatform> getPlatforms() {
        List<PlatformState> platforms = Registry.platforms();
        if (platforms.isEmpty()) {
            throw new OpenCLException(
                    "The OpenCL loader found no platform. " + Library.whatToInstall(), CL_PLATFORM_NOT_FOUND_KHR);
        }
        return select(platforms.stream().map(CLPlatform::of), null);
    }

    /** The installed platforms that a filter accepts or, as in LWJGL 2, null if it accepts none. */
    public static @Nullable List<CLPlatform> getPlatforms(@Nullable Filter<CLPlatform> filter) {
        return selectOrNull(getPlatforms().stream(), filter);
    }

    /** Its open device at an address, or null. */
    public @Nullable CLDevice getCLDevice(long id) {
        return Registry.find(Kind.DEVICE, id, null) instanceof DeviceState found && state.equals(found.platform())
                ? CLDevice.of(found)
                : null;
    }

    /** Its devices of some types, such as {@code CL_DEVICE_TYPE_GPU}, or, as in LWJGL 2, null if it has none. */
    public @Nullable List<CLDevice> getDevices(int device_type) {
        return getDevices(device_type, null);
    }

    /** Its devices of some types that a filter accepts, or null if there is none. */
    public @Nullable List<CLDevice> getDevices(int device_type, @Nullable Filter<CLDevice> filter) {
        return selectOrNull(
                ((PlatformState) state)
                        .devices(Integer.toUnsignedLong(device_type)).stream().map(CLDevice::of),
                filter);
    }

    /** The result of a query that gives text. */
    public String getInfoString(int param_name) {
        return info(param_name, Info::text);
    }

    /** The result of a query that gives a number. */
    public long getInfoLong(int param_name) {
        return number(param_name);
    }
}
