package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_INVALID_KERNEL_ARGS;
import static dev.ferrocl.internal.Constants.CL_KERNEL_FUNCTION_NAME;
import static dev.ferrocl.internal.Constants.CL_KERNEL_NUM_ARGS;
import static dev.ferrocl.internal.Constants.CL_OUT_OF_RESOURCES;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.IntSupplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A kernel and what its arguments refer to. Setting arguments and launching happen under its lock, which also keeps the
 * kernel and its arguments alive (see {@link KernelUsers}).
 */
public final class KernelState extends Resource {
    final SequenceLock lock = new SequenceLock();
    final long setArgument;

    private final AtomicLong disturbances;
    private final String name;
    private final @Nullable ProgramState program;
    private final KernelParameter[] parameters;
    /** Drivers do not retain arguments, so each launch checks that these are still open. */
    private final @Nullable Resource[] objects;

    private final long[] localBytes;
    private final boolean[] probedOnly;
    private int probedOnlyCount;
    private long totalLocalBytes;
    private long changes;
    private long disturbancesSeen = -1;

    /** {@code source} is its program, the kernel that it is a clone of, or just its context. */
    KernelState(long address, ContextState context, Resource source) {
        super(Kind.KERNEL, address, context);
        disturbances = context.disturbances;
        setArgument = function(Entries.clSetKernelArg);
        name = Info.of(this, CL_KERNEL_FUNCTION_NAME).text();
        program = source instanceof KernelState original
                ? original.program
                : source instanceof ProgramState it ? it : null;
        parameters = new KernelParameter[Info.of(this, CL_KERNEL_NUM_ARGS).intNumber()];
        List<KernelParameter> declared = program == null ? null : program.declaredParameters(name);
        boolean known = declared != null && declared.size() == parameters.length;
        for (int i = 0; i < parameters.length; i++) {
            parameters[i] = known ? Objects.requireNonNull(declared).get(i) : KernelParameter.query(this, i);
        }
        objects = new Resource[parameters.length];
        localBytes = new long[parameters.length];
        probedOnly = new boolean[parameters.length];
        usedUnderLockOf(this);
    }

    public String name() {
        return name;
    }

    public @Nullable ProgramState program() {
        return program;
    }

    /** The parameters as known now. Some may be {@code UNKNOWN} until they are first set. */
    public List<KernelParameter> parameters() {
        return List.of(parameters);
    }

    int parameterCount() {
        return parameters.length;
    }

    /** Takes the lock of an open kernel, or throws. */
    public void lock(String call) {
        lock.lock();
        if (!isOpen()) {
            lock.unlock();
            throw new IllegalStateException(call + ": kernel " + whyClosed());
        }
    }

    public void unlock() {
        lock.unlock();
    }

    // All that follows needs the lock.

    /** Changes whenever an argument may have changed in the driver. Whoever skips unchanged arguments compares it. */
    long changes() {
        return changes;
    }

    void noteChange() {
        changes++;
    }

    KernelParameter parameter(int index) {
        KernelParameter parameter = parameters[index];
        return parameter.takes() == KernelParameter.Takes.UNKNOWN ? probe(index) : parameter;
    }

    private KernelParameter probe(int index) {
        forget(index);
        parameters[index] = parameters[index].probe(this, index);
        return parameters[index];
    }

    /** Counts an argument as unset, whatever the driver has for it. */
    void forget(int index) {
        changes++;
        objects[index] = null;
        if (!probedOnly[index]) {
            probedOnly[index] = true;
            probedOnlyCount++;
        }
    }

    /** Checks that an object can be handed to the driver under this kernel's lock, and keeps it alive until unlock. */
    void use(String call, Resource resource, String parameter) {
        resource.usedUnderLockOf(this);
        if (!resource.isOpen()) {
            throw new IllegalStateException(call + ": " + parameter + " " + resource.whyClosed());
        }
        if (resource.contextOrNull() != contextOrNull()) {
            throw new IllegalArgumentException(call + ": " + parameter + " belongs to another context than the kernel");
        }
    }

    /** Whether a value of this size is just what the parameter takes, and replaces another such value. */
    boolean takesValue(int index, int sizeBytes) {
        return index < parameters.length && parameters[index].sizeBytes() == sizeBytes && probedOnlyCount == 0;
    }

    /** Sets a value that {@link #takesValue} allows. */
    int setValue(int index, long bits, int sizeBytes) {
        changes++;
        return Bridge.setKernelArgBits(setArgument, address, index, bits, sizeBytes);
    }

    /** Records the outcome of setting an argument, and returns the status. */
    @SuppressWarnings("ReferenceEquality") // a resource equals only itself
    int afterSet(int status, int index, @Nullable Resource object, long local) {
        changes++;
        if (status == CL_SUCCESS) {
            if (objects[index] != object) {
                objects[index] = object;
            }
            if (localBytes[index] != local) {
                totalLocalBytes += local - localBytes[index];
                localBytes[index] = local;
            }
            if (probedOnlyCount != 0 && probedOnly[index]) {
                probedOnly[index] = false;
                probedOnlyCount--;
            }
        }
        return status;
    }

    /** Throws if an argument has been released. Returns success, or the error that a driver should but may not give. */
    public int checkLaunch(String call, DeviceState device) {
        long closed = disturbances.get();
        if (closed != disturbancesSeen) {
            checkArgumentsOpen(call);
            disturbancesSeen = closed;
        }
        if (probedOnlyCount != 0) {
            return CL_INVALID_KERNEL_ARGS;
        }
        // PoCL ends the process when local memory runs out.
        return totalLocalBytes != 0 && totalLocalBytes > device.localMemoryBytes() ? CL_OUT_OF_RESOURCES : CL_SUCCESS;
    }

    /** The objects that the arguments refer to. */
    Stream<Resource> objects() {
        return Arrays.stream(objects).filter(Objects::nonNull);
    }

    // The two that follow take the lock themselves.

    /** Makes a call in which the driver may read the arguments. */
    public int inspect(Call call, IntSupplier driver) {
        lock(call.name);
        try {
            checkArgumentsOpen(call.name);
            return driver.getAsInt();
        } finally {
            unlock();
        }
    }

    /** Clones a pinned kernel, with what is known of its arguments. */
    public Resource copy(Call call, long errcode) {
        long function = call.function(Entries.clCloneKernel);
        lock(call.name);
        try {
            checkArgumentsOpen(call.name);
            Resource created =
                    Creation.created(call, Kind.KERNEL, Native.clCloneKernel(function, address, errcode), errcode);
            if (created instanceof KernelState clone) {
                for (int i = 0; i < parameters.length; i++) {
                    clone.parameters[i] = parameters[i];
                    clone.afterSet(CL_SUCCESS, i, objects[i], localBytes[i]);
                }
                System.arraycopy(probedOnly, 0, clone.probedOnly, 0, probedOnly.length);
                clone.probedOnlyCount = probedOnlyCount;
                objects().forEach(object -> object.usedUnderLockOf(clone));
            }
            return created;
        } finally {
            unlock();
        }
    }

    private void checkArgumentsOpen(String call) {
        for (int i = 0; i < objects.length; i++) {
            Resource object = objects[i];
            if (object != null && !object.isOpen()) {
                throw new IllegalStateException(
                        call + ": " + parameters[i].describe(i) + " of kernel " + name + " " + object.whyClosed());
            }
        }
    }

    @Override
    public String toString() {
        return super.toString() + " (" + name + ")";
    }
}
