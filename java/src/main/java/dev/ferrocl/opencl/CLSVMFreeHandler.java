package dev.ferrocl.opencl;

/** The callback of {@code clEnqueueSVMFree}. */
@FunctionalInterface
public interface CLSVMFreeHandler {
    /** Runs on a driver's thread, and is what frees the memory. It must not wait for other commands. */
    void free(CLCommandQueue queue, CLPointer[] svm_pointers);
}
