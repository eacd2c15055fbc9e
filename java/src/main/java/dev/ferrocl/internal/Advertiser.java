package dev.ferrocl.internal;

import org.jspecify.annotations.Nullable;

/** A platform or a device. */
public abstract class Advertiser extends Resource {
    private volatile @Nullable Advertised advertised;

    Advertiser(Kind kind, long address) {
        super(kind, address, null);
    }

    abstract Advertised query();

    public final Advertised advertised() {
        Advertised known = advertised;
        return known != null ? known : ask();
    }

    /** Under the lock, so that an answer from before {@link #forget} is not kept after it. */
    private synchronized Advertised ask() {
        Advertised known = advertised;
        if (known == null) {
            known = query();
            advertised = known;
        }
        return known;
    }

    synchronized void forget() {
        advertised = null;
        support().forget();
    }
}
