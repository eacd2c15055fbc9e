package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.Commands.Enqueue;
import dev.ferrocl.Commands.Label;
import dev.ferrocl.Recorder.Activity;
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

    Launches(CommandQueue queue, Commands commands) {
        this.queue = queue;
        this.commands = commands;
        state = commands.state();
        context = commands.context;
    }

    /** Under the kernel's lock. If it returns true, the launch has begun and needs no event. */
    private boolean enterPlain(Kernel kernel, Range range) {
        Launcher launcher = kernel.arguments.launcher;
        launcher.lookAround();
        return context.recorder == null
                && !range.isEmpty
                && !queue.wasClosed()
                && !kernel.wasClosed()
                && launcher.enterUngated(state);
    }

    /** Returns true with the kernel's lock, ready for every argument to be put. */
    private boolean begin(Kernel kernel, Range range) {
        Arguments arguments = kernel.arguments;
        arguments.launcher.lock();
        if (arguments.resume(this, range)) {
            return true;
        }
        if (enterPlain(kernel, range)) {
            arguments.start(this, range);
            return true;
        }
        arguments.launcher.unlock();
        return false;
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
        if (kernel == null || range == null || count != kernel.arguments.count || !begin(kernel, range)) {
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
        try {
            if (count > 0) {
                arguments.put(arguments.s0, 0, t0, b0);
            }
            if (count > 1) {
                arguments.put(arguments.s1, 1, t1, b1);
            }
            if (count > 2) {
                arguments.put(arguments.s2, 2, t2, b2);
            }
            if (count > 3) {
                arguments.put(arguments.s3, 3, t3, b3);
            }
            if (count > 4) {
                arguments.put(arguments.s4, 4, t4, b4);
            }
            if (count > 5) {
                arguments.put(arguments.s5, 5, t5, b5);
            }
            if (count > 6) {
                arguments.put(arguments.s6, 6, t6, b6);
            }
            if (count > 7) {
                arguments.put(arguments.s7, 7, t7, b7);
            }
            status = launcher.enqueue(state);
        } finally {
            launcher.end();
        }
        check(status, kernel, range);
    }

    void run(Launch launch) {
        int status = launch.checkedOn == this ? launch.arguments.repeat(launch, state) : Arguments.NOT_REPEATED;
        if (status == Arguments.NOT_REPEATED) {
            runInFull(launch);
        } else {
            check(status, launch.kernel, launch.range);
        }
    }

    private void runInFull(Launch launch) {
        Kernel kernel = launch.kernel;
        Range range = launch.range;
        Launcher launcher = kernel.arguments.launcher;
        launcher.lock();
        if (!enterPlain(kernel, range)) {
            launcher.unlock();
            commands.run(label(kernel), Commands.NONE, command(launch));
            return;
        }
        int status;
        try {
            kernel.arguments.stage(launcher.beginLocked(), range, launch);
            status = launcher.enqueue(state);
            if (status == CL_SUCCESS) {
                kernel.arguments.allowRepeat(launch, this);
            }
        } finally {
            launcher.end();
        }
        check(status, kernel, range);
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
