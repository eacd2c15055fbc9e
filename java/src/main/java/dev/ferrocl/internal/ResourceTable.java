package dev.ferrocl.internal;

import java.lang.invoke.VarHandle;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Open objects by address. The chains run through the objects, so adding one allocates nothing. */
final class ResourceTable {
    private static final int SMALLEST = 16;

    private final SequenceLock lock = new SequenceLock();
    private @Nullable Resource[] buckets = new Resource[SMALLEST];
    private int size;
    private boolean closed;

    private static int bucket(long address, int buckets) {
        return (int) ((address * 0x9E3779B97F4A7C15L) >>> 32) & (buckets - 1);
    }

    /** Fails once the table is closed. */
    boolean add(Resource resource) {
        lock.lock();
        try {
            if (closed) {
                return false;
            }
            if (2 * size >= buckets.length) {
                resize(2 * buckets.length);
            }
            link(resource, buckets);
            size++;
            return true;
        } finally {
            lock.unlock();
        }
    }

    private static void link(Resource resource, @Nullable Resource[] into) {
        int bucket = bucket(resource.address, into.length);
        resource.next = into[bucket];
        VarHandle.releaseFence();
        into[bucket] = resource;
    }

    private void resize(int length) {
        @Nullable Resource[] resized = new Resource[length];
        for (Resource resource : listLocked()) {
            link(resource, resized);
        }
        buckets = resized;
    }

    @SuppressWarnings("ReferenceEquality") // a resource equals only itself
    void remove(Resource resource) {
        lock.lock();
        try {
            int bucket = bucket(resource.address, buckets.length);
            Resource previous = null;
            for (Resource at = buckets[bucket]; at != null; previous = at, at = at.next) {
                if (at == resource) {
                    if (previous == null) {
                        buckets[bucket] = at.next;
                    } else {
                        previous.next = at.next;
                    }
                    at.next = null;
                    size--;
                    return;
                }
            }
        } finally {
            lock.unlock();
        }
    }

    @Nullable
    Resource find(Kind kind, long address) {
        Resource found = search(kind, address);
        if (found != null) {
            return found;
        }
        lock.lock();
        try {
            return search(kind, address);
        } finally {
            lock.unlock();
        }
    }

    /** May miss an object while the table is being changed. */
    @Nullable
    Resource search(Kind kind, long address) {
        @Nullable Resource[] seen = buckets;
        for (Resource at = seen[bucket(address, seen.length)]; at != null; at = at.next) {
            VarHandle.acquireFence();
            if (at.address == address && at.kind == kind && at.isOpen()) {
                return at;
            }
        }
        return null;
    }

    List<Resource> list() {
        lock.lock();
        try {
            return listLocked();
        } finally {
            lock.unlock();
        }
    }

    private List<Resource> listLocked() {
        List<Resource> all = new ArrayList<>(size);
        for (Resource head : buckets) {
            for (Resource at = head; at != null; at = at.next) {
                all.add(at);
            }
        }
        return all;
    }

    void setClosed(boolean closed) {
        lock.lock();
        this.closed = closed;
        lock.unlock();
    }
}
