package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.Commands.Enqueue;
import dev.ferrocl.Commands.Label;
import dev.ferrocl.Recorder.Activity;
import dev.ferrocl.internal.ContextState;
import dev.ferrocl.internal.Launcher;
import dev.ferrocl.internal.QueueState;
import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A queue's launches. The plain ones allocate nothing; any with events goes through {@link Commands}. */
final class Launches {
    private static final String CALL = Launcher.CALL;

    private final CommandQueue queue;
    private final Commands commands;
    private final QueueState state;
    private final Context context;
    private final ContextState contextState;

    Launches(CommandQueue queue, Commands commands) {
        this.queue = queue;
        this.commands = commands;
        state = commands.state();
        context = commands.context;
        contextState = state.context();
    }

    private boolean isPlain(Kernel kernel, Range range) {
        return context.recorder == null
                && !contextState.isGated()
                && !range.isEmpty
                && !queue.wasClosed()
                && !kernel.wasClosed();
    }

    /**
     * Takes up to eight arguments as tags and bits. It is too long to be inlined, which keeps its callers short enough
     * to be, so that the boxes of their callers are never made.
     */
    void run(
            @Nullable Kernel kernel,
            @Nullable Range range,
            int count,
            @Nullable Object t0,
            long b0,
            @Nullable Object t1,
            long b1,
            @Nullable Object t2,
            long b2,
            @Nullable Object t3,
            long b3,
            @Nullable Object t4,
            long b4,
            @Nullable Object t5,
            long b5,
            @Nullable Object t6,
            long b6,
            @Nullable Object t7,
            long b7) {
        if (kernel == null || range == null || count != kernel.arguments.count || !isPlain(kernel, range)) {
            Checks.required(CALL, "kernel", kernel).arguments.checkCount(CALL, count);
            @Nullable Object[] tags = {t0, t1, t2, t3, t4, t5, t6, t7};
            long[] bits = {b0, b1, b2, b3, b4, b5, b6, b7};
            run(new Launch(
                    Objects.requireNonNull(kernel),
                    Checks.required(CALL, "range", range),
                    Arrays.copyOf(tags, count),
                    bits));
            return;
        }
        Arguments arguments = kernel.arguments;
        Launcher launcher = arguments.launcher;
        int status;
        boolean current = launcher.begin();
        try {
            arguments.start(current, range);
            if (count > 0) {
                arguments.put(0, t0, b0);
            }
            if (count > 1) {
                arguments.put(1, t1, b1);
            }
            if (count > 2) {
                arguments.put(2, t2, b2);
            }
            if (count > 3) {
                arguments.put(3, t3, b3);
            }
            if (count > 4) {
                arguments.put(4, t4, b4);
            }
            if (count > 5) {
                arguments.put(5, t5, b5);
            }
            if (count > 6) {
                arguments.put(6, t6, b6);
            }
            if (count > 7) {
                arguments.put(7, t7, b7);
            }
            status = launcher.enqueueUngated(state);
        } finally {
            launcher.end();
        }
        if (status == Launcher.NOT_ENQUEUED) {
            run(kernel, range, count, t0, b0, t1, b1, t2, b2, t3, b3, t4, b4, t5, b5, t6, b6, t7, b7);
        } else {
            check(status, kernel, range);
        }
    }

    void run(Launch launch) {
        int status = context.recorder == null && !queue.wasClosed()
                ? launch.kernel.arguments.repeat(launch, state)
                : Launcher.NOT_ENQUEUED;
        if (status == Launcher.NOT_ENQUEUED) {
            runInFull(launch);
        } else {
            check(status, launch.kernel, launch.range);
        }
    }

    private void runInFull(Launch launch) {
        Kernel kernel = launch.kernel;
        Range range = launch.range;
        if (!isPlain(kernel, range)) {
            commands.run(label(kernel), Commands.NONE, command(launch));
            return;
        }
        Launcher launcher = kernel.arguments.launcher;
        int status;
        boolean current = launcher.begin();
        try {
            kernel.arguments.stage(current, range, launch);
            status = launcher.enqueueUngated(state);
            if (status == CL_SUCCESS) {
                launcher.allowRepeat(state);
            }
        } finally {
            launcher.end();
        }
        if (status == Launcher.NOT_ENQUEUED) {
            runInFull(launch);
        } else {
            check(status, kernel, range);
        }
    }

    Event start(Launch launch, Event[] after) {
        return commands.start(label(launch.kernel), after, command(launch));
    }

    private static Label label(Kernel kernel) {
        return new Label(CALL, Activity.KERNEL, kernel.name(), 0);
    }

    private Enqueue command(Launch launch) {
        Kernel kernel = commands.usable(CALL, "kernel", launch.kernel);
        Range range = launch.range;
        Launcher launcher = kernel.arguments.launcher;
        if (range.isEmpty) {
            // Drivers before OpenCL 2.1 refuse an empty range. The arguments are checked all the same.
            boolean current = launcher.begin();
            try {
                kernel.arguments.stage(current, range, launch);
            } finally {
                launcher.end();
            }
            return commands.marker(CALL);
        }
        return (after, event) -> check(
                launcher.enqueue(
                        state, after, Commands.longs(event), current -> kernel.arguments.stage(current, range, launch)),
                kernel,
                range);
    }

    private void check(int status, Kernel kernel, Range range) {
        if (status != CL_SUCCESS) {
            throw kernel.failure(status, range, queue.device());
        }
    }
}
