package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_OUT_OF_HOST_MEMORY;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_RESOURCES;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The lifetime of one OpenCL object.
 *
 * <p>One atomic word holds the program's references and the <em>pins</em> of calls, commands and callbacks that use the
 * object. It is <em>closed</em> when the references reach zero, and whoever drops the last pin after that releases it
 * in the driver. So a release never blocks, and never frees under another thread.
 */
public class Resource extends Word {
    private static final VarHandle WRAPPER = Fields.find(MethodHandles.lookup(), "wrapper", Object.class);
    private static final int RELEASE_ATTEMPTS = 3;
    private static final long REFERENCE = 1L << 32;
    // Far enough below zero that failed attempts to pin never bring it back.
    private static final long DESTROYED = Long.MIN_VALUE / 2;

    public final Kind kind;
    public final long address;
    final @Nullable Throwable origin = Leaks.origin();

    /** The next in its bucket of a {@link ResourceTable}. */
    @Nullable
    Resource next;

    private final @Nullable ContextState context;
    /** A platform or a whole device, which needs no pins. */
    private boolean permanent;

    private volatile @Nullable Object wrapper;
    private volatile @Nullable KernelUsers kernelUsers;

    Resource(Kind kind, long address, @Nullable ContextState context) {
        super(context == null ? new Bias() : context.biasForChild(), REFERENCE);
        this.kind = kind;
        this.address = address;
        this.context = context;
    }

    /** For a constructor to call. */
    final void markPermanent() {
        permanent = true;
    }

    /** The context that this object belongs to, or is. */
    public ContextState context() {
        return Objects.requireNonNull(context);
    }

    @Nullable
    ContextState contextOrNull() {
        return context;
    }

    public Support support() {
        return context().support();
    }

    public final long function(Entry entry) {
        return support().function(entry);
    }

    /** The one public handle of this object, made on first use. */
    public final Object wrapper(Function<Resource, Object> wrap) {
        Object known = wrapper;
        if (known != null) {
            return known;
        }
        Object made = wrap.apply(this);
        if (bias.tryEnter()) {
            if (wrapper == null) {
                WRAPPER.setRelease(this, made);
            }
            bias.leave();
        } else {
            bias.stayOut();
            WRAPPER.compareAndSet(this, null, made);
        }
        return Objects.requireNonNull(wrapper);
    }

    public final boolean isOpen() {
        return value() >= REFERENCE;
    }

    final boolean isOpenIn(ContextState owner) {
        return context == owner && isOpen();
    }

    /** Whether this thread may use the object: a callback may use its own even after the program released it. */
    public final boolean isUsable() {
        return isOpen() || Callbacks.isRunningFor(this);
    }

    public final int references() {
        return (int) Math.max(0, value() >> 32);
    }

    final int pins() {
        return (int) value();
    }

    /** Why the object cannot be used, to follow a parameter's name. */
    public String whyClosed() {
        ContextState owner = context;
        return "has been released" + (owner != null && !owner.isOpen() ? ", as has its context" : "");
    }

    /** Pins the object unless it is closed. */
    public final boolean pin() {
        if (permanent || getAndAdd(1L) >= REFERENCE || Callbacks.isRunningFor(this)) {
            return true;
        }
        unpin();
        return false;
    }

    /** Adds a pin to one that the caller already has. */
    public final void pinAgain() {
        if (!permanent) {
            getAndAdd(1L);
        }
    }

    /** Pins the object, closed or not, unless the driver may have freed it. */
    final boolean pinIfAlive() {
        for (long seen = value(); seen > 0; seen = value()) {
            if (permanent || compareAndSet(seen, seen + 1)) {
                return true;
            }
        }
        return false;
    }

    public final void unpin() {
        if (!permanent && getAndAdd(-1L) == 1 && compareAndSet(0L, DESTROYED)) {
            destroy(null);
        }
    }

    /** Lets a kernel's lock stand in for a pin, which spares launches two atomic operations per object. */
    final void usedUnderLockOf(KernelState kernel) {
        share();
        KernelUsers users = kernelUsers;
        if (users == null) {
            synchronized (this) {
                users = kernelUsers;
                if (users == null) {
                    kernelUsers = new KernelUsers(kernel);
                    return;
                }
            }
        }
        users.add(kernel);
    }

    /** Makes the next launch of each kernel in its context go through all the checks. */
    public final void disturbLaunches() {
        ContextState owner = contextOrNull();
        if (owner != null) {
            owner.disturbances.incrementAndGet();
        }
    }

    /** Adds a reference to a pinned object, here and in the driver. */
    public int retain(Call call, Entry entry) {
        int status = call.status(Bridge.countReference(function(entry), address));
        if (status == CL_SUCCESS && !addReference()) {
            pinAgain();
            releaseOnceUngated(null, false);
            throw call.closed(kind.noun(), this);
        }
        return status;
    }

