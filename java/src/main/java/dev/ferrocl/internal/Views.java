package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_MEM_FLAGS;
import static dev.ferrocl.internal.Constants.CL_MEM_HOST_PTR;
import static dev.ferrocl.internal.Constants.CL_MEM_USE_HOST_PTR;

import java.lang.ref.Cleaner;
import java.lang.ref.Reference;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Map;
import java.util.NavigableMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Byte buffers over memory that the driver lends: mappings and shared allocations. */
public final class Views {
    /** Loans can overlap. Sorting them by magnitude first bounds how far back one that covers an address starts. */
    private record Loan(int sizeBits, long start, long serial, long sizeBytes) implements Comparable<Loan> {
        @Override
        public int compareTo(Loan other) {
            if (sizeBits != other.sizeBits) {
                return Integer.compare(sizeBits, other.sizeBits);
            }
            return start != other.start ? Long.compare(start, other.start) : Long.compare(serial, other.serial);
        }
    }

    private static final NavigableMap<Loan, Resource> LOANS = new ConcurrentSkipListMap<>();
    private static final AtomicLong SERIALS = new AtomicLong();

    private static final class Collected {
        static final Cleaner CLEANER = Cleaner.create();
    }

    private Views() {}

    public static void checkSize(Call call, long sizeBytes, String parameter) {
        if (sizeBytes > Integer.MAX_VALUE) {
            throw call.invalid(
                    parameter, "covers " + sizeBytes + " bytes, but a ByteBuffer holds at most " + Integer.MAX_VALUE);
        }
    }

    public static ByteBuffer of(long address, long sizeBytes) {
        if (address == 0) {
            throw new IllegalStateException("the driver reported success, but gave no memory");
        }
        return Bridge.view(address, Math.toIntExact(sizeBytes)).order(ByteOrder.nativeOrder());
    }

    /** Empties a view for good, so that touching it throws. Buffers derived from it are out of reach. */
    public static void revoke(Buffer view) {
        view.limit(0);
        Bridge.zeroCapacity(view);
    }

    /** Records whose memory this is, so that a command which is handed a view of it keeps the lender alive. */
    static Runnable lend(Resource lender, long address, long sizeBytes) {
        Loan loan = new Loan(
                Long.SIZE - Long.numberOfLeadingZeros(sizeBytes), address, SERIALS.incrementAndGet(), sizeBytes);
        LOANS.put(loan, lender);
        return () -> LOANS.remove(loan);
    }

    /** Pins an object that lends the address. Where several do, each keeps the memory alive. */
    static @Nullable Resource pinLender(long address) {
        Map.Entry<Loan, Resource> at = LOANS.isEmpty() ? null : lastLoan(Long.SIZE, address);
        while (at != null) {
            Loan loan = at.getKey();
            long offsetBytes = address - loan.start();
            if (loan.start() > address) {
                at = lastLoan(loan.sizeBits(), address);
            } else if (offsetBytes < loan.sizeBytes() && at.getValue().pinIfAlive()) {
                return at.getValue();
            } else if (offsetBytes >>> loan.sizeBits() == 0) {
                at = LOANS.lowerEntry(loan);
            } else {
                at = lastLoan(loan.sizeBits() - 1, address);
            }
        }
        return null;
    }

    private static Map.@Nullable Entry<Loan, Resource> lastLoan(int sizeBits, long address) {
        return LOANS.floorEntry(new Loan(sizeBits, address, Long.MAX_VALUE, 0));
    }

    /** Runs an action once the view and every buffer derived from it have been collected. */
    static void afterCollection(ByteBuffer view, Runnable action) {
        Collected.CLEANER.register(view, () -> Upkeep.after(0, action));
    }

    /** The host memory of a pinned {@code CL_MEM_USE_HOST_PTR} object, or null for another. */
    @SuppressWarnings("ReachabilityFenceUsage") // it makes the lambda capture the buffer
    public static @Nullable ByteBuffer hostMemory(Call call, MemState mem) {
        long address = Info.of(mem, CL_MEM_HOST_PTR).number();
        if (address == 0 || (Info.of(mem, CL_MEM_FLAGS).number() & CL_MEM_USE_HOST_PTR) == 0) {
            return null;
        }
        long sizeBytes = mem.sizeBytes();
        Buffer owner = mem.hostBuffer();
        if (owner != null) {
            long end = Bridge.address(owner) + ((long) owner.capacity() << HostMemory.shift(owner));
            sizeBytes = Math.min(sizeBytes, end - address);
        }
        checkSize(call, sizeBytes, "memobj");
        ByteBuffer view = of(address, sizeBytes);
        afterCollection(view, () -> Reference.reachabilityFence(owner));
        return view;
    }
}
