package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_DEVICE_EXTENSIONS;
import static dev.ferrocl.internal.Constants.CL_DEVICE_HOST_UNIFIED_MEMORY;
import static dev.ferrocl.internal.Constants.CL_DEVICE_LOCAL_MEM_SIZE;
import static dev.ferrocl.internal.Constants.CL_DEVICE_NAME;
import static dev.ferrocl.internal.Constants.CL_DEVICE_TYPE;
import static dev.ferrocl.internal.Constants.CL_DEVICE_TYPE_CPU;
import static dev.ferrocl.internal.Constants.CL_DEVICE_VERSION;

import dev.ferrocl.opencl.OpenCLException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A device. Only a sub-device counts references. */
public final class DeviceState extends Advertiser {
    private final PlatformState platform;
    private final @Nullable DeviceState parent;
    private final Support support;
    private final Set<ContextState> outlived = ConcurrentHashMap.newKeySet();
    private volatile long localMemoryBytes;
    private volatile long type;

    DeviceState(long address, PlatformState platform, @Nullable DeviceState parent) {
        super(Kind.DEVICE, address);
        this.platform = platform;
        this.parent = parent;
        if (parent == null) {
            markPermanent();
        }
        support = new Support(platform, () -> List.of(root()));
    }

    public PlatformState platform() {
        return platform;
    }

    public @Nullable DeviceState parent() {
        return parent;
    }

    /** The whole device that this one is part of. It is never closed, and advertises the same. */
    DeviceState root() {
        return parent == null ? this : parent.root();
    }

    @Override
    public Support support() {
        return support;
    }

    @Override
    Advertised query() {
        return parent != null
                ? root().advertised()
                : Advertised.query(this, CL_DEVICE_NAME, CL_DEVICE_VERSION, CL_DEVICE_EXTENSIONS);
    }

    /** PoCL neither retains nor lists the sub-device of a context or a queue, but uses it until the context is gone. */
    void outlive(ContextState context) {
        if (parent != null && outlived.add(context)) {
            pinAgain();
            Destructors.afterDriverDestroys(context, () -> {
                outlived.remove(context);
                unpin();
            });
        }
    }

    boolean isCpu() {
        if (type == 0) {
            type = Info.of(root(), CL_DEVICE_TYPE).number();
        }
        return (type & CL_DEVICE_TYPE_CPU) != 0;
    }

    /** Whether a mapping is known to be the object's own memory, so that an unmap changes no data. */
    boolean mapsInPlace() {
        return Quirk.SHARED_MAPPINGS.affects(this) && isCpu();
    }

    boolean sleepsBetweenCommands() {
        return Quirk.SLEEPY.affects(this) && isCpu();
    }

    /** Whether it has memory of its own. */
    boolean isDiscrete() {
        try {
            return !isCpu() && Info.of(root(), CL_DEVICE_HOST_UNIFIED_MEMORY).number() == 0;
        } catch (OpenCLException queryIsDeprecated) {
            return true;
        }
    }

    long localMemoryBytes() {
        if (localMemoryBytes == 0) {
            localMemoryBytes = Info.of(root(), CL_DEVICE_LOCAL_MEM_SIZE).number();
        }
        return localMemoryBytes;
    }

    @Override
    public int retain(Call call, Entry entry) {
        return parent == null ? callOnWholeDevice(call, entry) : super.retain(call, entry);
    }

    @Override
    public int release(Call call, Entry entry, String parameter) {
        return parent == null ? callOnWholeDevice(call, entry) : super.release(call, entry, parameter);
    }

    private int callOnWholeDevice(Call call, Entry entry) {
        return call.status(Bridge.countReference(function(entry), address));
    }

    @Override
    Entry releaseEntry() {
        return support.has(Entries.clReleaseDevice) ? Entries.clReleaseDevice : Entries.clReleaseDeviceEXT;
    }
}
