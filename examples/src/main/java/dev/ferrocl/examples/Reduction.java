package dev.ferrocl.examples;

import dev.ferrocl.BufferPool;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Kernel;
import dev.ferrocl.Local;
import dev.ferrocl.Range;
import java.util.Arrays;
import java.util.Random;

/** Sums a buffer in two passes: each work-group sums a share in local memory, and then one group sums those sums. */
public final class Reduction {
    private static final int MOST_GROUPS = 256;

    private static final String SOURCE = """
        kernel void sum(global const long *values, long count, local long *part, global long *sums) {
            long mine = 0;
            for (long i = get_global_id(0); i < count; i += get_global_size(0)) {
                mine += values[i];
            }
            size_t me = get_local_id(0);
            part[me] = mine;
            for (size_t reach = get_local_size(0) / 2; reach > 0; reach /= 2) {
                barrier(CLK_LOCAL_MEM_FENCE);
                if (me < reach) part[me] += part[me + reach];
            }
            if (me == 0) sums[get_group_id(0)] = part[0];
        }
        """;

    private final CommandQueue queue;
    private final BufferPool pool;
    private final Kernel kernel;
    private final int group;

    public Reduction(Context cl) {
        queue = cl.queue();
        pool = BufferPool.create(cl);
        kernel = cl.build(SOURCE).kernel("sum");
        // The kernel halves its group at each step, so that must be a power of two.
        group = (int) Long.highestOneBit(Math.min(128, kernel.maxGroupSize(cl.device())));
    }

    public long sum(DeviceBuffer<long[]> values) {
        long groups = Math.min(MOST_GROUPS, values.length() / group + 1);
        Local part = Local.of(ElementType.LONG, group);
        try (DeviceBuffer<long[]> sums = pool.buffer(ElementType.LONG, groups);
                DeviceBuffer<long[]> total = pool.buffer(ElementType.LONG, 1)) {
            queue.launch(kernel, Range.of(groups * group).inGroupsOf(group), values, values.length(), part, sums);
            queue.launch(kernel, Range.of(group).inGroupsOf(group), sums, groups, part, total);
            return queue.read(total)[0];
        }
    }

    public static void main(String[] arguments) {
        long[] values = new Random(1).longs(1_000_003, -1000, 1000).toArray();
        try (Context cl = Context.create()) {
            long sum = new Reduction(cl).sum(cl.buffer(values));
            System.out.printf(
                    "The sum of %d numbers is %d on %s, and %d in Java.%n",
                    values.length,
                    sum,
                    cl.device().name(),
                    Arrays.stream(values).sum());
        }
    }
}
