package dev.ferrocl.safety;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.testing.Expect.eventually;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.*;

import dev.ferrocl.opencl.*;
import dev.ferrocl.scripted.ScriptedDriver;
import dev.ferrocl.scripted.ScriptedDriver.Execution;
import dev.ferrocl.testing.Rig;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** A long wait list takes no pins, and yet keeps every promise of a short one. */
class LongWaitListTest extends Stage {
    private static final int LENGTH = 100;

    private CLEvent[] markers() {
        return Stream.generate(this::marker).limit(LENGTH).toArray(CLEvent[]::new);
    }

    private CompletableFuture<Integer> readAfter(PointerBuffer list) {
        CLMem buffer = rig.buffer(4);
        int pending = ScriptedDriver.pendingCommands();
        CompletableFuture<Integer> reading = CompletableFuture.supplyAsync(
                () -> clEnqueueReadBuffer(rig.queue, buffer, CL_TRUE, 0, Rig.ints(0), list, null),
                work -> new Thread(work).start());
        eventually("the read is inside the driver", () -> ScriptedDriver.pendingCommands() > pending);
        return reading;
    }

    @Test
    void itsEventsAndNoOthersAreReleasedAfterTheCall() {
        CLEvent[] first = markers();
        CLEvent[] second = markers();
        CLEvent unlisted = marker();
        ScriptedDriver.execution(Execution.HELD);
        List<CompletableFuture<Integer>> reads =
                List.of(readAfter(PointerBuffer.of(first)), readAfter(PointerBuffer.of(second)));

        Stream.of(first, second).flatMap(Arrays::stream).forEach(event -> ok(clReleaseEvent(event)));
        assertEquals(0, ScriptedDriver.calls("clReleaseEvent").size());
        ok(clReleaseEvent(unlisted));
        assertEquals(1, ScriptedDriver.calls("clReleaseEvent").size());

        ScriptedDriver.runCommands();
        reads.forEach(read -> ok(read.join()));
        assertEquals(2 * LENGTH + 1, ScriptedDriver.calls("clReleaseEvent").size());
    }

    @Test
    void aReleasedOrForeignEventIsRefused() {
        CLEvent[] events = markers();
        PointerBuffer list = PointerBuffer.of(events);
        ok(clReleaseEvent(events[LENGTH - 1]));
        refused(IllegalStateException.class, () -> clWaitForEvents(list), "clWaitForEvents: event_list", "released");
        try (Rig other = new Rig(rig.device)) {
            list.put(LENGTH - 1, clCreateUserEvent(other.context, null).getPointer());
            refused(IllegalArgumentException.class, () -> clWaitForEvents(list), "event_list", "another context");
        }
        ok(clWaitForEvents(list.limit(LENGTH - 1)));
    }

    @Test
    void anUnsetUserEventInItIsAGate() {
        CLEvent[] events = markers();
        events[LENGTH / 2] = clCreateUserEvent(rig.context, null);
        CompletableFuture<Integer> reading = readAfter(PointerBuffer.of(events));
        ok(clReleaseEvent(events[LENGTH / 2]));
        assertEquals(CL_EXEC_STATUS_ERROR_FOR_EVENTS_IN_WAIT_LIST, reading.join());
    }

    @Test
    void noReleaseOnAnotherThreadFreesAnEventUnderIt() {
        ScriptedDriver.logging(false);
        for (int round = 0; round < 200; round++) {
            CLEvent[] events = markers();
            PointerBuffer list = PointerBuffer.of(events);
            CompletableFuture<?> waiting =
                    CompletableFuture.runAsync(() -> assertThrows(IllegalStateException.class, () -> {
                        while (true) {
                            ok(clWaitForEvents(list));
                        }
                    }));
            for (int spin = 0; spin < 100 * round; spin++) {
                Thread.onSpinWait();
            }
            Arrays.stream(events).forEach(event -> ok(clReleaseEvent(event)));
            waiting.join();
        }
        assertEquals(List.of(), ScriptedDriver.violations());
    }
}
