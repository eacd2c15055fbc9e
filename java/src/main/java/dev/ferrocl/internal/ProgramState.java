package dev.ferrocl.internal;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A program. */
public final class ProgramState extends Resource {
    /** What the build from source told, and drivers do not tell of a program made from a binary. */
    public interface Origin {
        String log();

        @Nullable
        List<KernelParameter> parameters(String kernelName);
    }

    private volatile @Nullable Origin recalled;

    ProgramState(long address, ContextState context) {
        super(Kind.PROGRAM, address, context);
    }

    public void recall(Origin known) {
        recalled = known;
    }

    /** Null unless it came from the program cache. */
    public @Nullable Origin origin() {
        return recalled;
    }

    @Nullable
    List<KernelParameter> declaredParameters(String kernelName) {
        Origin known = recalled;
        return known == null ? null : known.parameters(kernelName);
    }
}
