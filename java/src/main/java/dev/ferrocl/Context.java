package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_MEM_ALLOC_HOST_PTR;

import dev.ferrocl.internal.Kind;
import dev.ferrocl.internal.Recycler;
import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL11;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLMem;
import java.nio.Buffer;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.DoubleBuffer;
import java.nio.FloatBuffer;
import java.nio.IntBuffer;
import java.nio.LongBuffer;
import java.nio.ShortBuffer;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Devices and all that is made for them. Closing it closes every queue, buffer, program and kernel still open in it.
 *
 * <pre>{@code
 * try (Context cl = Context.create()) {
 *     Kernel scale = cl.build(source).kernel("scale");
 *     DeviceBuffer<float[]> x = cl.buffer(new float[] {1, 2, 3});
 *     cl.queue().launch(scale, Range.of(3), 2f, x);
 *     float[] result = cl.queue().read(x);
 * }
 * }</pre>
 */
public final class Context extends OpenCLObject<CLContext> {
    private final List<Device> devices;
    private final Object queueLock = new Object();
    private volatile @Nullable CommandQueue queue;
    private volatile @Nullable CommandQueue uploads;
    private volatile long maxBufferBytes;

    /** Set while commands are being recorded. */
    volatile @Nullable Recorder recorder;

    Context(CLContext handle) {
        super(handle, Kind.CONTEXT, null);
        devices = handle.getInfoDevices().stream().map(Device::of).toList();
        recorder = Profile.recorder();
    }

    /** Tells the recorder that a wait for commands has ended. */
    void waited() {
        Recorder current = recorder;
        if (current != null) {
            current.waited();
        }
    }

    /** A context on the {@linkplain Device#best() best device}, which {@code FERROCL_DEVICE} can choose. */
    public static Context create() {
        return create(Device.best());
    }

    /** A context on one or more devices of one platform. */
    public static Context create(Device... devices) {
        return create(Arrays.asList(Checks.required("Context.create", "devices", devices)));
    }

    /** A context on one or more devices of one platform. */
    public static Context create(List<Device> devices) {
        String call = "Context.create";
        List<CLDevice> handles = Checks.required(call, "devices", devices).stream()
                .map(device ->
                        Checks.required(call, "an element of devices", device).handle())
                .distinct()
                .toList();
        if (handles.stream().map(CLDevice::getPlatform).distinct().count() != 1) {
            throw Checks.invalid(call, "devices", "must be one or more devices of one platform, but is " + devices);
        }
        Profile.obeyProperty();
        return new Context(CLContext.create(handles.get(0).getPlatform(), handles, null));
    }

    /** Uses a {@code cl_context} that other code made and goes on owning. */
    public static Context borrow(long address) {
        return new Context(CLContext.borrow(address));
    }

    /** Takes over the caller's reference to a {@code cl_context}. */
    public static Context adopt(long address) {
        return new Context(CLContext.adopt(address));
    }

    /** Its devices. */
    public List<Device> devices() {
        return devices;
    }

    /** Its first device. */
    public Device device() {
        return devices.get(0);
    }

    /** The default queue: in order, on the first device, and the same one each time until it is closed. */
    public CommandQueue queue() {
        CommandQueue known = queue;
        if (known == null || !known.isOpen()) {
            synchronized (queueLock) {
                known = queue;
                if (known == null || !known.isOpen()) {
                    known = newQueue();
                    queue = known;
                }
            }
        }
        return known;
    }

    /** A queue for filling new objects, which must not wait behind the program's commands. */
    CommandQueue uploads() {
        synchronized (queueLock) {
            CommandQueue known = uploads;
            if (known == null) {
                known = newQueue();
                uploads = known;
            }
            return known;
        }
    }

    /** What a profile calls one of its own two queues, or null for another. */
    @Nullable
    String roleOf(CommandQueue candidate) {
        return candidate.equals(queue) ? "default queue" : candidate.equals(uploads) ? "uploads" : null;
    }

    /** Another queue on the first device. */
    public CommandQueue newQueue(CommandQueue.Option... options) {
        return newQueue(device(), options);
    }

    /** Another queue on one of its devices. */
    public CommandQueue newQueue(Device device, CommandQueue.Option... options) {
        return CommandQueue.create(this, device, options);
    }

