package dev.ferrocl.internal;

import static dev.ferrocl.internal.Constants.CL_SUCCESS;

import java.nio.ByteBuffer;
import java.nio.LongBuffer;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Java code that runs as a command, on views of buffers. */
public final class NativeKernels extends CommandRegistration {
    private final Consumer<ByteBuffer[]> body;
    private final long[] sizes;

    private NativeKernels(Consumer<ByteBuffer[]> body, long[] sizes) {
        super(Shape.NATIVE_KERNEL);
        this.body = body;
        this.sizes = sizes;
    }

    public static int enqueue(
            @Nullable Resource queue,
            @Nullable Consumer<ByteBuffer[]> body,
            @Nullable Resource @Nullable [] buffers,
            long @Nullable [] sizes,
            @Nullable LongBuffer waitList,
            @Nullable LongBuffer event) {
        try (Command call = new Command("clEnqueueNativeKernel")) {
            call.pin(queue, "command_queue");
            call.findQueue();
            HandleList mems = HandleList.of(call, buffers, "mem_list", true);
            HandleList awaited = HandleList.of(call, Kind.EVENT, waitList, "event_wait_list", true);
            NativeKernels kernel = new NativeKernels(call.required(body, "user_func"), checkedSizes(call, mems, sizes));
            long function = call.function(Entries.clEnqueueNativeKernel);
            call.waitList(awaited);
            long eventSlot = call.eventSlot(event, "event");

            // The driver copies this block, and replaces each handle in it with a pointer to the buffer's memory.
            long blockBytes = 8L * (1 + mems.count());
            long block = call.allocate(blockBytes, "mem_list");
            long places = mems.count() == 0 ? 0 : call.allocate(8L * mems.count(), "mem_list");
            call.scratch().putLong(block, call.register(kernel));
            for (int i = 0; i < mems.count(); i++) {
                call.scratch().putLong(block + 8L * (1 + i), mems.get(i).address);
                call.scratch().putLong(places + 8L * i, block + 8L * (1 + i));
            }
            call.hold(kernel);
            int status = call.admit();
            if (status == CL_SUCCESS) {
                status = Native.clEnqueueNativeKernel(
                        function,
                        call.queue().address,
                        function(kernel),
                        block,
                        blockBytes,
                        mems.count(),
                        mems.address(),
                        places,
                        awaited.count(),
                        awaited.address(),
                        eventSlot);
            }
            call.settle(status, null);
            return call.enqueued(status);
        }
    }

    private static long[] checkedSizes(Call call, HandleList mems, long @Nullable [] given) {
        if (given != null && given.length < mems.count()) {
            throw call.invalid("sizes", "needs " + mems.count() + " elements, but has " + given.length);
        }
        long[] sizes = new long[mems.count()];
        for (int i = 0; i < sizes.length; i++) {
            ((MemState) mems.get(i)).checkIsBuffer(call, "mem_list[" + i + "]");
            long wholeBytes = ((MemState) mems.get(i)).sizeBytes();
            sizes[i] = given == null ? wholeBytes : call.nonNegative(given[i], "sizes[" + i + "]");
            if (sizes[i] > wholeBytes) {
                throw call.invalid(
                        "sizes[" + i + "]", "is " + sizes[i] + ", but the buffer has " + wholeBytes + " bytes");
            }
            Views.checkSize(call, sizes[i], "sizes[" + i + "]");
        }
        return sizes;
    }

    @Override
    void deliver() {
        ByteBuffer block = Views.of(argument(), 8L * (1 + sizes.length));
        ByteBuffer[] views = new ByteBuffer[sizes.length];
        Arrays.setAll(views, i -> Views.of(block.getLong(8 * (1 + i)), sizes[i]));
        try {
            body.accept(views.clone());
        } finally {
            Arrays.stream(views).forEach(Views::revoke);
        }
    }
}
