package dev.ferrocl.internal;

import java.lang.reflect.Array;
import java.nio.Buffer;

/** The host's side of a transfer: a checked part of a primitive array or of a direct buffer. */
sealed interface HostRange {
    /** Which way a copy goes, and whether it writes past the processor's caches. */
    enum Flow {
        IN(true, false),
        IN_UNCACHED(true, true),
        OUT(false, false),
        OUT_UNCACHED(false, true);

        final boolean intoHost;
        final boolean uncached;

        Flow(boolean intoHost, boolean uncached) {
            this.intoHost = intoHost;
            this.uncached = uncached;
        }

        /** What is too large to stay in the caches is written faster without them. */
        static Flow of(Transfer transfer) {
            boolean large = transfer.sizeBytes >= TransferTuning.current.uncachedFromBytes();
            return transfer.reads ? large ? IN_UNCACHED : IN : large ? OUT_UNCACHED : OUT;
        }
    }

    /** Copies the bytes from {@code startBytes} of this range to or from native memory that has a place for all of it. */
    void copy(long startBytes, long sizeBytes, long address, Pitches pitches, Flow flow);

    /** The same with packed memory that starts with the byte at {@code startBytes}. */
    default void copy(long startBytes, long sizeBytes, long address, Flow flow) {
        copy(startBytes, sizeBytes, address - startBytes, Pitches.PACKED, flow);
    }

    /** The call keeps a buffer reachable. */
    static HostRange of(Call call, HostPart part, long sizeBytes, boolean written) {
        return part.memory() instanceof Buffer buffer
                ? Direct.of(call, buffer, part.offsetBytes(), sizeBytes, written)
                : Elements.of(call, part, sizeBytes);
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
        public void copy(long startBytes, long sizeBytes, long address, Pitches pitches, Flow flow) {
            Copies.copy(null, 'B', start, Pitches.PACKED, address, pitches, startBytes, sizeBytes, flow);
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
    record Elements(Object array, char descriptor, long offsetBytes, Pitches inArray) implements HostRange {
        /** The collector waits for at most this much copying. */
        private static final long SECTION_BYTES = 5 << 20;

        static Elements of(Call call, HostPart part, long sizeBytes) {
            Object array = call.required(part.memory(), "array");
            long offsetBytes = part.offsetBytes();
            Class<?> element = array.getClass().getComponentType();
            if (element == null || !element.isPrimitive()) {
                throw call.invalid(
                        "array",
                        "must be an array of primitives, but is a "
                                + array.getClass().getTypeName());
            }
            char descriptor = array.getClass().getName().charAt(1);
            int elementBytes = switch (descriptor) {
                case 'J', 'D' -> 8;
                case 'I', 'F' -> 4;
                case 'S', 'C' -> 2;
                default -> 1;
            };
            long end = end(call, offsetBytes, part.pitches().spanOf(sizeBytes));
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
            return new Elements(array, descriptor, offsetBytes, part.pitches());
        }

        @Override
        public void copy(long startBytes, long sizeBytes, long address, Pitches pitches, Flow flow) {
            for (long done = 0; done < sizeBytes; done += SECTION_BYTES) {
                long size = Math.min(SECTION_BYTES, sizeBytes - done);
                Copies.copy(array, descriptor, offsetBytes, inArray, address, pitches, startBytes + done, size, flow);
            }
        }
    }
}