    /**
     * Builds OpenCL C text for all its devices.
     *
     * @throws BuildException with the log and the offending line
     */
    public Program build(String source) {
        return build(Source.of(source));
    }

    /**
     * Builds a file, a class-path resource, SPIR-V or text with options, for all its devices.
     *
     * @throws BuildException with the log and the offending line
     */
    public Program build(Source source) {
        return ProgramBuilder.build(this, Checks.required("build", "source", source));
    }

    /** A buffer of so many elements, whose content is undefined until it is written. */
    public <A> DeviceBuffer<A> buffer(ElementType<A> type, long length) {
        return buffer(type, length, Access.READ_WRITE);
    }

    /** A buffer of so many elements, which kernels use as {@code access} says. */
    public <A> DeviceBuffer<A> buffer(ElementType<A> type, long length, Access access) {
        return allocate("buffer", type, length, Checks.required("buffer", "access", access).flags);
    }

    /** As {@link #buffer(ElementType, long)}, for Kotlin, which does not widen an {@code Int}. */
    public <A> DeviceBuffer<A> buffer(ElementType<A> type, int length) {
        return buffer(type, (long) length);
    }

    /** As {@link #buffer(ElementType, long, Access)}, for Kotlin. */
    public <A> DeviceBuffer<A> buffer(ElementType<A> type, int length, Access access) {
        return buffer(type, (long) length, access);
    }

    <A> DeviceBuffer<A> allocate(String call, ElementType<A> type, long length, long flags) {
        long sizeBytes = checkSize(call, type, length);
        CLMem mem = Recycler.allocating(
                () -> Checks.created(call, status -> CL10.clCreateBuffer(handle, flags, sizeBytes, status)));
        return new DeviceBuffer<>(this, mem, type, length);
    }

    /** The size in bytes of an allocation that some device can make. */
    long checkSize(String call, ElementType<?> type, long length) {
        checkOpen(call, "the context");
        if (maxBufferBytes == 0) {
            maxBufferBytes =
                    devices.stream().mapToLong(Device::maxBufferBytes).max().orElseThrow();
        }
        long most = maxBufferBytes / Checks.required(call, "type", type).sizeBytes();
        if (Checks.atLeast(call, "length", length, 1) > most) {
            throw Checks.invalid(
                    call, "length", "is " + length + ", but a buffer holds at most " + most + " elements of " + type);
        }
        return length * type.sizeBytes();
    }

    private <A> DeviceBuffer<A> filled(ElementType<A> type, long length, Consumer<DeviceBuffer<A>> write) {
        DeviceBuffer<A> buffer = buffer(type, length);
        try {
            write.accept(buffer);
            uploads().finish();
            return buffer;
        } catch (RuntimeException | Error failure) {
            buffer.close();
            throw failure;
        }
    }

    private <A> DeviceBuffer<A> copyOf(ElementType<A> type, A data) {
        return filled(
                type, type.lengthOf("buffer", "data", data), it -> uploads().write(it, data));
    }

    private <A> DeviceBuffer<A> copyOfRemaining(ElementType<A> type, Buffer data) {
        return filled(
                type,
                Checks.required("buffer", "data", data).remaining(),
                it -> uploads().write(it, 0, data));
    }

    /** A buffer with a copy of the records, laid out as {@linkplain ElementType#of structs}. */
    public <R extends Record> DeviceBuffer<R[]> buffer(R[] data) {
        @SuppressWarnings("unchecked") // an R[] has components of type R
        Class<R> type =
                (Class<R>) Checks.required("buffer", "data", data).getClass().getComponentType();
        return copyOf(ElementType.of(type), data);
    }

    /** A buffer with a copy of the array. */
    public DeviceBuffer<byte[]> buffer(byte[] data) {
        return copyOf(ElementType.BYTE, data);
    }

    /** A buffer with a copy of the array. */
    public DeviceBuffer<short[]> buffer(short[] data) {
        return copyOf(ElementType.SHORT, data);
    }

    /** A buffer with a copy of the array. */
    public DeviceBuffer<char[]> buffer(char[] data) {
        return copyOf(ElementType.CHAR, data);
    }

    /** A buffer with a copy of the array. */
    public DeviceBuffer<int[]> buffer(int[] data) {
        return copyOf(ElementType.INT, data);
    }

