package dev.ferrocl.internal;

import java.lang.reflect.Array;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The host's side of a transfer: a checked part of a primitive array or of a direct buffer. */
sealed interface HostRange {
    /** Which way a copy goes. */
    enum Flow {
        IN,
        OUT,
        /** Out to memory that a discrete device reads next, so past the processor's caches. */
        OUT_UNCACHED
    }

    /** Copies between native memory and the bytes from {@code startBytes} of this range. */
    void copy(long startBytes, long address, long sizeBytes, Flow flow);

    /** A buffer's offset counts from its position, and the call keeps it reachable. */
    static HostRange of(Call call, @Nullable Object host, long offsetBytes, long sizeBytes, boolean written) {
        return host instanceof Buffer buffer
                ? Direct.of(call, buffer, offsetBytes, sizeBytes, written)
                : Elements.of(call, host, offsetBytes, sizeBytes);
    }

    private static long end(Call call, long offsetBytes, long sizeBytes) {
        long end = call.nonNegative(offsetBytes, "hostOffsetBytes") + call.nonNegative(sizeBytes, "sizeBytes");
        if (end < 0) {
            throw call.invalid("hostOffsetBytes", "plus sizeBytes overflows 64 bits");
        }
        return end;
    }

    /** Part of a direct buffer. */
    record Direct(Buffer buffer, long start) implements HostRange {
        static Direct of(Call call, Buffer buffer, long offsetBytes, long sizeBytes, boolean written) {
            long end = end(call, offsetBytes, sizeBytes);
            return new Direct(buffer, HostMemory.forCall(call, buffer, end, written, "buffer") + offsetBytes);
        }

        @Override
        public void copy(long startBytes, long address, long sizeBytes, Flow flow) {
            long source = flow == Flow.IN ? address : start + startBytes;
            long target = flow == Flow.IN ? start + startBytes : address;
            int threads = TransferTuning.current.threadsFor(sizeBytes);
            Copies.copyMemory(source, target, sizeBytes, flow == Flow.OUT_UNCACHED, threads);
        }

        /** Whether it is a mapping or a shared allocation, which the driver reaches at full speed. */
        boolean isLent() {
            Resource lender = Views.pinLender(start);
            if (lender != null) {
                lender.unpin();
            }
            return lender != null;
        }
    }

    /** Whole elements of a primitive array. */
    record Elements(Object array, char descriptor, long offsetBytes) implements HostRange {
        /** The collector waits for at most this much copying. */
        private static final long SECTION_BYTES = 4 << 20;

        static Elements of(Call call, @Nullable Object given, long offsetBytes, long sizeBytes) {
            Object array = call.required(given, "array");
            Class<?> element = array.getClass().getComponentType();
            if (element == null || !element.isPrimitive()) {
                throw call.invalid(
                        "array",
                        "must be an array of primitives, but is a "
                                + array.getClass().getTypeName());
            }
            char descriptor = array.getClass().getName().charAt(1);
            int elementBytes =
                    switch (descriptor) {
                        case 'J', 'D' -> 8;
                        case 'I', 'F' -> 4;
                        case 'S', 'C' -> 2;
                        default -> 1;
                    };
            long end = end(call, offsetBytes, sizeBytes);
            long lengthBytes = (long) Array.getLength(array) * elementBytes;
            if (end > lengthBytes) {
                throw call.invalid("array", "needs " + end + " bytes, but has " + lengthBytes);
            }
            if (((offsetBytes | sizeBytes) & (elementBytes - 1)) != 0) {
                throw call.invalid(
                        "array",
                        "has elements of " + elementBytes + " bytes, but the range is " + sizeBytes
                                + " bytes from byte " + offsetBytes);
            }
            return new Elements(array, descriptor, offsetBytes);
        }

        @Override
        public void copy(long startBytes, long address, long sizeBytes, Flow flow) {
            boolean intoHost = flow == Flow.IN;
            for (long done = 0; done < sizeBytes; done += SECTION_BYTES) {
                long inside = offsetBytes + startBytes + done;
                long size = Math.min(SECTION_BYTES, sizeBytes - done);
                if (array instanceof boolean[] flags) {
                    copyFlags(flags, (int) inside, Views.of(address + done, size), intoHost);
                } else {
                    int threads = TransferTuning.current.threadsFor(size);
                    Copies.copyArray(
                            array,
                            descriptor,
                            inside,
                            address + done,
                            size,
                            intoHost,
                            flow == Flow.OUT_UNCACHED,
                            threads);
                }
            }
        }

        /** A plain copy could leave a boolean that is neither true nor false. */
        private static void copyFlags(boolean[] flags, int start, ByteBuffer bytes, boolean intoHost) {
            for (int i = 0; i < bytes.limit(); i++) {
                if (intoHost) {
                    flags[start + i] = bytes.get(i) != 0;
                } else {
                    bytes.put(i, (byte) (flags[start + i] ? 1 : 0));
                }
            }
        }
    }
}
