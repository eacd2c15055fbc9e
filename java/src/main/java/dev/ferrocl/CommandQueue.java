package dev.ferrocl;

import static dev.ferrocl.Scalar.bits;
import static dev.ferrocl.Scalar.tag;
import static dev.ferrocl.internal.Constants.CL_DEVICE_QUEUE_PROPERTIES;
import static dev.ferrocl.internal.Constants.CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
import static dev.ferrocl.internal.Constants.CL_QUEUE_PROFILING_ENABLE;

import dev.ferrocl.Commands.Label;
import dev.ferrocl.Recorder.Activity;
import dev.ferrocl.internal.Call;
import dev.ferrocl.internal.Errors;
import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.QueueState;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import java.nio.Buffer;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/**
 * The commands for one device, which run in order unless the queue is {@link Option#OUT_OF_ORDER}. Threads can share it.
 *
 * <p>Offsets and counts are in elements. A write has taken its data when it returns, and a read has delivered it; other
 * commands return at once. Methods that end in {@code Async} take events to wait for, and give an event or a future;
 * for other commands, {@link #waitFor} and {@link #marker} do that. An NIO buffer counts from its position to its
 * limit, and neither moves. It holds the device buffer's type, or bytes in native order.
 */
public final class CommandQueue extends OpenCLObject<CLCommandQueue> {
    /** How a queue differs from the default one. */
    public enum Option {
        /** Commands wait only for the events that they name, and for {@link #waitFor}. */
        OUT_OF_ORDER(CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE),
        /** Events know their {@linkplain Event#duration duration}. */
        PROFILING(CL_QUEUE_PROFILING_ENABLE);

        private final long bit;

        Option(long bit) {
            this.bit = bit;
        }
    }

    final Commands commands;
    final MapCommands maps;
    private final Device device;
    private final Launches launches;
    private final BufferCommands buffers;
    private final RectCommands rects;

    private CommandQueue(Context context, CLCommandQueue handle) {
        super(handle, Kind.QUEUE, context);
        long address = ((QueueState) state).device().address;
        device = context.devices().stream()
                .filter(it -> it.address() == address)
                .findFirst()
                .orElseGet(() -> Device.of(CLDevice.borrow(address)));
        commands = new Commands(this, context);
        launches = new Launches(this, commands);
        TransferCommands transfers = new TransferCommands(commands);
        buffers = new BufferCommands(commands, transfers);
        maps = new MapCommands(commands);
        rects = new RectCommands(commands, transfers);
    }

    static CommandQueue create(Context context, Device device, Option[] options) {
        String call = "newQueue";
        CLContext open = Checks.open(call, "the context", context);
        if (!context.devices().contains(Checks.required(call, "device", device))) {
            throw Checks.invalid(call, "device", "is " + device + ", but the context has " + context.devices());
        }
        long bits = context.recorder == null ? 0 : Option.PROFILING.bit;
        for (Option option : Checks.required(call, "options", options)) {
            bits |= Checks.required(call, "an element of options", option).bit;
            if ((device.handle().getInfoLong(CL_DEVICE_QUEUE_PROPERTIES) & option.bit) == 0) {
                throw new UnsupportedOperationException(call + ": " + device + " has no " + option + " queues");
            }
        }
        long properties = bits;
        return new CommandQueue(
                context,
                Checks.created(call, status -> CL10.clCreateCommandQueue(open, device.handle(), properties, status)));
    }

    /** Uses a {@code cl_command_queue} that other code made and goes on owning. */
    public static CommandQueue borrow(Context context, long address) {
        return new CommandQueue(
                context, CLCommandQueue.borrow(Checks.open("CommandQueue.borrow", "context", context), address));
    }

    /** Takes over the caller's reference to a {@code cl_command_queue}. */
    public static CommandQueue adopt(Context context, long address) {
        return new CommandQueue(
                context, CLCommandQueue.adopt(Checks.open("CommandQueue.adopt", "context", context), address));
    }

    /** Its context. */
    public Context context() {
        return commands.context;
    }

    /** Its device. */
    public Device device() {
        return device;
    }

    /**
     * Runs a kernel over a range. {@link Kernel} lists the kinds of argument.
     *
     * @throws IllegalArgumentException if an argument does not fit its parameter, which the message names
     */
    public void launch(Kernel kernel, Range range, @Nullable Object... arguments) {
        launches.run(new Launch("launch", Checks.required("launch", "kernel", kernel), range, arguments));
    }

