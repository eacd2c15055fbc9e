package dev.ferrocl.internal;

import java.nio.Buffer;
import java.nio.ByteBuffer;
import org.jspecify.annotations.Nullable;

/** The hand-written native methods. {@link Native} has the generated ones. */
final class Bridge {
    static {
        Library.loadNative();
        prepareBuffers();
    }

    private Bridge() {}

    /** Returns null, or why the OpenCL library of this name cannot be used. */
    static native @Nullable String openLibrary(String name);

    static native long symbol(String name);

    static native long countReference(long function, long handle);

    static native int setKernelArgBits(long function, long kernel, int index, long bits, int sizeBytes);

    /** Negative after an error. */
    static native long getNumber(long function, long handle, int name);

    static native int getInfo(long function, long handle, int name, long size, long value, long sizeRet);

    static native int getInfoForDevice(
            long function, long handle, long device, int name, long size, long value, long sizeRet);

    private static native void prepareBuffers();

    /** The address of element 0 of a direct buffer. */
    static native long address(Buffer buffer);

    static native ByteBuffer view(long address, int sizeBytes);

    static native void zeroCapacity(Buffer view);

    static native boolean prepareProcessFence();

    /** Has every thread of the process run a memory fence. */
    static native boolean processFence();

    static native long trampoline(int shape);

    /** Returns its first ticket. */
    static native long openCallbackSlot(CallbackSlot slot, boolean repeats);

    static native void closeCallbackSlot(long ticket);

    /** Returns the slot if its callback was still waiting, in which case that will never be delivered. */
    static native @Nullable CallbackSlot cancelCallback(long ticket);

    static native void fireCallback(long ticket, int status);

    static native @Nullable CallbackSlot nextQueuedCallback(int timeoutMillis);

    static native @Nullable CallbackSlot collectedCallback();

    static native void queueCollectedCallback();

    static native int reportedStatus();

    static native byte[] reportedBytes();

    static native long heldCallbacks();

    static native long undeliveredCallbacks();
}
