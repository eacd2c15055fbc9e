package dev.ferrocl.internal.cache;

import static dev.ferrocl.internal.Constants.CL_PROGRAM_BUILD_LOG;
import static dev.ferrocl.internal.Constants.CL_SUCCESS;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.ferrocl.internal.KernelParameter;
import dev.ferrocl.internal.KernelState;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.ProgramState;
import dev.ferrocl.internal.Registry;
import dev.ferrocl.internal.Resource;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLObject;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.CLProgramHandler;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.zip.CRC32;
import org.jspecify.annotations.Nullable;

/**
 * A program's binary with what drivers forget in it. Encoded, it is a checksum and four parts, each after its length:
 * the key, the log, the kernels' parameters and the binary.
 */
final class Compiled {
    private static final int PARTS = 4;
    private static final int FIELDS_OF_PARAMETER = 4;

    private final String log;
    /** A line for each kernel, with tabs: its name, then the fields of each parameter. */
    private final String kernels;

    private final ByteBuffer binary;

    Compiled(String log, String kernels, ByteBuffer binary) {
        this.log = log;
        this.kernels = kernels;
        this.binary = binary;
    }

    /** Exports a program that was built from source. Null if the driver has no binary to give. */
    static @Nullable Compiled export(CLProgram program, CLDevice device) {
        ByteBuffer binary = program.getInfoBinaries((ByteBuffer) null);
        if (!binary.hasRemaining()) {
            return null;
        }
        StringBuilder lines = new StringBuilder("\n");
        CLKernel[] all = program.createKernelsInProgram();
        try {
            for (CLKernel handle : all) {
                KernelState kernel = (KernelState) stateOf(Kind.KERNEL, handle);
                lines.append(kernel.name()).append('\t');
                for (KernelParameter it : kernel.parameters()) {
                    for (Object field : List.of(it.name(), it.typeName(), it.takes(), it.sizeBytes())) {
                        lines.append(field.toString().replace('\t', ' ').replace('\n', ' '))
                                .append('\t');
                    }
                }
                lines.append('\n');
            }
        } finally {
            for (CLKernel handle : all) {
                CL10.clReleaseKernel(handle);
            }
        }
        return new Compiled(program.getBuildInfoString(device, CL_PROGRAM_BUILD_LOG), lines.toString(), binary);
    }

    /** The built program, or null if the driver refuses the binary. */
    @Nullable
    CLProgram load(CLContext context, CLDevice device, Recipe recipe) {
        CLProgram program = CL10.clCreateProgramWithBinary(context, device, binary, null, null);
        if (!program.isValid()) {
            return null;
        }
        // NVIDIA's binary is PTX, on whose translation the options still bear.
        if (CL10.clBuildProgram(program, (PointerBuffer) null, recipe.options, (CLProgramHandler) null) != CL_SUCCESS) {
            CL10.clReleaseProgram(program);
            return null;
        }
        ((ProgramState) stateOf(Kind.PROGRAM, program)).recall(new Recalled(log, kernels));
        return program;
    }

    static Resource stateOf(Kind kind, CLObject handle) {
        Resource state = Registry.find(kind, handle.getPointer(), null);
        if (state == null) {
            throw new IllegalStateException("build: the context was released meanwhile");
        }
        return state;
    }

    byte[] encode(byte[] key) {
        List<ByteBuffer> parts = List.of(
                ByteBuffer.wrap(key),
                ByteBuffer.wrap(log.getBytes(UTF_8)),
                ByteBuffer.wrap(kernels.getBytes(UTF_8)),
                binary.duplicate());
        long size = Integer.BYTES;
        for (ByteBuffer part : parts) {
            size += Integer.BYTES + (long) part.remaining();
        }
        byte[] bytes = new byte[Math.toIntExact(size)];
        ByteBuffer out = ByteBuffer.wrap(bytes).putInt(0);
        for (ByteBuffer part : parts) {
            out.putInt(part.remaining()).put(part);
        }
        out.putInt(0, checksum(bytes));
        return bytes;
    }

    /** Null if the bytes are damaged, or are those of another key. */
    static @Nullable Compiled decode(byte[] bytes, byte[] key) {
        ByteBuffer in = ByteBuffer.wrap(bytes);
        if (bytes.length < Integer.BYTES || in.getInt() != checksum(bytes)) {
            return null;
        }
        int[] starts = new int[PARTS];
        int[] lengths = new int[PARTS];
        for (int i = 0; i < PARTS; i++) {
            lengths[i] = in.remaining() < Integer.BYTES ? -1 : in.getInt();
            if (lengths[i] < 0 || lengths[i] > in.remaining()) {
                return null;
            }
            starts[i] = in.position();
            in.position(starts[i] + lengths[i]);
        }
        if (in.hasRemaining() || !Arrays.equals(bytes, starts[0], starts[0] + lengths[0], key, 0, key.length)) {
            return null;
        }
        return new Compiled(
                new String(bytes, starts[1], lengths[1], UTF_8),
                new String(bytes, starts[2], lengths[2], UTF_8),
                in.slice(starts[3], lengths[3]));
    }

    private static int checksum(byte[] bytes) {
        CRC32 crc = new CRC32();
        crc.update(bytes, Integer.BYTES, bytes.length - Integer.BYTES);
        return (int) crc.getValue();
    }

    /** Leaves out the binary, which need not stay in memory. */
    record Recalled(String log, String kernels) implements ProgramState.Origin {
        @Override
        public @Nullable List<KernelParameter> parameters(String kernelName) {
            int start = kernels.indexOf('\n' + kernelName + '\t');
            if (start < 0) {
                return null;
            }
            String[] fields =
                    kernels.substring(start, kernels.indexOf('\n', start + 1)).split("\t", -1);
            List<KernelParameter> parameters = new ArrayList<>();
            for (int i = 1; i + FIELDS_OF_PARAMETER <= fields.length; i += FIELDS_OF_PARAMETER) {
                parameters.add(new KernelParameter(
                        fields[i],
                        fields[i + 1],
                        KernelParameter.Takes.valueOf(fields[i + 2]),
                        Integer.parseInt(fields[i + 3])));
            }
            return parameters;
        }
    }
}
