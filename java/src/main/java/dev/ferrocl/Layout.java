package dev.ferrocl;

import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** How a Java value lies in a device's memory. */
interface Layout {
    int sizeBytes();

    int alignmentBytes();

    void put(ByteBuffer target, int at, Object value);

    Object get(ByteBuffer source, int at);

    /** The primitive of a scalar or a vector, or null for a struct. */
    @Nullable
    Scalar scalar();

    /** Whether the byte at an offset is padding, or starts a primitive that fits an OpenCL scalar type. */
    default boolean fitsAt(long offset, String deviceScalar) {
        Scalar scalar = scalar();
        return offset == 0 && scalar != null && scalar.fits(deviceScalar);
    }

    /** The number of a vector's components, or 1. */
    default int lanes() {
        return 1;
    }
}
