package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;

import dev.ferrocl.opencl.*;
import dev.ferrocl.testing.Rig;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;

/** What the threads of the random test share. Any of them may release any of these objects at any time. */
final class SharedObjects {
    static final int INTS = 64;
    private static final String SOURCE = "kernel void add(global int* p, int n) { p[get_global_id(0)] += n; }";

    final Rig rig;
    final CLProgram program;
    final int alignmentBytes;
    final boolean runsKernels;
    final Pool<CLMem> buffers;
    final Pool<CLCommandQueue> queues;
    final Pool<CLKernel> kernels;
    final Pool<CLEvent> events;

    /** Callbacks registered, less those delivered. */
    final AtomicLong awaitedCallbacks = new AtomicLong();

    /**
     * A release waits only for the gates that it met, so it can happen behind a later one. The scripted driver cannot
     * tell that from a release that did not wait, and so gets one gate at a time.
     */
    final Semaphore gatePermits;

    SharedObjects(Rig rig, boolean scripted) {
        this.rig = rig;
        runsKernels = !scripted;
        gatePermits = new Semaphore(scripted ? 1 : Integer.MAX_VALUE);
        program = rig.program(SOURCE);
        alignmentBytes = rig.device.getInfoInt(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
        buffers = new Pool<>(16, () -> rig.buffer(bufferBytes()), CL10::clRetainMemObject, CL10::clReleaseMemObject);
        queues = new Pool<>(3, this::newQueue, CL10::clRetainCommandQueue, CL10::clReleaseCommandQueue);
        kernels = new Pool<>(3, this::newKernel, CL10::clRetainKernel, CL10::clReleaseKernel);
        events = new Pool<>(16, this::completeEvent, CL10::clRetainEvent, CL10::clReleaseEvent);
    }

    int bufferBytes() {
        return alignmentBytes + 4 * INTS;
    }

    CLCommandQueue newQueue() {
        return clCreateCommandQueue(rig.context, rig.device, 0, null);
    }

    CLKernel newKernel() {
        return clCreateKernel(program, "add", null);
    }

    private CLEvent completeEvent() {
        CLEvent event = CL11.clCreateUserEvent(rig.context, null);
        Rig.ok(CL11.clSetUserEventStatus(event, CL_COMPLETE));
        return event;
    }

    List<Pool<?>> pools() {
        return List.of(buffers, events, kernels, queues);
    }

    /** Slots whose objects may have been released. */
    static final class Pool<T extends CLObject> {
        private final AtomicReferenceArray<T> slots;
        private final Supplier<T> make;
        private final ToIntFunction<T> retain;
        private final ToIntFunction<T> release;

        Pool(int size, Supplier<T> make, ToIntFunction<T> retain, ToIntFunction<T> release) {
            slots = new AtomicReferenceArray<>(size);
            this.make = make;
            this.retain = retain;
            this.release = release;
            renewAll();
        }

        /** Mostly an open object. */
        T pick(RandomGenerator random) {
            int slot = random.nextInt(slots.length());
            if (!slots.get(slot).isValid() && random.nextInt(4) > 0) {
                put(slot, make.get());
            }
            return slots.get(slot);
        }

        void put(RandomGenerator random, T object) {
            put(random.nextInt(slots.length()), object);
        }

        private void put(int slot, T object) {
            T old = slots.getAndSet(slot, object);
            try {
                if (old != null) {
                    Rig.ok(release.applyAsInt(old));
                }
            } catch (IllegalStateException refused) {
                Caller.expectReleased(refused);
            }
        }

        void release(RandomGenerator random) {
            Rig.ok(release.applyAsInt(pick(random)));
        }

        void retainAndRelease(RandomGenerator random) {
            T object = pick(random);
            Rig.ok(retain.applyAsInt(object));
            Rig.ok(release.applyAsInt(object));
        }

        void renewAll() {
            for (int slot = 0; slot < slots.length(); slot++) {
                put(slot, make.get());
            }
        }
    }
}
