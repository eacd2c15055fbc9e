package dev.ferrocl.opencl;

import dev.ferrocl.internal.ContextMessages;
import dev.ferrocl.internal.EventRegistration;
import dev.ferrocl.internal.ProgramRegistration;
import dev.ferrocl.internal.Registration;
import dev.ferrocl.internal.Resource;
import org.jspecify.annotations.Nullable;

/** Makes the registration of each kind of callback. The spec gives the arguments. */
final class Registrations {
    private Registrations() {}

    static Registration of(CLEventHandler handler, Resource event, int awaitedStatus) {
        CLEvent handle = CLEvent.of(event);
        return new EventRegistration(event, awaitedStatus, status -> handler.onEvent(handle, status));
    }

    static Registration of(CLDestructorHandler handler, Resource doomed) {
        long address = doomed.address;
        return Registration.once(() -> handler.onDestroyed(address));
    }

    static Registration of(CLContextHandler handler) {
        long function = handler instanceof CLContextCallback callback
                ? callback.getPointer()
                : Registration.trampoline(Registration.Shape.CONTEXT_MESSAGE);
        return new ContextMessages(function, handler::onMessage);
    }

    static Registration of(CLProgramHandler handler, @Nullable Resource program) {
        return new ProgramRegistration(program, finished -> handler.onFinished(CLProgram.of(finished)));
    }

    /** For a link, whose program does not exist yet. */
    static Registration of(CLProgramHandler handler) {
        return of(handler, null);
    }
}