    /** As {@link #launch(Kernel, Range, Object...)}, with no array. */
    public void launch(Kernel kernel, Range range, @Nullable Object a) {
        launches.run(kernel, range, 1, tag(a), bits(a), null, 0, null, 0, null, 0, null, 0, null, 0, null, 0, null, 0);
    }

    /** As {@link #launch(Kernel, Range, Object...)}, with no array. */
    public void launch(Kernel kernel, Range range, @Nullable Object a, @Nullable Object b) {
        launches.run(
                kernel, range, 2, tag(a), bits(a), tag(b), bits(b), null, 0, null, 0, null, 0, null, 0, null, 0, null,
                0);
    }

    /** As {@link #launch(Kernel, Range, Object...)}, with no array. */
    public void launch(Kernel kernel, Range range, @Nullable Object a, @Nullable Object b, @Nullable Object c) {
        launches.run(
                kernel, range, 3, tag(a), bits(a), tag(b), bits(b), tag(c), bits(c), null, 0, null, 0, null, 0, null, 0,
                null, 0);
    }

    /** As {@link #launch(Kernel, Range, Object...)}, with no array. */
    public void launch(
            Kernel kernel,
            Range range,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d) {
        launches.run(
                kernel, range, 4, tag(a), bits(a), tag(b), bits(b), tag(c), bits(c), tag(d), bits(d), null, 0, null, 0,
                null, 0, null, 0);
    }

    /** As {@link #launch(Kernel, Range, Object...)}, with no array. */
    public void launch(
            Kernel kernel,
            Range range,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e) {
        launches.run(
                kernel, range, 5, tag(a), bits(a), tag(b), bits(b), tag(c), bits(c), tag(d), bits(d), tag(e), bits(e),
                null, 0, null, 0, null, 0);
    }

    /** As {@link #launch(Kernel, Range, Object...)}, with no array. */
    public void launch(
            Kernel kernel,
            Range range,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f) {
        launches.run(
                kernel, range, 6, tag(a), bits(a), tag(b), bits(b), tag(c), bits(c), tag(d), bits(d), tag(e), bits(e),
                tag(f), bits(f), null, 0, null, 0);
    }

    /** As {@link #launch(Kernel, Range, Object...)}, with no array. */
    public void launch(
            Kernel kernel,
            Range range,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f,
            @Nullable Object g) {
        launches.run(
                kernel, range, 7, tag(a), bits(a), tag(b), bits(b), tag(c), bits(c), tag(d), bits(d), tag(e), bits(e),
                tag(f), bits(f), tag(g), bits(g), null, 0);
    }

    /** As {@link #launch(Kernel, Range, Object...)}, with no array. */
    public void launch(
            Kernel kernel,
            Range range,
            @Nullable Object a,
            @Nullable Object b,
            @Nullable Object c,
            @Nullable Object d,
            @Nullable Object e,
            @Nullable Object f,
            @Nullable Object g,
            @Nullable Object h) {
        launches.run(
                kernel, range, 8, tag(a), bits(a), tag(b), bits(b), tag(c), bits(c), tag(d), bits(d), tag(e), bits(e),
                tag(f), bits(f), tag(g), bits(g), tag(h), bits(h));
    }

    /** Runs a {@linkplain Kernel#bind bound} launch. */
    public void launch(Launch launch) {
        launches.run(Checks.required("launch", "launch", launch));
    }

    /** Runs a kernel over a range, and gives its event. */
    public Event launchAsync(Kernel kernel, Range range, @Nullable Object... arguments) {
        return launchAsync(new Launch("launch", Checks.required("launch", "kernel", kernel), range, arguments));
    }

    /** Runs a {@linkplain Kernel#bind bound} launch after some events, and gives its event. */
    public Event launchAsync(Launch launch, Event... after) {
        return launches.start(Checks.required("launch", "launch", launch), after);
    }

    /** Reads a whole buffer into a new array. */
    public <A> A read(DeviceBuffer<A> buffer) {
        A all = buffers.typeOf("read", buffer).newArray("read", buffer.length());
        return read(buffer, 0, all);
    }

    /** Reads part of a buffer into a new array. */
    public <A> A read(DeviceBuffer<A> buffer, long offset, int count) {
        ElementType<A> type = buffers.typeOf("read", buffer);
        Checks.within("read", "buffer", offset, count, buffer.length());
        return read(buffer, offset, type.newArray("read", count));
    }

    /** Fills an array from the start of a buffer, and returns the array. */
    public <A> A read(DeviceBuffer<A> buffer, A target) {
        return read(buffer, 0, target);
    }

