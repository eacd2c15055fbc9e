package dev.ferrocl;

import java.lang.reflect.Array;
import org.jspecify.annotations.Nullable;

/**
 * The type of a buffer's elements: a primitive, or a record. Each integer type stands for both the signed and the
 * unsigned type of its size, and vectors of a primitive fit buffers of that primitive.
 *
 * @param <A> the type of an array of such elements
 */
public final class ElementType<A> {
    /** OpenCL's {@code char} and {@code uchar}. */
    public static final ElementType<byte[]> BYTE = new ElementType<>(byte[].class, Scalar.BYTE);

    /** OpenCL's {@code short} and {@code ushort}, and the bits of {@code half}. */
    public static final ElementType<short[]> SHORT = new ElementType<>(short[].class, Scalar.SHORT);

    /** OpenCL's {@code ushort}, as Java's {@code char}. */
    public static final ElementType<char[]> CHAR = new ElementType<>(char[].class, Scalar.CHAR);

    /** OpenCL's {@code int} and {@code uint}. */
    public static final ElementType<int[]> INT = new ElementType<>(int[].class, Scalar.INT);

    /** OpenCL's {@code long} and {@code ulong}. */
    public static final ElementType<long[]> LONG = new ElementType<>(long[].class, Scalar.LONG);

    /** OpenCL's {@code float}. */
    public static final ElementType<float[]> FLOAT = new ElementType<>(float[].class, Scalar.FLOAT);

    /** OpenCL's {@code double}. */
    public static final ElementType<double[]> DOUBLE = new ElementType<>(double[].class, Scalar.DOUBLE);

    final Class<A> arrayType;
    final Layout layout;

    private ElementType(Class<A> arrayType, Layout layout) {
        this.arrayType = arrayType;
        this.layout = layout;
    }

    /**
     * A record as a struct with the same members in the same order, each aligned to its own size as OpenCL C does. A
     * component is a primitive other than {@code boolean}, a {@linkplain VectorType vector} such as {@link Float3},
     * another record, or an array of these with a {@link Length}. A named module must open the record's package to
     * {@code dev.ferrocl}, unless the record is public and exported.
     */
    @SuppressWarnings("unchecked") // the array type of R is R[]
    public static <R extends Record> ElementType<R[]> of(Class<R> type) {
        Layout layout = Struct.of(Checks.required("ElementType.of", "type", type));
        return new ElementType<>((Class<R[]>) type.arrayType(), layout);
    }

    /** The size of one element on the device, with its padding. */
    public int sizeBytes() {
        return layout.sizeBytes();
    }

    A newArray(String call, long length) {
        if (length > Integer.MAX_VALUE - 8) {
            throw Checks.invalid(call, "buffer", "has " + length + " elements, too many for an array; read a part");
        }
        return arrayType.cast(Array.newInstance(arrayType.getComponentType(), (int) length));
    }

    int lengthOf(String call, String parameter, @Nullable Object array) {
        Object present = Checks.required(call, parameter, array);
        if (!arrayType.isInstance(present)) {
            throw Checks.invalid(
                    call,
                    parameter,
                    "must be a " + this + "[], but is a " + present.getClass().getSimpleName());
        }
        return Array.getLength(present);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof ElementType<?> type && arrayType == type.arrayType;
    }

    @Override
    public int hashCode() {
        return arrayType.hashCode();
    }

    @Override
    public String toString() {
        return arrayType.getComponentType().getSimpleName();
    }
}