    /** A buffer with a copy of the array. */
    public DeviceBuffer<long[]> buffer(long[] data) {
        return copyOf(ElementType.LONG, data);
    }

    /** A buffer with a copy of the array. */
    public DeviceBuffer<float[]> buffer(float[] data) {
        return copyOf(ElementType.FLOAT, data);
    }

    /** A buffer with a copy of the array. */
    public DeviceBuffer<double[]> buffer(double[] data) {
        return copyOf(ElementType.DOUBLE, data);
    }

    /** A buffer with a copy of the remaining elements. */
    public DeviceBuffer<byte[]> buffer(ByteBuffer data) {
        return copyOfRemaining(ElementType.BYTE, data);
    }

    /** A buffer with a copy of the remaining elements. */
    public DeviceBuffer<short[]> buffer(ShortBuffer data) {
        return copyOfRemaining(ElementType.SHORT, data);
    }

    /** A buffer with a copy of the remaining elements. */
    public DeviceBuffer<char[]> buffer(CharBuffer data) {
        return copyOfRemaining(ElementType.CHAR, data);
    }

    /** A buffer with a copy of the remaining elements. */
    public DeviceBuffer<int[]> buffer(IntBuffer data) {
        return copyOfRemaining(ElementType.INT, data);
    }

    /** A buffer with a copy of the remaining elements. */
    public DeviceBuffer<long[]> buffer(LongBuffer data) {
        return copyOfRemaining(ElementType.LONG, data);
    }

    /** A buffer with a copy of the remaining elements. */
    public DeviceBuffer<float[]> buffer(FloatBuffer data) {
        return copyOfRemaining(ElementType.FLOAT, data);
    }

    /** A buffer with a copy of the remaining elements. */
    public DeviceBuffer<double[]> buffer(DoubleBuffer data) {
        return copyOfRemaining(ElementType.DOUBLE, data);
    }

    /**
     * Host memory that devices transfer to and from at full speed, for use with {@link CommandQueue#write(DeviceBuffer,
     * long, Buffer)} and the like. It is freed once it is closed and every buffer derived from its views is unreachable.
     */
    public <A> HostBuffer<A> pinnedBuffer(ElementType<A> type, int length) {
        String call = "pinnedBuffer";
        MapCommands.checkFitsView(call, Checks.required(call, "type", type), length);
        DeviceBuffer<A> backing = allocate(call, type, length, CL_MEM_ALLOC_HOST_PTR);
        try {
            ByteBuffer view = uploads().maps.view(backing, 0, length, Access.READ_WRITE);
            return new HostBuffer<>(type, view, all -> backing.close());
        } catch (RuntimeException failure) {
            backing.close();
            throw failure;
        }
    }

    /** Shared virtual memory, which every one of its devices must {@linkplain Device#supportsSharedMemory support}. */
    public <A> SharedBuffer<A> sharedBuffer(ElementType<A> type, long length) {
        return new SharedBuffer<>(this, type, length);
    }

    /** An image of two dimensions, whose content is undefined until it is written. */
    public Image image(ImageFormat format, int width, int height) {
        return Image.create(this, format, width, height, 1, false);
    }

    /** An image of three dimensions, whose content is undefined until it is written. */
    public Image image(ImageFormat format, int width, int height, int depth) {
        return Image.create(this, format, width, height, depth, true);
    }

    /** A sampler whose coordinates count pixels. */
    public Sampler sampler(Sampler.Addressing addressing, Sampler.Filter filter) {
        return Sampler.create(this, false, addressing, filter);
    }

    /** A sampler whose coordinates run from 0 to 1. */
    public Sampler normalizedSampler(Sampler.Addressing addressing, Sampler.Filter filter) {
        return Sampler.create(this, true, addressing, filter);
    }

    /** An event that the program completes, to hold commands back until then. */
    public UserEvent userEvent() {
        CLContext open = Checks.open("userEvent", "the context", this);
        return new UserEvent(this, Checks.created("userEvent", status -> CL11.clCreateUserEvent(open, status)));
    }

    /**
     * Gives up its reference. The last reference to a context, as that of {@link #create} is unless it was borrowed
     * again, closes everything in it.
     */
    @Override
    public void close() {
        super.close();
        synchronized (queueLock) {
            Stream.of(queue, uploads).filter(Objects::nonNull).forEach(CommandQueue::close);
        }
    }
}
