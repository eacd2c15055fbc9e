package dev.ferrocl.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The kernels that may hand an object to the driver under their own lock, without a pin. A kernel takes its lock and
 * then checks that the object is open; a release closes the object and then checks the locks. One sees the other.
 */
final class KernelUsers {
    private static final int SPINS = 200;

    private final KernelState first;
    private volatile @Nullable Set<KernelState> others;
    private int purgeAt = 16;

    KernelUsers(KernelState first) {
        this.first = first;
    }

    void add(KernelState kernel) {
        if (kernel != first) {
            Set<KernelState> known = others;
            if (known == null || !known.contains(kernel)) {
                addOther(kernel);
            }
        }
    }

    private synchronized void addOther(KernelState kernel) {
        Set<KernelState> known = others;
        if (known == null) {
            known = ConcurrentHashMap.newKeySet();
            others = known;
        }
        if (known.size() >= purgeAt) {
            known.removeIf(user -> !user.isOpen() && user.lock.holderLeft() == null);
            purgeAt = 2 * known.size() + 16;
        }
        known.add(kernel);
    }

    /** If a kernel is in a call now, arranges for the action to run after that call and returns true. */
    boolean deferWhileBusy(Runnable action) {
        Set<KernelState> known = others;
        if (known == null && first.lock.holderLeft() == null) {
            return false;
        }
        List<BooleanSupplier> calls = Stream.concat(Stream.of(first), known == null ? Stream.empty() : known.stream())
                .map(kernel -> kernel.lock.holderLeft())
                .filter(Objects::nonNull)
                .collect(Collectors.toCollection(ArrayList::new));
        for (int spin = 0; spin < SPINS && !calls.isEmpty(); spin++) {
            Thread.onSpinWait();
            calls.removeIf(BooleanSupplier::getAsBoolean);
        }
        if (calls.isEmpty()) {
            return false;
        }
        Upkeep.when(() -> calls.stream().allMatch(BooleanSupplier::getAsBoolean), action);
        return true;
    }
}
