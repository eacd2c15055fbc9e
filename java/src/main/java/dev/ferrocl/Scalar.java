package dev.ferrocl;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import org.jspecify.annotations.Nullable;

/** The primitives. One also stands for an unboxed argument of its type, whose bits travel beside it. */
enum Scalar implements Layout {
    BYTE(byte.class, 1, "char"),
    SHORT(short.class, 2, "short"),
    CHAR(char.class, 2, "short"),
    INT(int.class, 4, "int"),
    LONG(long.class, 8, "long"),
    FLOAT(float.class, 4, "float"),
    DOUBLE(double.class, 8, "double");

    final Class<?> type;
    private final int sizeBytes;
    private final String deviceName;

    Scalar(Class<?> type, int sizeBytes, String deviceName) {
        this.type = type;
        this.sizeBytes = sizeBytes;
        this.deviceName = deviceName;
    }

    static @Nullable Scalar of(@Nullable Class<?> type) {
        for (Scalar scalar : values()) {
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

    // The two that follow are small enough to be inlined, so that a caller's box never escapes.

    /** The scalar that stands for a boxed primitive, or any other value itself. */
    static @Nullable Object tag(@Nullable Object value) {
        if (value instanceof Float) {
            return FLOAT;
        } else if (value instanceof Integer) {
            return INT;
        } else if (value instanceof Long) {
            return LONG;
        } else if (value instanceof Double) {
            return DOUBLE;
        } else if (value instanceof Short) {
            return SHORT;
        } else if (value instanceof Byte) {
            return BYTE;
        }
        return value instanceof Character ? CHAR : value;
    }

    /** The bits of a boxed primitive, or 0 for any other value. */
    static long bits(@Nullable Object value) {
        if (value instanceof Float it) {
            return Float.floatToRawIntBits(it);
        } else if (value instanceof Integer it) {
            return it;
        } else if (value instanceof Long it) {
            return it;
        } else if (value instanceof Double it) {
            return Double.doubleToRawLongBits(it);
        } else if (value instanceof Short it) {
            return it;
        } else if (value instanceof Byte it) {
            return it;
        }
        return value instanceof Character it ? it : 0;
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
        long bits = bits(value);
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
