package dev.ferrocl.opencl;

/** Something with a native address. Two are equal only if they are the same object, since drivers reuse addresses. */
public abstract class PointerWrapperAbstract implements PointerWrapper {
    /** The address, valid or not. */
    protected final long pointer;

    /** Wraps an address. */
    protected PointerWrapperAbstract(long pointer) {
        this.pointer = pointer;
    }

    /** Whether it may be used. */
    public boolean isValid() {
        return pointer != 0;
    }

    /** Throws {@link IllegalStateException} unless it may be used. */
    public final void checkValid() {
        if (!isValid()) {
            throw new IllegalStateException(this + " " + whyInvalid());
        }
    }

    String whyInvalid() {
        return "is not valid";
    }

    /** The address. Throws if it is not valid, as the address may by now be another object's. */
    @Override
    public final long getPointer() {
        checkValid();
        return pointer;
    }

    @Override
    public String toString() {
        return getClass().getSimpleName() + " 0x" + Long.toHexString(pointer);
    }
}
