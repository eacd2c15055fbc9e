package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.util.function.IntSupplier;

/** Records a command in a command buffer. */
public final class Recording {
    private Recording() {}

    /** The call has pinned the command buffer and the command's objects. */
    public static int record(Call call, IntSupplier driver) {
        if (call.refusal() != CL_SUCCESS) {
            return call.refusal();
        }
        CommandBufferState buffer = call.pinned(CommandBufferState.class).orElseThrow();
        KernelState kernel = call.pinned(KernelState.class).orElse(null);
        int status = kernel == null
                ? driver.getAsInt()
                : kernel.inspect(call, () -> recordLaunch(call, buffer, kernel, driver));
        if (status == CL_SUCCESS) {
            call.pinned()
                    .filter(resource -> !(resource instanceof CommandBufferState))
                    .forEach(buffer::keep);
            Object hostMemory = call.kept();
            if (hostMemory != null) {
                buffer.keepHostMemory(hostMemory);
            }
        }
        return status;
    }

    private static int recordLaunch(Call call, CommandBufferState buffer, KernelState kernel, IntSupplier driver) {
        kernel.objects().forEach(object -> call.pin(object, "an argument of the kernel"));
        int status = kernel.checkLaunch(call.name, buffer.queue().device());
        return status == CL_SUCCESS ? driver.getAsInt() : status;
    }
}
