package dev.ferrocl;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** The primitives, and the unboxing of an argument into a tag and bits. */
enum Scalar implements Layout {
    BYTE(byte.class, Byte.class, 1, "char"),
    SHORT(short.class, Short.class, 2, "short"),
    CHAR(char.class, Character.class, 2, "short"),
    INT(int.class, Integer.class, 4, "int"),
    LONG(long.class, Long.class, 8, "long"),
    FLOAT(float.class, Float.class, 4, "float"),
    DOUBLE(double.class, Double.class, 8, "double");

    private static final Scalar[] ALL = values();

    final Class<?> type;
    final Class<?> box;
    private final int sizeBytes;
    private final String deviceName;

    Scalar(Class<?> type, Class<?> box, int sizeBytes, String deviceName) {
        this.type = type;
        this.box = box;
        this.sizeBytes = sizeBytes;
        this.deviceName = deviceName;
    }

    static @Nullable Scalar of(@Nullable Class<?> type) {
        for (Scalar scalar : ALL) {
            if (scalar.type == type) {
                return scalar;
            }
        }
        return null;
    }

    static Scalar of(Buffer buffer) {
        if (buffer instanceof ByteBuffer) {
            return BYTE;
        } else if (buffer instanceof FloatBuffer) {
            return FLOAT;
        } else if (buffer instanceof IntBuffer) {
            return INT;
        } else if (buffer instanceof DoubleBuffer) {
            return DOUBLE;
        } else if (buffer instanceof LongBuffer) {
            return LONG;
        }
        return buffer instanceof ShortBuffer ? SHORT : CHAR;
    }

    /** The scalar that a tag stands for, or null. */
    static @Nullable Scalar ofTag(@Nullable Object tag) {
        for (Scalar scalar : ALL) {
            if (scalar.box.equals(tag)) {
                return scalar;
            }
        }
        return null;
    }

    // A launch's boxes are never made if its caller inlines it, and with it these two for each argument. HotSpot does
    // that only while the machine code is small, and each branch that is never taken adds a stub: so keep them few.
    // Such a stub also keeps boxes alive, so launches pass null through both to make that branch a taken one.

    /** The class of a boxed number, or any other value itself. */
    static @Nullable Object tag(@Nullable Object value) {
        return value instanceof Number ? value.getClass() : value;
    }

    /** The bits of a boxed number, or 0 for any other value. */
    static long bits(@Nullable Object value) {
        if (!(value instanceof Number number)) {
            return 0;
        }
        if (value instanceof Integer it) {
            return it;
        }
        return value instanceof Float it ? Float.floatToRawIntBits(it) : rarerBits(number);
    }

    private static long rarerBits(Number value) {
        return value instanceof Double it ? Double.doubleToRawLongBits(it) : value.longValue();
    }

    /** Whether it can stand for a scalar type of OpenCL C, named without its sign. */
    boolean fits(String name) {
        return name.equals(deviceName) || (sizeBytes == 2 && name.equals("half"));
    }

    @Override
    public int sizeBytes() {
        return sizeBytes;
    }

    @Override
    public int alignmentBytes() {
        return sizeBytes;
    }

    @Override
    public Scalar scalar() {
        return this;
    }

    @Override
    public void put(ByteBuffer target, int at, Object value) {
        long bits = value instanceof Character it ? it : bits(value);
        switch (sizeBytes) {
            case 1 -> target.put(at, (byte) bits);
            case 2 -> target.putShort(at, (short) bits);
            case 4 -> target.putInt(at, (int) bits);
            default -> target.putLong(at, bits);
        }
    }

    @Override
    public Object get(ByteBuffer source, int at) {
        return switch (this) {
            case BYTE -> source.get(at);
            case SHORT -> source.getShort(at);
            case CHAR -> source.getChar(at);
            case INT -> source.getInt(at);
            case LONG -> source.getLong(at);
            case FLOAT -> source.getFloat(at);
            case DOUBLE -> source.getDouble(at);
        };
    }

    @Override
    public String toString() {
        return type.getName();
    }
}
