package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_INVALID_ARG_SIZE;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.opencl.OpenCLException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Packs a kernel's changed arguments and its range, for one crossing that sets and enqueues. All between {@link #begin}
 * and {@link #end} happens under the kernel's lock. {@code launch.rs} has the layout of the block.
 *
 * <p>A launch that passes its checks leaves a <em>stamp</em>. While that {@linkplain #holds holds}, nothing that they
 * looked at has changed, and the next launch on the same queue needs only {@link #lock}.
 */
public final class Launcher {
    /** The call's name in messages. */
    public static final String CALL = "launch";

    private static final int SET_ARGUMENT = 0;
    private static final int SET_POINTER = 1;
    private static final int ENQUEUE = 2;
    private static final int KERNEL = 3;
    private static final int QUEUE = 4;
    private static final int DIMENSIONS = 5;
    private static final int LOCAL_SIZES = 6;
    private static final int OFFSETS = 7;
    private static final int WAIT_COUNT = 8;
    private static final int WAIT_LIST = 9;
    private static final int EVENT = 10;
    private static final int SIZES = 11;
    private static final int CHANGES = 20;

    private static final long NO_STAMP = -1;

    private static final int LOCAL = 9;
    private static final int POINTER = 10;
    private static final int INDIRECT = 16;

    private final KernelState kernel;
    private final SequenceLock lock;
    private final AtomicLong disturbances;
    private final LongBuffer block;
    private final long blockAddress;
    private final @Nullable ByteBuffer[] largeValues;
    private @Nullable QueueState queue;
    private @Nullable AtomicInteger ungatedCalls;
    private long disturbancesSeen;
    private long stamp = NO_STAMP;

    private int pending;
    // The first change travels in registers, since there is seldom a second.
    private long firstHead;
    private long firstValue;
    private long changesSeen = -1;
    private volatile boolean exposed;

    public Launcher(KernelState kernel) {
        this.kernel = kernel;
        lock = kernel.lock;
        disturbances = kernel.context().disturbances;
        block = direct(8 * (CHANGES + 2 * kernel.parameterCount())).asLongBuffer();
        blockAddress = Bridge.address(block);
        largeValues = new ByteBuffer[kernel.parameterCount()];
        block.put(SET_ARGUMENT, kernel.setArgument)
                .put(ENQUEUE, kernel.function(Entries.clEnqueueNDRangeKernel))
                .put(KERNEL, kernel.address);
    }

    private static ByteBuffer direct(int sizeBytes) {
        return ByteBuffer.allocateDirect(sizeBytes).order(ByteOrder.nativeOrder());
    }

    private static native long launch(long block, int changeCount, long firstHead, long firstValue);

    private static native long relaunch(long block, int index, int sizeBytes, long bits);

    /** Says that other libraries may know the kernel's address, so that no argument is ever assumed to be set. */
    public synchronized void expose() {
        if (!exposed) {
            exposed = true;
            kernel.disturbLaunches();
        }
    }

    public void lock() {
        lock.lock();
    }

    public void unlock() {
        lock.unlock();
    }

    /** That of the last launch that passed its checks. */
    public long stamp() {
        return stamp;
    }

    /** Both counts only grow, so their sum stands still only if both do. */
    public boolean holds(long given) {
        return disturbances.get() + kernel.changes() == given;
    }

    /** Comes before any check that a stamp is to stand for. */
    public void lookAround() {
        disturbancesSeen = disturbances.get();
    }

    /** Returns whether a launch on this queue can do without an event. If so, {@link #end} must follow. */
    public boolean enterUngated(QueueState target) {
        ContextState context = target.context();
        AtomicInteger entered = target.ungatedCalls == null ? null : target.ungatedCalls.enter();
        if (!kernel.isOpen() || context.isGated() || context.retired.wantsPause()) {
            UngatedCalls.leave(entered);
            return false;
        }
        ungatedCalls = entered;
        return true;
    }

    /** Starts a launch that is checked in full, which ends every stamp. Returns whether the driver has the last arguments. */
    public boolean beginLocked() {
        boolean current = kernel.changes() == changesSeen && !exposed;
        kernel.noteChange();
        return current;
    }

    /** Takes the lock of an open kernel, and returns as {@link #beginLocked} does. */
    public boolean begin() {
        kernel.lock(CALL);
        return beginLocked();
    }

    /** Launches again under a stamp, with one number changed. Returns as {@link #enqueue(QueueState)} does. */
    public int repeat(QueueState target, int index, long bits, int sizeBytes) {
        long result = relaunch(blockAddress, index, sizeBytes, bits);
        target.markBusy();
        if (result == 0) {
            return CL_SUCCESS;
        }
        if (result >>> 32 != 0) {
            kernel.forget(index);
            throw refused(index, (int) result);
        }
        return (int) result;
    }

    /** Gives up the lock. Arguments that did not reach the driver count as unset. */
    public void end() {
        if (kernel.changes() != changesSeen) {
            changesSeen = kernel.changes();
            UngatedCalls.leave(ungatedCalls);
            ungatedCalls = null;
        }
        if (pending != 0) {
            // That is a further change, so the next launch sets everything.
            forgetPending();
        }
        lock.unlock();
    }

    private void forgetPending() {
        kernel.forget((int) firstHead);
        for (int i = 0; i < pending - 1; i++) {
            kernel.forget((int) block.get(CHANGES + 2 * i));
        }
        pending = 0;
    }

    public KernelParameter parameter(int index) {
        return kernel.parameter(index);
    }

    /** Sets a checked value of up to 8 bytes. */
    public void setBits(int index, long bits, int sizeBytes) {
        stage(index, sizeBytes, bits, null, 0);
    }

    /** As {@link #setBits}, where the driver still has a value of this size from this launcher. */
    public void changeBits(int index, long bits, int sizeBytes) {
        add(index, sizeBytes, bits);
    }

    /** Sets a checked value of any size, which {@code pack} writes. */
    public void setBytes(int index, int sizeBytes, Consumer<ByteBuffer> pack) {
        ByteBuffer bytes = largeValues[index];
        if (bytes == null || bytes.capacity() != sizeBytes) {
            bytes = direct(sizeBytes);
            largeValues[index] = bytes;
        }
        pack.accept(bytes.clear());
        stage(index, INDIRECT + sizeBytes, Bridge.address(bytes), null, 0);
    }

    /** Sets a memory object or a sampler of the right kind. Null is a null pointer. */
    public void setObject(int index, @Nullable Resource object, String name) {
        KernelArguments.checkObject(CALL, kernel, index, object, name);
        stage(index, 8, object == null ? 0 : object.address, object, 0);
    }

    public void setLocal(int index, long sizeBytes) {
        KernelArguments.checkLocal(CALL, kernel, index, sizeBytes);
        stage(index, LOCAL, sizeBytes, null, sizeBytes);
    }

    /** Sets shared memory for a parameter that is known to take a pointer. */
    public void setPointer(int index, Resource allocation, String name) {
        kernel.use(CALL, allocation, name);
        block.put(SET_POINTER, kernel.function(Entries.clSetKernelArgSVMPointer));
        stage(index, POINTER, allocation.address, allocation, 0);
    }

    private void stage(int index, int form, long value, @Nullable Resource object, long localBytes) {
        add(index, form, value);
        kernel.afterSet(CL_SUCCESS, index, object, localBytes);
    }

    private static long head(int index, int form) {
        return (long) form << 32 | index;
    }

    private void add(int index, int form, long value) {
        long head = head(index, form);
        if (pending++ == 0) {
            firstHead = head;
            firstValue = value;
        } else {
            int at = CHANGES + 2 * (pending - 2);
            block.put(at, head).put(at + 1, value);
        }
    }

    /** {@code sizes} has three global sizes, three local ones and three offsets. */
    public void setRange(int dimensions, long[] sizes) {
        block.put(DIMENSIONS, dimensions);
        for (int i = 0; i < 9; i++) {
            block.put(SIZES + i, sizes[i]);
        }
        block.put(LOCAL_SIZES, addressUnlessZero(sizes, 3)).put(OFFSETS, addressUnlessZero(sizes, 6));
    }

    private long addressUnlessZero(long[] sizes, int first) {
        return (sizes[first] | sizes[first + 1] | sizes[first + 2]) == 0 ? 0 : blockAddress + 8L * (SIZES + first);
    }

    /** Sets what is pending and enqueues. Returns the status, or throws if the driver refuses an argument. */
    public int enqueue(QueueState target) {
        if (kernel.changes() != changesSeen) {
            int status = check(target);
            if (status != CL_SUCCESS) {
                return status;
            }
        }
        long result = launch(blockAddress, pending, firstHead, firstValue);
        if (result >>> 32 != 0) {
            throw refused((int) (result >>> 32) - 1, (int) result);
        }
        pending = 0;
        target.markBusy();
        return (int) result;
    }

    private int check(QueueState target) {
        if (target != queue || !target.isOpen()) {
            kernel.use(CALL, target, "the queue");
            block.put(QUEUE, target.address);
            queue = target;
        }
        int status = kernel.checkLaunch(CALL, target.device());
        if (status == CL_SUCCESS) {
            // PoCL's launches must each announce themselves.
            stamp = exposed || target.ungatedCalls != null ? NO_STAMP : disturbancesSeen + kernel.changes();
        }
        return status;
    }

    private RuntimeException refused(int index, int status) {
        String message = CALL + ": " + kernel.parameter(index).describe(index) + " of kernel " + kernel.name()
                + " was refused by the driver with " + Errors.describe(status);
        return status == CL_INVALID_ARG_SIZE
                ? new IllegalArgumentException(message + ": its type has another size than the value passed")
                : new OpenCLException(message, status);
    }

    /** A launch with events, or behind a user event. {@code stage} is told what {@link #begin} returned. */
    public int enqueue(
            QueueState target, @Nullable Resource[] after, @Nullable LongBuffer event, Consumer<Boolean> stage) {
        try (Command call = new Command(CALL)) {
            call.pin(target, "the queue");
            HandleList awaited = HandleList.of(call, after, "an event to wait for", true);
            call.findQueue();
            call.waitList(awaited);
            long eventSlot = call.eventSlot(event, "event");
            int status = call.admit();
            if (status == CL_SUCCESS) {
                boolean current = begin();
                try {
                    setEvents(awaited.count(), awaited.address(), eventSlot);
                    stage.accept(current);
                    status = enqueue(target);
                } finally {
                    setEvents(0, 0, 0);
                    end();
                }
            }
            return call.enqueued(status);
        }
    }

    private void setEvents(int waitCount, long waitList, long eventSlot) {
        block.put(WAIT_COUNT, waitCount).put(WAIT_LIST, waitList).put(EVENT, eventSlot);
    }
}