    /** Fills an array from an offset in a buffer, and returns the array. */
    public <A> A read(DeviceBuffer<A> buffer, long offset, A target) {
        return read(buffer, offset, target, 0, buffers.typeOf("read", buffer).lengthOf("read", "target", target));
    }

    /** Fills part of an array from an offset in a buffer, and returns the array. */
    public <A> A read(DeviceBuffer<A> buffer, long offset, A target, int targetOffset, int count) {
        buffers.read(
                "read",
                buffer,
                offset,
                HostData.of("read", buffers.typeOf("read", buffer), target, targetOffset, count, true));
        return target;
    }

    /** Fills an NIO buffer from an offset in a buffer. */
    public void read(DeviceBuffer<?> buffer, long offset, Buffer target) {
        buffers.read("read", buffer, offset, HostData.of("read", buffers.typeOf("read", buffer), target, true));
    }

    /** Reads a rect of a buffer into a rect of an array, and returns the array. */
    public <A> A read(DeviceBuffer<A> buffer, Rect inBuffer, A target, Rect inArray) {
        rects.transfer("read", buffer, inBuffer, target, inArray, true);
        return target;
    }

    /** Reads a whole image into a new array, row by row: {@code read(image, ElementType.FLOAT)}. */
    public <A> A read(Image image, ElementType<A> type) {
        long length = commands.usable("read", "image", image).sizeBytes()
                / Checks.required("read", "type", type).sizeBytes();
        A pixels = type.newArray("read", length);
        read(image, image.bounds(), pixels);
        return pixels;
    }

    /** Reads a rect of an image, row by row, into a primitive array or an NIO buffer of just that size. */
    public void read(Image image, Rect rect, Object target) {
        rects.transfer("read", image, rect, target, true);
    }

    /** Reads a whole buffer after some events. The future gives a new array. */
    public <A> CompletableFuture<A> readAsync(DeviceBuffer<A> buffer, Event... after) {
        return readAsync(buffer, 0, buffers.typeOf("read", buffer).newArray("read", buffer.length()), after);
    }

    /** Reads from an offset in a buffer after some events. The future gives the array once that is filled. */
    public <A> CompletableFuture<A> readAsync(DeviceBuffer<A> buffer, long offset, A target, Event... after) {
        ElementType<A> type = buffers.typeOf("read", buffer);
        HostData host = HostData.of("read", type, target, 0, type.lengthOf("read", "target", target), true);
        return buffers.startRead("read", buffer, offset, host, target, after);
    }

    /** Reads from an offset in a buffer after some events. The future gives the NIO buffer once that is filled. */
    public <B extends Buffer> CompletableFuture<B> readAsync(
            DeviceBuffer<?> buffer, long offset, B target, Event... after) {
        HostData host = HostData.of("read", buffers.typeOf("read", buffer), target, true);
        return buffers.startRead("read", buffer, offset, host, target, after);
    }

    /** Writes an array to the start of a buffer. */
    public <A> void write(DeviceBuffer<A> buffer, A data) {
        write(buffer, 0, data);
    }

    /** Writes an array to an offset in a buffer. */
    public <A> void write(DeviceBuffer<A> buffer, long offset, A data) {
        write(buffer, offset, data, 0, buffers.typeOf("write", buffer).lengthOf("write", "data", data));
    }

    /** Writes part of an array to an offset in a buffer. */
    public <A> void write(DeviceBuffer<A> buffer, long offset, A data, int dataOffset, int count) {
        buffers.write(
                "write",
                buffer,
                offset,
                HostData.of("write", buffers.typeOf("write", buffer), data, dataOffset, count, false));
    }

    /** Writes an NIO buffer to an offset in a buffer. */
    public void write(DeviceBuffer<?> buffer, long offset, Buffer data) {
        buffers.write("write", buffer, offset, HostData.of("write", buffers.typeOf("write", buffer), data, false));
    }

    /** Writes a rect of an array to a rect of a buffer. */
    public <A> void write(DeviceBuffer<A> buffer, Rect inBuffer, A data, Rect inArray) {
        rects.transfer("write", buffer, inBuffer, data, inArray, false);
    }

    /** Writes a whole image, row by row, from a primitive array or an NIO buffer of just that size. */
    public void write(Image image, Object data) {
        write(image, commands.usable("write", "image", image).bounds(), data);
    }

    /** Writes a rect of an image, row by row, from a primitive array or an NIO buffer of just that size. */
    public void write(Image image, Rect rect, Object data) {
        rects.transfer("write", image, rect, data, false);
    }

