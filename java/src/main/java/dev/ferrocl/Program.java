package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_INVALID_KERNEL_NAME;
import static dev.ferrocl.internal.Constants.CL_KERNEL_FUNCTION_NAME;

import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.ProgramState;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLProgram;
import java.nio.IntBuffer;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Kernels that have been built for a context's devices. */
public final class Program extends OpenCLObject<CLProgram> {
    private final Context context;
    private final Map<String, Kernel> kernels = new HashMap<>();

    /** Set by the builder, where it knows the whole text. */
    volatile Declarations declarations = Declarations.none();

    Program(Context context, CLProgram handle) {
        super(handle, Kind.PROGRAM, context);
        this.context = context;
    }

    /** Uses a built {@code cl_program} that other code made and goes on owning. */
    public static Program borrow(Context context, long address) {
        return new Program(context, CLProgram.borrow(Checks.open("Program.borrow", "context", context), address));
    }

    /** Takes over the caller's reference to a built {@code cl_program}. */
    public static Program adopt(Context context, long address) {
        return new Program(context, CLProgram.adopt(Checks.open("Program.adopt", "context", context), address));
    }

    /** Its context. */
    public Context context() {
        return context;
    }

    /** The kernel with a name: the same one each time, until it is closed. It stays usable if the program is closed. */
    public Kernel kernel(String name) {
        checkOpen("kernel", "the program");
        synchronized (kernels) {
            Kernel known = kernels.get(Checks.required("kernel", "name", name));
            if (known == null || !known.isOpen()) {
                known = newKernel(name);
                kernels.put(name, known);
            }
            return known;
        }
    }

    /** A kernel of the caller's own, for a thread that launches often and should not wait for others. */
    public Kernel newKernel(String name) {
        checkOpen("kernel", "the program");
        IntBuffer status = IntBuffer.allocate(1);
        CLKernel kernel = CL10.clCreateKernel(handle, Checks.required("kernel", "name", name), status);
        if (status.get(0) == CL_INVALID_KERNEL_NAME) {
            throw Checks.invalid("kernel", "name", "is \"" + name + "\", but the program has " + kernelNames());
        }
        Errors.check("kernel", status.get(0));
        return new Kernel(context, kernel, declarations);
    }

    /** The names of its kernels, sorted. */
    public List<String> kernelNames() {
        checkOpen("kernelNames", "the program");
        List<CLKernel> all = List.of(handle.createKernelsInProgram());
        try {
            return all.stream()
                    .map(it -> it.getInfoString(CL_KERNEL_FUNCTION_NAME))
                    .sorted()
                    .toList();
        } finally {
            all.forEach(CL10::clReleaseKernel);
        }
    }

    /** What the compiler said, such as warnings. With several devices, each one's part starts with its name. */
    public String buildLog() {
        checkOpen("buildLog", "the program");
        ProgramState.Origin origin = ((ProgramState) state).origin();
        return origin == null ? ProgramBuilder.log(handle) : origin.log().strip();
    }

    /** Whether it was loaded from the program cache rather than compiled. */
    public boolean isFromCache() {
        return ((ProgramState) state).origin() != null;
    }
}
