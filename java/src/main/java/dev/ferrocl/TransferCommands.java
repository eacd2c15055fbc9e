package dev.ferrocl;

import dev.ferrocl.Commands.Enqueue;
import dev.ferrocl.Commands.Label;
import dev.ferrocl.Recorder.Activity;
import dev.ferrocl.internal.DeviceRange;
import dev.ferrocl.internal.Transfers;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;

/** A queue's reads and writes of any shape, once their arguments are checked. An empty one just waits. */
final class TransferCommands {
    private final Commands commands;

    TransferCommands(Commands commands) {
        this.commands = commands;
    }

    void write(String call, DeviceRange range, HostData given) {
        HostData data = commands.isGated() ? given.snapshot(call) : given;
        if (commands.isRecorded() || data.sizeBytes() == 0) {
            try (Event written = startWrite(call, range, data, Commands.NONE)) {
                if (data.isDirect()) {
                    written.await();
                }
            }
        } else if (data.isDirect()) {
            commands.parkIfVirtual(call);
            Transfers.writeNow(commands.state(), range, data.part());
        } else {
            Transfers.write(commands.state(), range, data.part(), null, null);
        }
    }

    Event startWrite(String call, DeviceRange range, HostData data, Event[] after) {
        return commands.start(
                new Label(call, Activity.WRITE, data.sizeBytes()),
                after,
                (states, event) ->
                        Transfers.write(commands.state(), range, data.part(), states, Commands.longs(event)));
    }

    void read(String call, DeviceRange range, HostData target) {
        if (commands.isRecorded()) {
            EventFuture.joinUnwrapped(startRead(call, range, target, target, Commands.NONE));
            return;
        }
        commands.parkIfVirtual(call);
        Transfers.read(commands.state(), range, target.part(), null);
        target.afterRead();
    }

    <T> CompletableFuture<T> startRead(String call, DeviceRange range, HostData target, T result, Event[] after) {
        Runnable[] fill = new Runnable[1];
        Enqueue reading = (states, event) -> fill[0] = Transfers.readLater(
                commands.state(), range, target.part(), states, Objects.requireNonNull(Commands.longs(event)));
        try (Event read = commands.start(new Label(call, Activity.READ, target.sizeBytes()), after, reading)) {
            return EventFuture.of(read, null, () -> {
                fill[0].run();
                target.afterRead();
                return result;
            });
        }
    }
}
