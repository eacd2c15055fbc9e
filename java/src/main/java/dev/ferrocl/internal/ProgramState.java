package dev.ferrocl.internal;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** A program. */
public final class ProgramState extends Resource {
    private final Map<String, List<KernelParameter>> declaredParameters = new ConcurrentHashMap<>();

    ProgramState(long address, ContextState context) {
        super(Kind.PROGRAM, address, context);
    }

    /** Supplies a kernel's parameters where the driver will not: in a program made from a binary. */
    public void declareParameters(String kernelName, List<KernelParameter> parameters) {
        declaredParameters.put(kernelName, List.copyOf(parameters));
    }

    @Nullable
    List<KernelParameter> declaredParameters(String kernelName) {
        return declaredParameters.get(kernelName);
    }
}
