package dev.ferrocl.opencl;

import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Creation;
import dev.ferrocl.internal.Entry;
import dev.ferrocl.internal.FailedResource;
import dev.ferrocl.internal.Info;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Resource;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A handle on an OpenCL object. There is one for each object, and any thread may use it. */
public abstract class CLObject extends PointerWrapperAbstract {
    final Resource state;

    CLObject(Resource state) {
        super(state.address);
        this.state = state;
    }

    @Override
    public boolean isValid() {
        return state.isUsable();
    }

    @Override
    final String whyInvalid() {
        return state.whyClosed();
    }

    /** The raw result of any query of this kind of object, in native byte order. */
    public final ByteBuffer getInfoBytes(int param_name) {
        return info(param_name, Info::bytes);
    }

    /** The state of an object that existed once, and so knows its context. */
    final Resource created() {
        if (state instanceof FailedResource) {
            checkValid();
        }
        return state;
    }

    final long number(int name) {
        long value = Info.quickNumber(state, name);
        return value >= 0 ? value : info(name, Info::number);
    }

    final int intNumber(int name) {
        long value = Info.quickNumber(state, name);
        return value >= 0 && value <= Integer.MAX_VALUE ? (int) value : info(name, Info::intNumber);
    }

    final <T> T info(int name, Function<Info, T> read) {
        return info(state.kind.info(), name, read);
    }

    final <T> T info(Entry entry, int name, Function<Info, T> read) {
        try (Call call = new Call(entry.name())) {
            return read.apply(Info.of(entry, call.pin(state, state.kind.noun()), name));
        }
    }

    final <T> T info(Entry entry, @Nullable CLDevice device, int name, Function<Info, T> read) {
        try (Call call = new Call(entry.name())) {
            Resource pinned = call.pin(state, state.kind.noun());
            return read.apply(Info.of(entry, pinned, call.pinOptional(Unwrap.state(device), "device"), name));
        }
    }

    static Resource wrap(String name, Kind kind, CLContext context, long address, boolean borrow) {
        try (Call call = new Call(name)) {
            call.pin(Unwrap.state(context), "context");
            return Creation.wrap(call, kind, address, borrow);
        }
    }

    /** A list that the caller may change, as in LWJGL 2. */
    static <T> List<T> select(Stream<T> all, @Nullable Filter<T> filter) {
        return all.filter(it -> filter == null || filter.accept(it)).collect(Collectors.toCollection(ArrayList::new));
    }

    /** Programs written for LWJGL 2 test for null, not for an empty list. */
    static <T> @Nullable List<T> selectOrNull(Stream<T> all, @Nullable Filter<T> filter) {
        List<T> selected = select(all, filter);
        return selected.isEmpty() ? null : selected;
    }
}
