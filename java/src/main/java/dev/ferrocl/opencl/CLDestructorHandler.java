package dev.ferrocl.opencl;

/** A callback for the end of a memory object, a context or a program. */
@FunctionalInterface
public interface CLDestructorHandler {
    /** Called once, with the address that the destroyed object had. */
    void onDestroyed(long address);
}
