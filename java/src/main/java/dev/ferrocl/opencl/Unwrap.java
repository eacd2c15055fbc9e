package dev.ferrocl.opencl;

import dev.ferrocl.internal.Location;
import dev.ferrocl.internal.Resource;
import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Turns arguments into what the internal layer takes. Null stays null, for that layer to report. */
final class Unwrap {
    private Unwrap() {}

    static @Nullable Resource state(@Nullable CLObject object) {
        return object == null ? null : object.state;
    }

    static @Nullable Resource @Nullable [] states(CLObject @Nullable [] objects) {
        return objects == null
                ? null
                : Arrays.stream(objects).map(Unwrap::state).toArray(Resource[]::new);
    }

    static @Nullable LongBuffer longs(@Nullable PointerBuffer pointers) {
        return pointers == null ? null : pointers.view64;
    }

    static @Nullable Location location(@Nullable CLPointer pointer) {
        return pointer == null ? null : pointer.location;
    }

    static @Nullable Location @Nullable [] locations(CLPointer @Nullable [] pointers) {
        return pointers == null
                ? null
                : Arrays.stream(pointers).map(Unwrap::location).toArray(Location[]::new);
    }

    static @Nullable ByteBuffer bytes(@Nullable CLStruct struct) {
        return struct == null ? null : struct.snapshot();
    }
}
