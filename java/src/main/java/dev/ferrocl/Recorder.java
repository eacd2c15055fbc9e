package dev.ferrocl;

/** Receives every command of a context's queues while {@link Context#recorder} is set. */
interface Recorder {
    /** What a command does. */
    enum Activity {
        KERNEL,
        WRITE,
        READ,
        COPY,
        FILL,
        MAP,
        UNMAP,
        SYNCHRONIZE
    }

    /** Called once a command is enqueued. The recorder owns {@code event}, and closes it. */
    void record(CommandQueue queue, Activity activity, String label, long sizeBytes, Event event);

    /** Called when a wait has ended, before the program goes on and perhaps exits. */
    void waited();
}
