package dev.ferrocl.internal;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.FloatBuffer;

/** Everything that a transfer takes, converted to and from bytes by plain Java. */
enum HostKind {
    BOOLEANS(1),
    BYTES(1),
    CHARS(2),
    SHORTS(2),
    INTS(4),
    FLOATS(4),
    LONGS(8),
    DOUBLES(8),
    DIRECT_BYTES(1),
    DIRECT_FLOATS(4);

    final int elementBytes;

    HostKind(int elementBytes) {
        this.elementBytes = elementBytes;
    }

    Object of(byte[] bytes) {
        int length = bytes.length / elementBytes;
        ByteBuffer source = TransferRig.direct(bytes);
        Object host = switch (this) {
            case BOOLEANS -> new boolean[length];
            case BYTES -> bytes.clone();
            case CHARS -> new char[length];
            case SHORTS -> new short[length];
            case INTS -> new int[length];
            case FLOATS -> new float[length];
            case LONGS -> new long[length];
            case DOUBLES -> new double[length];
            // Not at position 0, since offsets count from the position.
            case DIRECT_BYTES ->
                ByteBuffer.allocateDirect(length + 3).position(3).put(3, bytes);
            case DIRECT_FLOATS -> source.asFloatBuffer();
        };
        switch (this) {
            case BOOLEANS -> {
                for (int i = 0; i < length; i++) {
                    ((boolean[]) host)[i] = bytes[i] != 0;
                }
            }
            case CHARS -> source.asCharBuffer().get((char[]) host);
            case SHORTS -> source.asShortBuffer().get((short[]) host);
            case INTS -> source.asIntBuffer().get((int[]) host);
            case FLOATS -> source.asFloatBuffer().get((float[]) host);
            case LONGS -> source.asLongBuffer().get((long[]) host);
            case DOUBLES -> source.asDoubleBuffer().get((double[]) host);
            default -> {}
        }
        return host;
    }

    byte[] bytes(Object host, int sizeBytes) {
        ByteBuffer target = ByteBuffer.allocateDirect(sizeBytes).order(ByteOrder.nativeOrder());
        switch (this) {
            case BOOLEANS -> {
                for (boolean flag : (boolean[]) host) {
                    target.put((byte) (flag ? 1 : 0));
                }
            }
            case BYTES -> target.put((byte[]) host);
            case CHARS -> target.asCharBuffer().put((char[]) host);
            case SHORTS -> target.asShortBuffer().put((short[]) host);
            case INTS -> target.asIntBuffer().put((int[]) host);
            case FLOATS -> target.asFloatBuffer().put((float[]) host);
            case LONGS -> target.asLongBuffer().put((long[]) host);
            case DOUBLES -> target.asDoubleBuffer().put((double[]) host);
            case DIRECT_BYTES -> target.put(((ByteBuffer) host).duplicate());
            case DIRECT_FLOATS -> target.asFloatBuffer().put(((FloatBuffer) host).duplicate());
        }
        return TransferRig.bytes(target);
    }

    /** What these bytes are once the host has held them. */
    byte[] held(byte[] bytes) {
        return bytes(of(bytes), bytes.length);
    }
}
