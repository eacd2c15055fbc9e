package dev.ferrocl.internal;

import java.lang.ref.WeakReference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/** A thread's native memory for the small arguments of its calls, used as a stack. */
final class Scratch {
    private static final int FIRST_BYTES = 1024;
    private static final int LARGEST_KEPT_BYTES = 256 * 1024;

    // A thread holds its scratch weakly, or it would keep a dropped class loader alive. OWNERS holds it for the thread.
    private static final ThreadLocal<WeakReference<Scratch>> CURRENT = new ThreadLocal<>();
    private static final Map<Thread, Scratch> OWNERS = Collections.synchronizedMap(new WeakHashMap<>());

    private record Block(ByteBuffer bytes, long address) {
        static Block allocate(int sizeBytes) {
            ByteBuffer bytes = ByteBuffer.allocateDirect(sizeBytes).order(ByteOrder.nativeOrder());
            return new Block(bytes, Bridge.address(bytes));
        }
    }

    /** The callback that this thread is delivering. */
    @Nullable
    Registration delivering;

    private ByteBuffer bytes;
    private long base;
    private int top;
    private int users;
    private final List<Block> overflow = new ArrayList<>();

    private Scratch(Block block) {
        bytes = block.bytes();
        base = block.address();
    }

    private static Scratch forThisThread() {
        Scratch scratch = new Scratch(Block.allocate(FIRST_BYTES));
        OWNERS.put(Thread.currentThread(), scratch);
        CURRENT.set(new WeakReference<>(scratch));
        return scratch;
    }

    static Scratch current() {
        WeakReference<Scratch> known = CURRENT.get();
        return known == null ? forThisThread() : Objects.requireNonNull(known.get());
    }

    /** Returns the mark to pass to {@link #leave}. */
    int enter() {
        users++;
        return top;
    }

    void leave(int mark) {
        top = mark;
        if (--users == 0 && !overflow.isEmpty()) {
            grow();
        }
    }

    private void grow() {
        long wanted = bytes.capacity();
        for (Block block : overflow) {
            wanted += block.bytes().capacity();
        }
        overflow.clear();
        if (bytes.capacity() < LARGEST_KEPT_BYTES) {
            Block block = Block.allocate((int) Math.min(2 * wanted, LARGEST_KEPT_BYTES));
            bytes = block.bytes();
            base = block.address();
        }
    }

    /** Uninitialised memory, aligned for any scalar. */
    long allocate(int sizeBytes) {
        if (sizeBytes < bytes.capacity() - top - 8) {
            long address = base + top;
            top += (sizeBytes + 7) & -8;
            return address;
        }
        Block block = Block.allocate(Math.max(sizeBytes, 8));
        overflow.add(block);
        return block.address();
    }

    private boolean isNear(long address) {
        return Long.compareUnsigned(address - base, bytes.capacity()) < 0;
    }

    long getLong(long address) {
        return isNear(address)
                ? bytes.getLong((int) (address - base))
                : slice(address, 8).getLong(0);
    }

    int getInt(long address) {
        return isNear(address)
                ? bytes.getInt((int) (address - base))
                : slice(address, 4).getInt(0);
    }

    void putLong(long address, long value) {
        if (isNear(address)) {
            bytes.putLong((int) (address - base), value);
        } else {
            slice(address, 8).putLong(0, value);
        }
    }

    void putInt(long address, int value) {
        if (isNear(address)) {
            bytes.putInt((int) (address - base), value);
        } else {
            slice(address, 4).putInt(0, value);
        }
    }

    ByteBuffer slice(long address, int sizeBytes) {
        if (isNear(address)) {
            return bytes.slice((int) (address - base), sizeBytes).order(ByteOrder.nativeOrder());
        }
        for (Block block : overflow) {
            if (Long.compareUnsigned(address - block.address(), block.bytes().capacity()) < 0) {
                return block.bytes()
                        .slice((int) (address - block.address()), sizeBytes)
                        .order(ByteOrder.nativeOrder());
            }
        }
        throw new AssertionError("not a scratch address");
    }
}
