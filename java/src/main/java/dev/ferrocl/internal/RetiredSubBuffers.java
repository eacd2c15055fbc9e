package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_DRIVER_VERSION;
import static dev.ferrocl.internal.Constants.CL_MEM_REFERENCE_COUNT;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A context's released sub-buffers, on a driver with {@link Quirk#UNLOCKED_SUB_BUFFERS}. Each is freed while no command is
 * being enqueued, and only once no command holds it, since a driver's thread would otherwise be the one to free it.
 */
final class RetiredSubBuffers {
    private static final String AFFECTED_VERSIONS = "([7-9]|\\d{2,})\\.";
    /** Each one that waits slows the parent's commands, which makes more wait. So a backlog holds up the release. */
    private static final long MICROS_PER_WAITING = 125;

    private static final long UPKEEP_PATIENCE_MICROS = 1000;

    private final ContextState context;
    private List<MemState> waiting = new ArrayList<>();
    private volatile @Nullable Boolean needed;
    private volatile boolean wantsPause;
    private boolean polled;
    /** Doubles while sweeps free nothing, which keeps their cost linear. */
    private int sweepAtSize = 1;

    RetiredSubBuffers(ContextState context) {
        this.context = context;
    }

    boolean isNeeded() {
        Boolean known = needed;
        if (known == null) {
            known = Quirk.UNLOCKED_SUB_BUFFERS.affects(context)
                    && Pattern.compile(AFFECTED_VERSIONS)
                            .matcher(Info.of(context.devices().get(0).root(), CL_DRIVER_VERSION)
                                    .text())
                            .lookingAt();
            needed = known;
        }
        return known;
    }

    /** While it does, commands are enqueued as if gated, so that none blocks inside the driver. */
    boolean wantsPause() {
        return wantsPause;
    }

    void add(MemState subBuffer) {
        List<MemState> freed = List.of();
        synchronized (this) {
            waiting.add(subBuffer);
            if (waiting.size() >= sweepAtSize) {
                freed = sweep((waiting.size() - 1) * MICROS_PER_WAITING);
                sweepAtSize = 2 * waiting.size() + 1;
            }
            if (!waiting.isEmpty() && !polled) {
                polled = true;
                Upkeep.when(this::poll, () -> {});
            }
        }
        freed.forEach(Resource::noteDestroyed);
    }

    /** Returns whether none is left. */
    private boolean poll() {
        List<MemState> freed;
        boolean done;
        synchronized (this) {
            wantsPause = waiting.stream().anyMatch(RetiredSubBuffers::isUnused);
            freed = wantsPause ? sweep(UPKEEP_PATIENCE_MICROS) : List.of();
            sweepAtSize = Math.min(sweepAtSize, 2 * waiting.size() + 1);
            done = waiting.isEmpty();
            polled = !done;
        }
        freed.forEach(Resource::noteDestroyed);
        return done;
    }

    /** If calls are in the way, the pause is still wanted afterwards, so that they have gone by the next sweep. */
    private List<MemState> sweep(long patienceMicros) {
        wantsPause = true;
        if (!Patience.until(context, patienceMicros, this::noUngatedCalls)
                || !context.gates.pauseEnqueueing(patienceMicros)) {
            return new ArrayList<>();
        }
        try {
            MemState newest = waiting.get(waiting.size() - 1);
            Patience.until(context, patienceMicros, () -> isUnused(newest));
            List<MemState> unused = new ArrayList<>();
            List<MemState> inUse = new ArrayList<>();
            waiting.forEach(subBuffer -> (isUnused(subBuffer) ? unused : inUse).add(subBuffer));
            waiting = inUse;
            unused.forEach(subBuffer -> subBuffer.releaseInDriver(null));
            return unused;
        } finally {
            wantsPause = false;
            context.gates.resumeEnqueueing();
        }
    }

    private boolean noUngatedCalls() {
        return context.queues.stream().allMatch(queue -> queue.ungatedCalls == null || queue.ungatedCalls.isEmpty());
    }

    /** A query that fails counts as a use, so that the next sweep asks again. */
    private static boolean isUnused(MemState subBuffer) {
        long function = subBuffer.function(Entries.clGetMemObjectInfo);
        return Bridge.getNumber(function, subBuffer.address, CL_MEM_REFERENCE_COUNT) == 1;
    }
}
