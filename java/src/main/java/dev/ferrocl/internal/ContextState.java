package dev.ferrocl.internal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** A context. Its last release closes whatever is still open in it. */
public final class ContextState extends Resource {
    final ResourceTable children = new ResourceTable();

    /**
     * Counts what may end a launch's right to skip its checks: an object that kernels have used closing, a gate opening,
     * or a kernel's address getting out. Each is counted after it has happened.
     */
    final AtomicLong disturbances = new AtomicLong();

    final Gates gates = new Gates(bias, disturbances);
    final Nesting nesting = new Nesting();
    final RetiredSubBuffers retired = new RetiredSubBuffers(this);

    final AtomicReference<@Nullable LongList> longList = new AtomicReference<>();

    /** See {@link Staging#hasPaid}. */
    final AtomicLong stageableBytes = new AtomicLong();

    /** Every queue that the driver still has, closed ones included. */
    final Set<QueueState> queues = ConcurrentHashMap.newKeySet();

    private final List<DeviceState> devices;
    private final Support support;
    private final List<Runnable> afterDestroy = Collections.synchronizedList(new ArrayList<>());
    private final Queue<Runnable> beforeDestroy = new ConcurrentLinkedQueue<>();
    private volatile boolean outlivesCommands;
    private Bias latestBias = bias;

    ContextState(long address, List<DeviceState> devices) {
        super(Kind.CONTEXT, address, null);
        this.devices = devices;
        List<DeviceState> roots = devices.stream().map(DeviceState::root).toList();
        support = new Support(devices.get(0).platform(), () -> roots);
        // A sub-device may be released before the context that uses it.
        devices.forEach(Resource::pinAgain);
    }

    @Override
    public ContextState context() {
        return this;
    }

    @Override
    ContextState contextOrNull() {
        return this;
    }

    @Override
    public Support support() {
        return support;
    }

    /** Objects that one thread makes in a row share a bias, so that one revocation serves for all. */
    Bias biasForChild() {
        // Racing threads at worst make one too many.
        Bias latest = latestBias;
        if (!latest.isMine() || latest.isRevoked()) {
            latest = new Bias();
            latestBias = latest;
        }
        return latest;
    }

    public List<DeviceState> devices() {
        return devices;
    }

    public @Nullable Resource find(Kind kind, long address) {
        return children.find(kind, address);
    }

    /** Whether commands must go through {@link Command}, because one may be waiting on a user event. */
    public boolean isGated() {
        return gates.anyOpen();
    }

    void beforeDestroy(Runnable action) {
        beforeDestroy.add(action);
    }

    @Override
    int releaseInDriver(@Nullable Call call) {
        for (Runnable action = beforeDestroy.poll(); action != null; action = beforeDestroy.poll()) {
            action.run();
        }
        return super.releaseInDriver(call);
    }

    void afterDestroy(Runnable action) {
        afterDestroy.add(action);
    }

    /** From now on, the context and its queues are not released in the driver before their commands have ended. */
    void outliveCommands() {
        outlivesCommands = true;
    }

    boolean outlivesCommands() {
        return outlivesCommands;
    }

    @Override
    void onClose() {
        children.setClosed(true);
        List<Resource> open = children.list();
        // Events first: that fails unset user events, behind which nothing else may be released.
        open.sort(Comparator.comparing((Resource child) -> child.kind != Kind.EVENT));
        open.forEach(Resource::close);
    }

    @Override
    void onReopen() {
        children.setClosed(false);
    }

    @Override
    void onDestroy() {
        Recycler.closeAllIn(this);
        afterDestroy.forEach(Runnable::run);
        afterDestroy.clear();
        devices.forEach(Resource::unpin);
    }
}