    /** Writes an array to an offset in a buffer after some events. The array may be changed as soon as this returns. */
    public <A> Event writeAsync(DeviceBuffer<A> buffer, long offset, A data, Event... after) {
        ElementType<A> type = buffers.typeOf("write", buffer);
        HostData host = HostData.of("write", type, data, 0, type.lengthOf("write", "data", data), false);
        return buffers.startWrite("write", buffer, offset, host, after);
    }

    /** Writes an NIO buffer after some events. A direct one is not copied, so leave it unchanged until the event ends. */
    public Event writeAsync(DeviceBuffer<?> buffer, long offset, Buffer data, Event... after) {
        return buffers.startWrite(
                "write", buffer, offset, HostData.of("write", buffers.typeOf("write", buffer), data, false), after);
    }

    /** Copies a whole buffer to the start of another. */
    public <A> void copy(DeviceBuffer<A> source, DeviceBuffer<A> target) {
        buffers.copy(
                source, 0, target, 0, Checks.required("copy", "source", source).length());
    }

    /** Copies elements between buffers, or between parts of one that do not overlap. */
    public <A> void copy(
            DeviceBuffer<A> source, long sourceOffset, DeviceBuffer<A> target, long targetOffset, long count) {
        buffers.copy(source, sourceOffset, target, targetOffset, count);
    }

    /** Copies a rect of a buffer to a rect of the same size. */
    public <A> void copy(DeviceBuffer<A> source, Rect from, DeviceBuffer<A> target, Rect to) {
        buffers.checkSameType("copy", source, target);
        rects.copy(source, from, target, to);
    }

    /** Copies a rect of an image to a rect of the same size and format. */
    public void copy(Image source, Rect from, Image target, Rect to) {
        rects.copy(source, from, target, to);
    }

    /** Copies a whole image, row by row, to the start of a buffer. */
    public void copy(Image source, DeviceBuffer<?> target) {
        rects.copy(source, target, false);
    }

    /** Fills a whole image, row by row, from the start of a buffer. */
    public void copy(DeviceBuffer<?> source, Image target) {
        rects.copy(target, source, true);
    }

    /** Sets every element to a value of exactly the buffer's type: {@code fill(floats, 0f)}. */
    public void fill(DeviceBuffer<?> buffer, Object value) {
        buffers.fill(buffer, 0, Checks.required("fill", "buffer", buffer).length(), value);
    }

    /** Sets some elements to a value of exactly the buffer's type. */
    public void fill(DeviceBuffer<?> buffer, long offset, long count, Object value) {
        buffers.fill(buffer, offset, count, value);
    }

    /** Sets every pixel of an image that kernels see as floats to red, green, blue and alpha. */
    public void fill(Image image, Float4 color) {
        rects.fill(image, color, false);
    }

    /** Sets every pixel of an image that kernels see as integers to red, green, blue and alpha. */
    public void fill(Image image, Int4 color) {
        rects.fill(image, color, true);
    }

    /** Waits, and lets the host touch a buffer. No kernel may use the buffer until the result is closed. */
    public <A> HostBuffer<A> map(DeviceBuffer<A> buffer, Access access) {
        return maps.map(buffer, 0, Checks.required("map", "buffer", buffer).length(), access);
    }

    /** Waits, and lets the host touch part of a buffer. No kernel may use that part until the result is closed. */
    public <A> HostBuffer<A> map(DeviceBuffer<A> buffer, long offset, int count, Access access) {
        return maps.map(buffer, offset, count, access);
    }

    /** Waits, and lets the host touch shared memory. No kernel may use it until the result is closed. */
    public <A> HostBuffer<A> map(SharedBuffer<A> buffer, Access access) {
        return maps.map(buffer, access);
    }

    /** An event that ends when all the commands so far have. */
    public Event marker() {
        return commands.start(new Label("marker", Activity.SYNCHRONIZE, 0), Commands.NONE, commands.marker("marker"));
    }

    /** Holds later commands back until some events have ended or, with none, all the commands so far. It does not block. */
    public void waitFor(Event... events) {
        commands.run(new Label("waitFor", Activity.SYNCHRONIZE, 0), events, commands.barrier("waitFor"));
    }

    /** Sends the commands so far to the device. Until something waits for them, a driver may hold them back. */
    public void flush() {
        checkOpen("flush", "the queue");
        try (Call call = new Call("flush")) {
            Errors.check("flush", ((QueueState) call.pin(state, "the queue")).flushWhenPossible());
        }
    }

    /** Waits until all the commands so far have ended. */
    public void finish() {
        commands.parkIfVirtual("finish");
        Errors.check("finish", CL10.clFinish(Checks.open("finish", "the queue", this)));
        context().waited();
    }
}
