package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_INVALID_BUILD_OPTIONS;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_BUILD_LOG;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import dev.ferrocl.internal.Entries;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.cache.ProgramCache;
import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL21;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.CLProgramHandler;
import dev.ferrocl.opencl.KHRILProgram;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.util.StringJoiner;
import java.util.function.Function;

/** Turns a source into a built program, or into an exception that shows the offending line. */
final class ProgramBuilder {
    private static final String CALL = "build";

    private ProgramBuilder() {}

    static Program build(Context context, Source source) {
        context.checkOpen(CALL, "the context");
        byte[] spirv = source.spirv;
        if (spirv != null) {
            return built(context, fromSpirv(context, spirv), source.options, source.name, log -> "");
        }
        String options = source.options;
        Expansion expansion = new Expansion(source);
        Program program = fromText(context, expansion, options, source.name);
        if (expansion.isComplete() && !options.contains("-include")) {
            program.declarations = new Declarations(expansion.text(), options);
        }
        return program;
    }

    /** The one place where text is compiled. */
    private static Program fromText(Context context, Expansion expansion, String options, String name) {
        String text = expansion.text();
        ProgramCache cache =
                context.devices().size() == 1 ? ProgramCache.of(context.device().handle(), text, options) : null;
        CLProgram cached = cache == null ? null : cache.load(context.handle);
        if (cached != null) {
            return new Program(context, cached);
        }
        CLProgram handle = Checks.created(CALL, status -> CL10.clCreateProgramWithSource(context.handle, text, status));
        Program program = built(context, handle, options, name, expansion::offendingLine);
        if (cache != null) {
            cache.fill(handle);
        }
        return program;
    }

    private static CLProgram fromSpirv(Context context, byte[] spirv) {
        for (Device device : context.devices()) {
            if (!device.supportsSpirv()) {
                throw new UnsupportedOperationException(CALL + ": " + device + " does not build SPIR-V");
            }
        }
        ByteBuffer il = BufferUtils.createByteBuffer(spirv.length).put(0, spirv);
        return Checks.created(
                CALL,
                status -> context.state.support().has(Entries.clCreateProgramWithIL)
                        ? CL21.clCreateProgramWithIL(context.handle, il, status)
                        : KHRILProgram.clCreateProgramWithILKHR(context.handle, il, status));
    }

    private static Program built(
            Context context, CLProgram handle, String options, String name, Function<String, String> offendingLine) {
        Program program = new Program(context, handle);
        try {
            int status = CL10.clBuildProgram(handle, (PointerBuffer) null, options, (CLProgramHandler) null);
            if (status != CL_SUCCESS) {
                String log = log(handle);
                String message = CALL + ": " + name + " failed with " + Errors.describe(status)
                        + (status == CL_INVALID_BUILD_OPTIONS ? " for the options " + options : "")
                        + offendingLine.apply(log) + (log.isEmpty() ? "" : "\nThe whole log:\n" + log);
                throw new BuildException(message, log, status);
            }
            return program;
        } catch (RuntimeException failure) {
            program.close();
            throw failure;
        }
    }

    static String log(CLProgram program) {
        CLDevice[] devices = program.getInfoDevices();
        StringJoiner all = new StringJoiner("\n");
        for (CLDevice device : devices) {
            String log =
                    program.getBuildInfoString(device, CL_PROGRAM_BUILD_LOG).strip();
            if (!log.isEmpty()) {
                all.add(devices.length == 1 ? log : Device.of(device).name() + ":\n" + log);
            }
        }
        return all.toString();
    }
}
