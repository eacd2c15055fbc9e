package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_DEVICE_NOT_FOUND;
import static dev.ferrocl.internal.Constants.CL_DEVICE_TYPE_ALL;
import static dev.ferrocl.internal.Constants.CL_PLATFORM_EXTENSIONS;
import static dev.ferrocl.internal.Constants.CL_PLATFORM_NAME;
import static dev.ferrocl.internal.Constants.CL_PLATFORM_VERSION;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A platform. It is never closed. */
public final class PlatformState extends Advertiser {
    /** A literal is one object in the whole JVM, so this lock also holds back a Ferrocl in another class loader. */
    private static final Object WHOLE_JVM = "dev.ferrocl.internal.PlatformState lock";

    private final Support support = new Support(this, this::devices);
    private volatile @Nullable List<DeviceState> devices;

    private boolean initialised;

    PlatformState(long address) {
        super(Kind.PLATFORM, address);
        markPermanent();
    }

    @Override
    public Support support() {
        return support;
    }

    @Override
    Advertised query() {
        return Advertised.query(this, CL_PLATFORM_NAME, CL_PLATFORM_VERSION, CL_PLATFORM_EXTENSIONS);
    }

    /** While one thread's first look makes PoCL find its devices, it tells other threads that there are none. */
    synchronized void initialise() {
        if (!initialised) {
            try (Call call = new Call("clGetDeviceIDs")) {
                long all = Integer.toUnsignedLong(CL_DEVICE_TYPE_ALL);
                long function = Support.loaderFunction(Entries.clGetDeviceIDs);
                synchronized (WHOLE_JVM) {
                    Native.clGetDeviceIDs(function, address, all, 0, 0, call.slot());
                }
            }
            initialised = true;
        }
    }

    List<DeviceState> devices() {
        List<DeviceState> known = devices;
        if (known == null) {
            known = devices(Integer.toUnsignedLong(CL_DEVICE_TYPE_ALL));
            devices = known;
        }
        return known;
    }

    public List<DeviceState> devices(long type) {
        long function = function(Entries.clGetDeviceIDs);
        long[] addresses = Info.listing(
                "clGetDeviceIDs",
                CL_DEVICE_NOT_FOUND,
                (count, list, countRet) -> Native.clGetDeviceIDs(function, address, type, count, list, countRet));
        return Arrays.stream(addresses)
                .mapToObj(device -> Registry.device(this, device))
                .toList();
    }
}
