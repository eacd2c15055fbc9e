package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_INVALID_ARG_SIZE;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.opencl.OpenCLException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.LongBuffer;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Packs a kernel's changed arguments and its range, for one crossing that sets and enqueues. All between {@link #begin}
 * and {@link #end} happens under the kernel's lock. {@code launch.rs} has the layout of the block.
 */
public final class Launcher {
    /** The call's name in messages. */
    public static final String CALL = "launch";

    /** No OpenCL status: nothing was enqueued, and the launch must be made again. */
    public static final int NOT_ENQUEUED = Integer.MAX_VALUE;

    private static final int SET_ARGUMENT = 0;
    private static final int SET_POINTER = 1;
    private static final int ENQUEUE = 2;
    private static final int KERNEL = 3;
    private static final int QUEUE = 4;
    private static final int DIMENSIONS = 5;
    private static final int SIZES = 6;
    private static final int WAIT_COUNT = 15;
    private static final int WAIT_LIST = 16;
    private static final int EVENT = 17;
    private static final int CHANGES = 18;

    private static final int LOCAL = 9;
    private static final int POINTER = 10;
    private static final int INDIRECT = 16;

    private final KernelState kernel;
    private final Gates gates;
    private final LongBuffer block;
    private final long blockAddress;
    private final @Nullable ByteBuffer[] largeValues;
    private @Nullable QueueState queue;
    /** Null unless the last launch passed its checks on this queue, which needs no care for user events. */
    private @Nullable QueueState repeatable;

    private int pending;
    // The first change travels in registers, since there is seldom a second.
    private long firstHead;
    private long firstValue;
    private int changesSeen = -1;
    private volatile boolean exposed;

    public Launcher(KernelState kernel) {
        this.kernel = kernel;
        gates = kernel.context().gates;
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

    /** Says that other libraries may know the kernel's address, so that no argument is ever assumed to be set. */
    public void expose() {
        exposed = true;
    }

    /** Takes the lock. Returns whether the driver still has the arguments of this launcher's last launch. */
    public boolean begin() {
        kernel.lock(CALL);
        if (repeatable != null) {
            repeatable = null;
        }
        return isCurrent();
    }

    private boolean isCurrent() {
        return kernel.changes() == changesSeen && !exposed;
    }

    /** Takes the lock for {@link #canRepeat} and {@link #repeat}. */
    public void lock() {
        kernel.lock(CALL);
    }

    public void unlock() {
        kernel.unlock();
    }

    /** Whether the last launch was on this queue, and nothing that its checks looked at has changed since. */
    public boolean canRepeat(QueueState target) {
        return target == repeatable && isCurrent() && kernel.isStillLaunchable() && target.isOpen() && !gates.anyOpen();
    }

    /** Launches again, with one number changed. Returns as {@link #enqueueUngated} does. */
    public int repeat(QueueState target, int index, long bits, int sizeBytes) {
        long result = launch(blockAddress, 1, head(index, sizeBytes), bits);
        if (result >>> 32 != 0) {
            kernel.forget(index);
            throw refused(result);
        }
        target.markBusy();
        return (int) result;
    }

    /** Gives up the lock. Arguments that did not reach the driver count as unset. */
    public void end() {
        changesSeen = kernel.changes();
        if (pending != 0) {
            // That is a further change, so the next launch sets everything.
            forgetPending();
        }
        kernel.unlock();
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
        kernel.noteChange();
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
    }

    /** Notes that the launch which has just been enqueued, with no events, may be made again. */
    public void allowRepeat(QueueState target) {
        repeatable = target.ungatedCalls == null ? target : null;
    }

    /** As {@link #enqueue(QueueState)}, for a caller that found no gate. Returns {@link #NOT_ENQUEUED} if one has appeared. */
    public int enqueueUngated(QueueState target) {
        UngatedCalls calls = target.ungatedCalls;
        if (calls == null) {
            return enqueue(target);
        }
        AtomicInteger entered = calls.enter();
        try {
            ContextState context = target.context();
            return context.isGated() || context.retired.wantsPause() ? NOT_ENQUEUED : enqueue(target);
        } finally {
            UngatedCalls.leave(entered);
        }
    }

    /** Sets what is pending and enqueues. Returns the status, or throws if the driver refuses an argument. */
    private int enqueue(QueueState target) {
        if (target != queue || !target.isOpen()) {
            kernel.use(CALL, target, "the queue");
            block.put(QUEUE, target.address);
            queue = target;
        }
        int status = kernel.checkLaunch(CALL, target.device());
        if (status != CL_SUCCESS) {
            return status;
        }
        long result = launch(blockAddress, pending, firstHead, firstValue);
        if (result >>> 32 != 0) {
            throw refused(result);
        }
        pending = 0;
        target.markBusy();
        return (int) result;
    }

    private RuntimeException refused(long result) {
        int index = (int) (result >>> 32) - 1;
        int status = (int) result;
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
