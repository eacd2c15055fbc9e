package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.DeviceState;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Registry;
import dev.ferrocl.internal.Resource;
import org.jspecify.annotations.Nullable;

/** A device, or a part of one. */
public final class CLDevice extends CLObjectChild<CLDevice> {
    private CLDevice(Resource state) {
        super(state);
    }

    static CLDevice of(Resource state) {
        return (CLDevice) state.wrapper(CLDevice::new);
    }

    /** The device at an address that other code gave. A sub-device gets a reference of its own to release. */
    public static CLDevice borrow(long address) {
        try (Call call = new Call("CLDevice.borrow")) {
            return of(Creation.wrapDevice(call, address, true));
        }
    }

    /** A handle that takes over the caller's reference to a device that other code made. */
    public static CLDevice adopt(long address) {
        try (Call call = new Call("CLDevice.adopt")) {
            return of(Creation.wrapDevice(call, address, false));
        }
    }

    /** The device that this one is a part of, or null. */
    @Override
    public @Nullable CLDevice getParent() {
        DeviceState parent = ((DeviceState) state).parent();
        return parent == null ? null : of(parent);
    }

    /** Its platform. */
    public CLPlatform getPlatform() {
        return CLPlatform.of(state.support().platform());
    }

    /** Its open sub-device at an address, or null. */
    public @Nullable CLDevice getSubCLDevice(long id) {
        return Registry.find(Kind.DEVICE, id, null) instanceof DeviceState found && state.equals(found.parent())
                ? of(found)
                : null;
    }

    /** The result of a query that gives text. */
    public String getInfoString(int param_name) {
        return info(param_name, Info::text);
    }

    /** The result of a query that gives a number that fits an int. */
    public int getInfoInt(int param_name) {
        return intNumber(param_name);
    }

    /** The result of a query that gives a size. */
    public long getInfoSize(int param_name) {
        return number(param_name);
    }

    /** The result of a query that gives sizes, handles or properties. */
    public long[] getInfoSizeArray(int param_name) {
        return info(param_name, Info::numbers);
    }

    /** The result of a query that gives a number. */
    public long getInfoLong(int param_name) {
        return number(param_name);
    }

    /** The result of a query that gives a {@code cl_bool}. */
    public boolean getInfoBoolean(int param_name) {
        return getInfoLong(param_name) != 0;
    }
}