    /** Counts a reference that the driver has already counted. Fails if the object is closed. */
    final boolean addReference() {
        for (long seen = value(); seen >= REFERENCE; seen = value()) {
            if (compareAndSet(seen, seen + REFERENCE)) {
                return true;
            }
        }
        return false;
    }

    /** Drops one of the program's references. If the driver refuses, the reference stays. */
    public int release(Call call, Entry entry, String parameter) {
        if (isOpen()) {
            call.releaseWith = function(entry);
        }
        long before = turnReferenceIntoPin();
        if (before < REFERENCE) {
            throw call.closed(parameter, this);
        }
        return afterRelease(before, call);
    }

    /** Drops every reference that is left. */
    public final void close() {
        for (long before = turnReferenceIntoPin(); before >= REFERENCE; before = turnReferenceIntoPin()) {
            afterRelease(before, null);
        }
    }

    private long turnReferenceIntoPin() {
        long seen = value();
        while (seen >= REFERENCE && !compareAndSet(seen, seen - REFERENCE + 1)) {
            seen = value();
        }
        return seen;
    }

    private int afterRelease(long before, @Nullable Call call) {
        if (before >= 2 * REFERENCE) {
            return releaseOnceUngated(call, false);
        }
        table().remove(this);
        if (kernelUsers != null) {
            disturbLaunches();
        }
        onClose();
        if (!compareAndSet(1L, DESTROYED)) {
            unpin();
            return CL_SUCCESS;
        }
        int status = destroy(call);
        if (status != CL_SUCCESS && call != null) {
            getAndAdd(REFERENCE - DESTROYED);
            onReopen();
            register();
        }
        return status;
    }

    /** Releases a reference other than the last in the driver, and then the caller's pin. */
    private int dropSpareReference(@Nullable Call call) {
        int status = releaseInDriver(call);
        if (status != CL_SUCCESS && call != null) {
            addReference();
        }
        unpin();
        return status;
    }

    private int destroy(@Nullable Call call) {
        KernelUsers users = kernelUsers;
        if (users != null && users.deferWhileBusy(() -> releaseOnceUngated(null, true))) {
            return CL_SUCCESS;
        }
        return releaseOnceUngated(call, true);
    }

    /** Makes a release now and returns its status, or puts it off, to be made without a call. */
    private int releaseOnceUngated(@Nullable Call call, boolean last) {
        if (kind == Kind.EVENT || contextOrNull() == null) {
            return releaseNow(call, last);
        }
        Gates gates = context().gates;
        while (!gates.beginRelease()) {
            if (gates.defer(() -> releaseNow(null, last))) {
                return CL_SUCCESS;
            }
        }
        try {
            return releaseNow(call, last);
        } finally {
            gates.endRelease();
        }
    }

    private int releaseNow(@Nullable Call call, boolean last) {
        return last ? destroyNow(call) : dropSpareReference(call);
    }

    int destroyNow(@Nullable Call call) {
        int status = releaseInDriver(call);
        if (status == CL_SUCCESS || call == null) {
            noteDestroyed();
        }
        return status;
    }

    final void noteDestroyed() {
        // Those kernels know their other arguments, which would chain every object that went before.
        if (kernelUsers != null) {
            kernelUsers = null;
        }
        onDestroy();
    }

    /** Callbacks that fire inside are delivered when {@code call} ends, or else by the delivery thread. */
    int releaseInDriver(@Nullable Call call) {
        if (call != null) {
            return call.status(Bridge.countReference(call.releaseWith, address));
        }
        // No caller hears of a failure and can try again.
        int status;
        int attempts = 0;
        do {
            status = Callbacks.statusAfterQueueing(Bridge.countReference(function(releaseEntry()), address));
        } while ((status == CL_OUT_OF_HOST_MEMORY || status == CL_OUT_OF_RESOURCES) && ++attempts < RELEASE_ATTEMPTS);
        return status;
    }

    Entry releaseEntry() {
        return kind.release();
    }

    /** Makes the object findable by its address. One made while its context closed is closed with it. */
    final void register() {
        if (!table().add(this)) {
            close();
        }
    }

    private ResourceTable table() {
        return kind.livesInContext() ? context().children : Registry.ROOTS;
    }

    /** Called with a pin, when the last reference goes. */
    void onClose() {}

    /** Called when the driver refused the last release. */
    void onReopen() {}

    /** Called after the driver's release. */
    void onDestroy() {}

    /** For an object that never existed. */
    final void markDestroyed() {
        getAndAdd(DESTROYED - REFERENCE);
    }

    @Override
    public String toString() {
        return kind.noun() + " 0x" + Long.toHexString(address);
    }
}
