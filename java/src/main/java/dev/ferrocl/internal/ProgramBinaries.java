package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_PROGRAM_BINARIES;
import static dev.ferrocl.internal.Constants.CL_PROGRAM_BINARY_SIZES;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import org.jspecify.annotations.Nullable;

/** Fetches {@code CL_PROGRAM_BINARIES}, for which the driver trusts the caller's pointers to have room. */
public final class ProgramBinaries {
    private static final String CALL = "clGetProgramInfo";

    private ProgramBinaries() {}

    /** One after the other in one buffer, each in as many bytes as {@code sizes} says. */
    public static int packed(
            @Nullable Resource program,
            @Nullable LongBuffer sizes,
            @Nullable ByteBuffer target,
            @Nullable LongBuffer sizeRet) {
        Call call = new Call(CALL);
        LongBuffer rooms = call.required(sizes, "sizes");
        ByteBuffer rest = call.required(target, "param_value").slice();
        ByteBuffer[] targets = new ByteBuffer[rooms.remaining()];
        for (int i = 0; i < targets.length; i++) {
            long room = call.nonNegative(rooms.get(rooms.position() + i), "sizes");
            if (room > rest.remaining()) {
                throw call.invalid(
                        "param_value", "has " + rest.capacity() + " bytes remaining, fewer than sizes adds up to");
            }
            targets[i] = rest.slice(rest.position(), (int) room);
            rest.position(rest.position() + (int) room);
        }
        return fetch(program, targets, sizeRet, "sizes and param_value");
    }

    public static int separate(
            @Nullable Resource program, @Nullable ByteBuffer @Nullable [] targets, @Nullable LongBuffer sizeRet) {
        return fetch(program, new Call(CALL).required(targets, "param_value"), sizeRet, "param_value");
    }

    private static int fetch(
            @Nullable Resource program,
            @Nullable ByteBuffer[] targets,
            @Nullable LongBuffer sizeRet,
            String parameter) {
        try (Call call = new Call(CALL)) {
            Resource pinned = call.pin(program, "program");
            long[] sizes = Info.of(pinned, CL_PROGRAM_BINARY_SIZES).numbers();
            if (targets.length < sizes.length) {
                throw call.invalid(
                        parameter, "must have room for " + sizes.length + " binaries, not " + targets.length);
            }
            long pointers = call.allocate(8L * sizes.length, parameter);
            for (int i = 0; i < sizes.length; i++) {
                // OpenCL lets a null skip a binary, but PoCL writes through it.
                ByteBuffer target = call.required(targets[i], parameter + "[" + i + "]");
                call.scratch().putLong(pointers + 8L * i, HostMemory.forCall(call, target, sizes[i], true, parameter));
            }
            long sizeSlot = Values.output(call, sizeRet, 1, "param_value_size_ret");
            int status = Bridge.getInfo(
                    call.function(Entries.clGetProgramInfo),
                    pinned.address,
                    CL_PROGRAM_BINARIES,
                    8L * sizes.length,
                    pointers,
                    sizeSlot);
            Values.writeBack(call, sizeSlot, sizeRet, 1);
            return status;
        }
    }
}
