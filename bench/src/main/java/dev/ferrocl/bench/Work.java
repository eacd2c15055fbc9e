package dev.ferrocl.bench;

/** What a row does. Each binding does it as its own documentation advises. */
enum Work {
    /** Sets one float argument. */
    SET_ARGUMENT,
    /** Enqueues a kernel whose arguments are set. */
    ENQUEUE,
    /** Launches with six arguments, one of them changing. The peers set all six. */
    LAUNCH,
    /** The same, but the peers set only the one that changes. */
    LAUNCH_BOUND,
    /** As many launches as the size, then a finish. */
    LAUNCH_BATCH,
    /** Launches, and waits for the event. */
    AWAIT_KERNEL,
    /** Creates a user event, gives it a fresh lambda, completes it and releases it. */
    USER_EVENT_CALLBACK,
    /** Enqueues a kernel, and waits until a driver thread's callback has arrived. */
    DRIVER_CALLBACK,
    /** Enqueues a marker behind as many ended events as the size, and finishes. */
    WAIT_LIST,
    /** Asks a device for a number. */
    INFO,
    /** Creates and releases a small buffer while as many others as the size are open. */
    CREATE_BUFFER,
    /** Gets a buffer, fills it with a float, finishes and gives it back. Ferrocl's comes from a pool. */
    TEMPORARY_BUFFER,
    ARRAY_WRITE,
    ARRAY_READ,
    DIRECT_WRITE,
    DIRECT_READ,
    /** Reads the left half of a square buffer of the size: into an array through the object API, else into a direct buffer. */
    RECT_READ,
    /** The reverse, and a finish. */
    RECT_WRITE,
    /** Writes a square RGBA image: from an array through the object API, else from a direct buffer. Then a finish. */
    IMAGE_WRITE,
    /** The reverse, without the finish. */
    IMAGE_READ,
    /** Maps a buffer, writes a byte, unmaps and finishes. */
    MAP,
    /** Writes two arrays, runs four kernels over them and reads both back. */
    JOB;

    static final String SOURCE = """
            kernel void blend(global float* x, global const float* y, global const float* z, float a, int n, int m) {
                int i = get_global_id(0);
                if (i < n) x[i] = a * y[i] + z[i] * m;
            }
            """;

    static final int JOB_KERNELS = 4;

    /** The side of a square of four-byte elements that has this many bytes. */
    static int side(int sizeBytes) {
        return (int) Math.sqrt(sizeBytes / 4.0);
    }
}
