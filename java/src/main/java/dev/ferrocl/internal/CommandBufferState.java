package dev.ferrocl.internal;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** A command buffer. It keeps its queue, and whatever its commands use. */
final class CommandBufferState extends Resource {
    private final QueueState queue;
    private final Set<Resource> used = new HashSet<>();
    private final List<Object> hostMemory = new ArrayList<>();

    CommandBufferState(long address, QueueState queue) {
        super(Kind.COMMAND_BUFFER, address, queue.context());
        this.queue = queue;
        queue.pinAgain();
    }

    QueueState queue() {
        return queue;
    }

    synchronized void keep(Resource resource) {
        if (!used.contains(resource) && resource.pinIfAlive()) {
            used.add(resource);
        }
    }

    synchronized void keepHostMemory(Object buffers) {
        hostMemory.add(buffers);
    }

    @Override
    synchronized void onDestroy() {
        // Its last run may not have ended.
        queue.afterCommands(() -> {
            used.forEach(Resource::unpin);
            hostMemory.clear();
        });
        queue.unpin();
    }
}
