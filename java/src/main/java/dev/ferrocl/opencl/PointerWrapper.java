package dev.ferrocl.opencl;

/** Something with a native address. */
public interface PointerWrapper {
    /** The address. */
    long getPointer();
}
