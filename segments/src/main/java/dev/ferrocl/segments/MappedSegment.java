package dev.ferrocl.segments;

import static dev.ferrocl.opencl.CL10.CL_MAP_READ;
import static dev.ferrocl.opencl.CL10.CL_MAP_WRITE;

import dev.ferrocl.Access;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.WideMapping;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLMem;
import java.lang.foreign.Arena;
import java.lang.foreign.MemorySegment;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;

/** Part of a device buffer in the host's address space. It stays valid until it is closed, even if the buffer is first. */
public final class MappedSegment implements AutoCloseable {
    private final Arena arena = Arena.ofShared();
    private final CommandQueue queue;
    private final CLMem handle;
    private final ByteBuffer mapping;
    private final MemorySegment segment;

    @SuppressWarnings("ReachabilityFenceUsage") // it makes the lambda capture the mapping
    MappedSegment(Call call, CommandQueue queue, DeviceBuffer<?> buffer, long offset, long count, Access access) {
        this.queue = queue;
        handle = buffer.handle();
        long flags = (access == Access.WRITE ? 0 : CL_MAP_READ) | (access == Access.READ ? 0 : CL_MAP_WRITE);
        long elementBytes = buffer.type().sizeBytes();
        ByteBuffer start =
                WideMapping.map(call.name, queue.handle(), handle, flags, offset * elementBytes, count * elementBytes);
        mapping = start;
        // Every slice reaches the arena, and through this action the mapping.
        MemorySegment all = MemorySegment.ofAddress(
                        MemorySegment.ofBuffer(start).address())
                .reinterpret(count * elementBytes, arena, _ -> Reference.reachabilityFence(start));
        segment = access == Access.READ ? all.asReadOnly() : all;
    }

    /** The memory, which any thread may use. After {@link #close}, it and all its slices throw when they are touched. */
    public MemorySegment segment() {
        return segment;
    }

    /**
     * Unmaps it, before any later command of its queue. It may be called again.
     *
     * @throws IllegalStateException while a transfer uses the segment, which then stays mapped
     */
    @Override
    public synchronized void close() {
        if (!arena.scope().isAlive()) {
            return;
        }
        arena.close();
        // The mappings of a closed buffer are unmapped once they are unreachable.
        if (!handle.isValid()) {
            return;
        }
        if (queue.isOpen()) {
            unmap(queue);
            queue.waitFor();
        } else {
            try (CommandQueue spare = queue.context().newQueue(queue.device())) {
                unmap(spare);
                spare.finish();
            }
        }
    }

    private void unmap(CommandQueue on) {
        Errors.check("MappedSegment.close", CL10.clEnqueueUnmapMemObject(on.handle(), handle, mapping, null, null));
    }
}
