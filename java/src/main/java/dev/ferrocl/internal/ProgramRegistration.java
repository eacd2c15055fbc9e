package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_BUILD_IN_PROGRESS;
import static dev.ferrocl.internal.Constants.CL_BUILD_NONE;
import static dev.ferrocl.internal.Constants.CL_BUILD_PROGRAM_FAILURE;
import static dev.ferrocl.internal.Constants.CL_COMPILE_PROGRAM_FAILURE;
import static dev.ferrocl.internal.Constants.CL_LINK_PROGRAM_FAILURE;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_BUILD_STATUS;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_DEVICES;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.opencl.OpenCLException;
import java.util.Arrays;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The callback of a build, a compile or a link. It fires exactly once if the work was begun, failed or not. */
public final class ProgramRegistration extends WatchedRegistration {
    private final Consumer<Resource> handler;
    /** A link can call back before it has returned the program. */
    private final CompletableFuture<Optional<Resource>> program = new CompletableFuture<>();

    private final @Nullable Resource existing;

    /** {@code pinnedProgram} is null for a link. */
    public ProgramRegistration(@Nullable Resource pinnedProgram, Consumer<Resource> handler) {
        super(Shape.OBJECT);
        this.existing = pinnedProgram;
        this.handler = handler;
    }

    @Override
    @Nullable
    Resource subject() {
        return program.join().filter(it -> it instanceof ProgramState).orElse(null);
    }

    @Override
    void settle(int status, @Nullable Resource created) {
        Resource result = existing != null ? existing : created;
        boolean alive = result instanceof ProgramState && result.pinIfAlive();
        program.complete(Optional.ofNullable(alive || result instanceof FailedResource ? result : null));
        if (status == CL_SUCCESS) {
            Watchlist.add(this);
        } else if (status == CL_BUILD_PROGRAM_FAILURE
                || status == CL_COMPILE_PROGRAM_FAILURE
                || status == CL_LINK_PROGRAM_FAILURE) {
            Bridge.fireCallback(ticket(), status);
        } else {
            cancel();
        }
    }

    @Override
    int dueStatus() {
        Resource built = Objects.requireNonNull(subject());
        try {
            long[] statuses = Arrays.stream(Info.of(built, CL_PROGRAM_DEVICES).numbers())
                    .map(device -> Info.of(Entries.clGetProgramBuildInfo, built, device, CL_PROGRAM_BUILD_STATUS)
                            .intNumber())
                    .filter(status -> status != CL_BUILD_NONE)
                    .toArray();
            boolean ended = statuses.length > 0 && Arrays.stream(statuses).noneMatch(it -> it == CL_BUILD_IN_PROGRESS);
            return ended ? CL_SUCCESS : NOT_DUE;
        } catch (OpenCLException cannotSayYet) {
            return NOT_DUE;
        }
    }

    @Override
    void deliver() {
        program.join().ifPresent(handler);
    }
}
