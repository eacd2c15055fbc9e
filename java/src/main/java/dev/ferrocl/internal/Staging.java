package dev.ferrocl.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/**
 * A context's pinned memory: a few {@link Lane}s, made when first needed and freed with the context. Its objects are
 * never registered, so the program cannot find them and no leak report lists them.
 */
final class Staging {
    static final int MOST_LANES = 4;

    /** Staging saves even the smallest transfer as much as moving this takes. */
    private static final long LEAST_WORTH_BYTES = 64 << 10;

    private static final Map<ContextState, Staging> OF_CONTEXT = new ConcurrentHashMap<>();

    private final ContextState context;
    private final List<Lane> lanes = new ArrayList<>();
    /** Maps and unmaps the lanes, since the program's queues may be held up. */
    private @Nullable Resource ownQueue;

    private Staging(ContextState context) {
        this.context = context;
    }

    /** Counts a transfer that could be staged, and returns whether there has been enough to pay for a lane. */
    static boolean hasPaid(ContextState context, long sizeBytes) {
        long price = TransferTuning.current.pinAfterBytes();
        return context.stageableBytes.get() >= price
                || context.stageableBytes.addAndGet(Math.max(sizeBytes, LEAST_WORTH_BYTES)) >= price;
    }

    /** A lane for one transfer on a pinned queue, or null if there is none to be had. */
    static @Nullable Lane lease(QueueState queue, boolean mustBeIdle, Patience patience) {
        ContextState context = queue.context();
        if (!context.pin()) {
            return null;
        }
        try {
            Staging staging = OF_CONTEXT.computeIfAbsent(context, Staging::open);
            AtomicReference<@Nullable Lane> leased = new AtomicReference<>();
            patience.until(context, () -> {
                leased.set(staging.tryLease(queue, mustBeIdle));
                return leased.get() != null || staging.isEmpty();
            });
            return leased.get();
        } finally {
            context.unpin();
        }
    }

    /** An idle lane that the program may keep at its pleasure, so only if half of them stay for other transfers. */
    static @Nullable Lane leaseForLong(QueueState queue) {
        Lane lane = lease(queue, true, Patience.NONE);
        Staging staging = OF_CONTEXT.get(queue.context());
        if (lane != null && (staging == null || staging.leasedLanes() > MOST_LANES / 2)) {
            lane.putBack();
            return null;
        }
        return lane;
    }

    private synchronized long leasedLanes() {
        return lanes.stream().filter(Lane::isLeased).count();
    }

    private static Staging open(ContextState context) {
        Staging staging = new Staging(context);
        context.afterDestroy(staging::close);
        return staging;
    }

    private synchronized boolean isEmpty() {
        return lanes.isEmpty();
    }

    /** Never a lane that is busy with another queue's commands, which would make this queue wait for that one. */
    private synchronized @Nullable Lane tryLease(QueueState queue, boolean mustBeIdle) {
        for (Lane lane : lanes) {
            if (lane.lease()) {
                if (lane.isIdle() || (!mustBeIdle && lane.wasLastUsedBy(queue))) {
                    return lane;
                }
                lane.putBack();
            }
        }
        return lanes.size() < MOST_LANES ? addLane(queue.device()) : null;
    }

    private @Nullable Lane addLane(DeviceState device) {
        Resource queue = ownQueue != null ? ownQueue : createQueue(device);
        ownQueue = queue;
        Lane lane = queue == null ? null : Lane.allocate(queue, TransferTuning.current.laneBytes());
        if (lane != null) {
            lanes.add(lane);
        }
        return lane;
    }

    private @Nullable Resource createQueue(DeviceState device) {
        try (Call call = new Call("clCreateCommandQueue")) {
            long function = context.function(Entries.clCreateCommandQueue);
            long handle = Native.clCreateCommandQueue(function, context.address, device.address, 0, call.slot());
            return handle == 0 ? null : new Resource(Kind.QUEUE, handle, context);
        }
    }

    private void close() {
        OF_CONTEXT.remove(context);
        if (!freeIdleLanes()) {
            Upkeep.when(this::freeIdleLanes, () -> {});
        }
    }

    /** Returns whether nothing is left. The driver keeps the context for as long as these objects live. */
    private synchronized boolean freeIdleLanes() {
        Resource queue = ownQueue;
        if (queue == null) {
            return true;
        }
        lanes.removeIf(lane -> freeIfIdle(lane, queue));
        if (lanes.isEmpty()) {
            queue.close();
        }
        return lanes.isEmpty();
    }

    private static boolean freeIfIdle(Lane lane, Resource queue) {
        if (!lane.lease()) {
            return false;
        }
        if (!lane.isIdle()) {
            lane.putBack();
            return false;
        }
        lane.free(queue);
        return true;
    }
}
