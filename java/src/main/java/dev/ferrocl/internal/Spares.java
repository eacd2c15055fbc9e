package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_COMPLETE;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * The buffers that a pool has taken back. Commands may still use one, so it is ready only once a {@link Fence} raised
 * after its return has passed. Fences are raised when a buffer is wanted, so returning one costs no command.
 */
final class Spares {
    private static final int MOST_FENCES = 8;

    /** @param wasExposed whether code outside the object API had its address */
    record Spare(Resource memory, long sizeBytes, boolean wasExposed, long returnedNanos) {}

    private record Batch(Fence fence, List<Spare> spares) {}

    private final ContextState context;
    private final long limitBytes;
    /** Oldest first. Each is also in one of the three that follow. */
    private final Set<Spare> all = new LinkedHashSet<>();

    private final Set<Spare> unfenced = new LinkedHashSet<>();
    private final Deque<Batch> fenced = new ArrayDeque<>();
    private final Map<Long, Deque<Spare>> readyBySize = new HashMap<>();
    private volatile long sizeBytes;

    Spares(ContextState context, long limitBytes) {
        this.context = context;
        this.limitBytes = limitBytes;
    }

    long sizeBytes() {
        return sizeBytes;
    }

    void add(Spare spare) {
        if (spare.sizeBytes() > limitBytes) {
            spare.memory().close();
            return;
        }
        List<Spare> dropped;
        synchronized (this) {
            dropped = removeOldestWhile(oldest -> spare.sizeBytes() > limitBytes - sizeBytes);
            all.add(spare);
            unfenced.add(spare);
            resize(spare.sizeBytes());
        }
        release(dropped);
    }

    /** The latest to become ready, so that any surplus goes idle. */
    synchronized @Nullable Spare take(long wantedBytes) {
        passFences();
        // Before the last one goes, or each time they ran out the pool would grow by one while the fence passes.
        Deque<Spare> left = readyBySize.get(wantedBytes);
        if (left == null || left.size() == 1) {
            Fence fence = unfenced.isEmpty() || fenced.size() >= MOST_FENCES ? null : Fence.raise(context);
            if (fence != null) {
                fenced.add(new Batch(fence, List.copyOf(unfenced)));
                unfenced.clear();
                passFences();
            }
        }
        Deque<Spare> ready = readyBySize.get(wantedBytes);
        if (ready == null) {
            return null;
        }
        Spare spare = ready.removeLast();
        forget(spare);
        return spare;
    }

    private void passFences() {
        while (!fenced.isEmpty()) {
            int status = fenced.getFirst().fence().status();
            if (status > CL_COMPLETE) {
                return;
            }
            Batch batch = fenced.removeFirst();
            batch.fence().close();
            for (Spare spare : batch.spares()) {
                if (all.contains(spare) && status == CL_COMPLETE) {
                    readyBySize
                            .computeIfAbsent(spare.sizeBytes(), size -> new ArrayDeque<>())
                            .add(spare);
                } else if (all.contains(spare)) {
                    unfenced.add(spare);
                }
            }
        }
    }

    void dropAll() {
        release(removeOldestWhile(oldest -> true));
    }

    void dropIdleFor(long nanos) {
        long now = System.nanoTime();
        release(removeOldestWhile(oldest -> now - oldest.returnedNanos() >= nanos));
    }

    private synchronized List<Spare> removeOldestWhile(Predicate<Spare> condition) {
        List<Spare> removed = new ArrayList<>();
        while (!all.isEmpty() && condition.test(all.iterator().next())) {
            Spare oldest = all.iterator().next();
            Deque<Spare> ready = readyBySize.get(oldest.sizeBytes());
            if (!unfenced.remove(oldest) && ready != null) {
                ready.remove(oldest);
            }
            forget(oldest);
            removed.add(oldest);
        }
        return removed;
    }

    private void forget(Spare spare) {
        all.remove(spare);
        resize(-spare.sizeBytes());
        readyBySize.computeIfPresent(spare.sizeBytes(), (size, ready) -> ready.isEmpty() ? null : ready);
        while (all.isEmpty() && !fenced.isEmpty()) {
            fenced.removeFirst().fence().close();
        }
    }

    @SuppressWarnings("NonAtomicVolatileUpdate") // every caller holds the lock
    private void resize(long changeBytes) {
        sizeBytes += changeBytes;
    }

    /** Outside the lock, since a release can take milliseconds. The driver keeps what commands still use. */
    private static void release(List<Spare> spares) {
        spares.forEach(spare -> spare.memory().close());
    }
}
