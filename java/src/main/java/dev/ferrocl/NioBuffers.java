package dev.ferrocl;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;

/** What the seven kinds of NIO buffer all have, but {@link Buffer} lacks. */
final class NioBuffers {
    private NioBuffers() {}

    static ByteOrder order(Buffer buffer) {
        return switch (Scalar.of(buffer)) {
            case BYTE -> ((ByteBuffer) buffer).order();
            case SHORT -> ((ShortBuffer) buffer).order();
            case CHAR -> ((CharBuffer) buffer).order();
            case INT -> ((IntBuffer) buffer).order();
            case LONG -> ((LongBuffer) buffer).order();
            case FLOAT -> ((FloatBuffer) buffer).order();
            case DOUBLE -> ((DoubleBuffer) buffer).order();
        };
    }

    /** Copies all of an array to or from the start of a buffer of its type. */
    static void copy(Buffer buffer, Object array, boolean toBuffer) {
        Buffer unused = switch (Scalar.of(buffer)) {
            case BYTE ->
                toBuffer ? ((ByteBuffer) buffer).put(0, (byte[]) array) : ((ByteBuffer) buffer).get(0, (byte[]) array);
            case SHORT ->
                toBuffer
                        ? ((ShortBuffer) buffer).put(0, (short[]) array)
                        : ((ShortBuffer) buffer).get(0, (short[]) array);
            case CHAR ->
                toBuffer ? ((CharBuffer) buffer).put(0, (char[]) array) : ((CharBuffer) buffer).get(0, (char[]) array);
            case INT ->
                toBuffer ? ((IntBuffer) buffer).put(0, (int[]) array) : ((IntBuffer) buffer).get(0, (int[]) array);
            case LONG ->
                toBuffer ? ((LongBuffer) buffer).put(0, (long[]) array) : ((LongBuffer) buffer).get(0, (long[]) array);
            case FLOAT ->
                toBuffer
                        ? ((FloatBuffer) buffer).put(0, (float[]) array)
                        : ((FloatBuffer) buffer).get(0, (float[]) array);
            case DOUBLE ->
                toBuffer
                        ? ((DoubleBuffer) buffer).put(0, (double[]) array)
                        : ((DoubleBuffer) buffer).get(0, (double[]) array);
        };
    }
}
