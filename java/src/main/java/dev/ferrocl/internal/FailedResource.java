package dev.ferrocl.internal;

/** What a failed create returns, as in LWJGL 2: a handle that is not valid. Using it reports the failure. */
public final class FailedResource extends Resource {
    private final String failure;
    private final int status;

    FailedResource(Kind kind, String call, int status) {
        super(kind, 0, null);
        failure = "was never created: " + call + " failed with " + Errors.describe(status);
        this.status = status;
        markDestroyed();
    }

    public int status() {
        return status;
    }

    @Override
    public String whyClosed() {
        return failure;
    }
}
