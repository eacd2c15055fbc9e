package dev.ferrocl;

import dev.ferrocl.internal.KernelParameter;
import dev.ferrocl.internal.KernelState;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A kernel with its range and arguments, made by {@link Kernel#bind}. Changing a primitive and launching again
 * allocates nothing. Arguments are checked when it is launched. Threads can share one that none of them changes.
 */
public final class Launch {
    final Kernel kernel;
    final Arguments arguments;
    Range range;
    final @Nullable Object[] tags;
    final long[] bits;
    /** A bit for each of the first 64 arguments that has changed since the last launch. */
    long changed;

    /** Those of the argument that changed last. */
    long latestBits;

    /** The queue for which {@link #stamp} was given. Null once more has changed than the values of numbers. */
    @Nullable
    Launches checkedOn;

    long stamp;

    Launch(String call, Kernel kernel, Range range, @Nullable Object @Nullable [] arguments) {
        // A lone null is taken by Java for the array.
        this(
                kernel,
                Checks.required(call, "range", range),
                new Object[arguments == null ? 1 : arguments.length],
                new long[arguments == null ? 1 : arguments.length]);
        kernel.arguments.checkCount(call, tags.length);
        for (int i = 0; arguments != null && i < tags.length; i++) {
            tags[i] = Scalar.tag(arguments[i]);
            bits[i] = Scalar.bits(arguments[i]);
        }
    }

    Launch(Kernel kernel, Range range, @Nullable Object[] tags, long[] bits) {
        this.kernel = kernel;
        arguments = kernel.arguments;
        this.range = range;
        this.tags = tags;
        this.bits = bits;
    }

    /** Its kernel. */
    public Kernel kernel() {
        return kernel;
    }

    /** Its range. */
    public Range range() {
        return range;
    }

    /** Changes the range, and returns this launch. */
    public Launch over(Range range) {
        this.range = Checks.required("over", "range", range);
        checkedOn = null;
        return this;
    }

    /** The index of the parameter with a name, for {@code set}. */
    public int indexOf(String name) {
        List<String> names = ((KernelState) kernel.state)
                .parameters().stream().map(KernelParameter::name).toList();
        int index = Checks.required("indexOf", "name", name).isEmpty() ? -1 : names.indexOf(name);
        if (index < 0) {
            throw Checks.invalid(
                    "indexOf", "name", "is \"" + name + "\", but kernel " + kernel.name() + " has " + names);
        }
        return index;
    }

    /** Changes an argument to a {@code byte}, and returns this launch. */
    public Launch set(int index, byte value) {
        return put(index, Byte.class, value);
    }

    /** Changes an argument to a {@code short}, and returns this launch. */
    public Launch set(int index, short value) {
        return put(index, Short.class, value);
    }

    /** Changes an argument to a {@code char}, and returns this launch. */
    public Launch set(int index, char value) {
        return put(index, Character.class, value);
    }

    /** Changes an argument to an {@code int}, and returns this launch. */
    public Launch set(int index, int value) {
        return put(index, Integer.class, value);
    }

    /** Changes an argument to a {@code long}, and returns this launch. */
    public Launch set(int index, long value) {
        return put(index, Long.class, value);
    }

    /** Changes an argument to a {@code float}, and returns this launch. */
    public Launch set(int index, float value) {
        return put(index, Float.class, Float.floatToRawIntBits(value));
    }

    /** Changes an argument to a {@code double}, and returns this launch. */
    public Launch set(int index, double value) {
        return put(index, Double.class, Double.doubleToRawLongBits(value));
    }

    /** Changes an argument of {@linkplain Kernel any kind}, and returns this launch. */
    public Launch set(int index, @Nullable Object value) {
        return put(index, Scalar.tag(value), Scalar.bits(value));
    }

    /** Changes the argument of the parameter with a name, and returns this launch. */
    public Launch set(String name, @Nullable Object value) {
        return set(indexOf(name), value);
    }

    @SuppressWarnings("ReferenceEquality") // equal objects may be different ones in the driver
    private Launch put(int index, @Nullable Object tag, long value) {
        if (index < 0 || index >= tags.length) {
            throw Checks.invalid(
                    "set", "index", "is " + index + ", but " + kernel + " has " + tags.length + " parameters");
        }
        if (tags[index] != tag) {
            tags[index] = tag;
            checkedOn = null;
        } else if (bits[index] == value) {
            return this;
        }
        bits[index] = value;
        latestBits = value;
        changed |= 1L << index;
        return this;
    }

    @Override
    public String toString() {
        return "Launch of " + kernel.name() + " over " + range;
    }
}
