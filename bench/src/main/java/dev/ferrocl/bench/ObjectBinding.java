package dev.ferrocl.bench;

import dev.ferrocl.Access;
import dev.ferrocl.BufferPool;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Event;
import dev.ferrocl.HostBuffer;
import dev.ferrocl.Image;
import dev.ferrocl.ImageFormat;
import dev.ferrocl.Kernel;
import dev.ferrocl.Launch;
import dev.ferrocl.Program;
import dev.ferrocl.Range;
import dev.ferrocl.Rect;
import dev.ferrocl.UserEvent;
import java.nio.FloatBuffer;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ferrocl's object API. */
final class ObjectBinding extends Binding {
    static final Context CONTEXT = Context.create();
    static final Program PROGRAM = CONTEXT.build(Work.SOURCE);

    private final CommandQueue queue = owned(CONTEXT.newQueue(), CommandQueue::close);
    private final Kernel kernel = owned(PROGRAM.newKernel("blend"), Kernel::close);
    private final DeviceBuffer<float[]> x = floats(64);
    private final DeviceBuffer<float[]> y = floats(64);
    private final DeviceBuffer<float[]> z = floats(64);
    private final Range range = Range.of(16);
    private final Launch bound = kernel.bind(range, x, y, z, 1f, 16, 2);

    private DeviceBuffer<float[]> floats(int sizeBytes) {
        return owned(CONTEXT.buffer(ElementType.FLOAT, sizeBytes / 4), DeviceBuffer::close);
    }

    private DeviceBuffer<float[]> written(int sizeBytes) {
        DeviceBuffer<float[]> buffer = floats(sizeBytes);
        queue.fill(buffer, 1f);
        return buffer;
    }

    private void launch() {
        queue.launch(kernel, range, x, y, z, nextFactor(), 16, 2);
    }

    @Override
    void finish() {
        queue.finish();
    }

    @Override
    Runnable prepare(Work work, int size) {
        return switch (work) {
            case LAUNCH -> this::launch;
            case LAUNCH_BOUND -> () -> queue.launch(bound.set(3, nextFactor()));
            case LAUNCH_BATCH ->
                () -> {
                    for (int i = 0; i < size; i++) {
                        launch();
                    }
                    queue.finish();
                };
            case AWAIT_KERNEL ->
                () -> {
                    try (Event event = queue.launchAsync(bound)) {
                        event.future().join();
                    }
                };
            case DRIVER_CALLBACK -> {
                Semaphore arrived = new Semaphore(0);
                yield () -> {
                    try (Event event = queue.launchAsync(bound)) {
                        var unused = event.future(Runnable::run).thenRun(arrived::release);
                        arrived.acquireUninterruptibly();
                    }
                };
            }
            case INFO -> () -> counter += CONTEXT.device().computeUnits();
            case CREATE_BUFFER -> {
                IntStream.range(0, size).forEach(i -> floats(64));
                yield () -> CONTEXT.buffer(ElementType.FLOAT, 16).close();
            }
            case WAIT_LIST -> {
                UserEvent[] events = Stream.generate(() -> owned(CONTEXT.userEvent(), Event::close))
                        .limit(size)
                        .toArray(UserEvent[]::new);
                Arrays.stream(events).forEach(UserEvent::complete);
                yield () -> {
                    queue.waitFor(events);
                    queue.finish();
                };
            }
            case TEMPORARY_BUFFER -> {
                BufferPool pool = owned(BufferPool.create(CONTEXT), BufferPool::close);
                yield () -> {
                    try (DeviceBuffer<float[]> buffer = pool.buffer(ElementType.FLOAT, size / 4)) {
                        queue.fill(buffer, 1f);
                        queue.finish();
                    }
                };
            }
            case IMAGE_WRITE, IMAGE_READ -> {
                Image image =
                        owned(CONTEXT.image(ImageFormat.RGBA_UNORM8, Work.side(size), Work.side(size)), Image::close);
                int[] pixels = new int[size / 4];
                Runnable write = finished(() -> queue.write(image, pixels));
                write.run();
                yield work == Work.IMAGE_WRITE ? write : () -> queue.read(image, image.bounds(), pixels);
            }
            case JOB -> job(written(size), written(size), new float[size / 4], new float[size / 4]);
            default -> transfer(work, size, written(size));
        };
    }

    private Runnable transfer(Work work, int size, DeviceBuffer<float[]> buffer) {
        boolean isDirect = work == Work.DIRECT_READ || work == Work.DIRECT_WRITE;
        float[] array = new float[isDirect ? 0 : size / 4];
        FloatBuffer host = direct(isDirect ? size : 0).asFloatBuffer();
        Rect half = Rect.of(Work.side(size) / 2, Work.side(size));
        Rect inBuffer = half.inRowsOf(Work.side(size));
        return switch (work) {
            case ARRAY_WRITE -> finished(() -> queue.write(buffer, array));
            case DIRECT_WRITE -> finished(() -> queue.write(buffer, 0, host));
            case RECT_WRITE -> finished(() -> queue.write(buffer, inBuffer, array, half));
            case ARRAY_READ -> () -> queue.read(buffer, array);
            case DIRECT_READ -> () -> queue.read(buffer, 0, host);
            case RECT_READ -> () -> queue.read(buffer, inBuffer, array, half);
            case MAP ->
                () -> {
                    try (HostBuffer<float[]> mapped = queue.map(buffer, Access.READ_WRITE)) {
                        mapped.bytes().put(0, (byte) 1);
                    }
                    queue.finish();
                };
            default -> throw new UnsupportedOperationException(work.name());
        };
    }

    private Runnable job(DeviceBuffer<float[]> first, DeviceBuffer<float[]> second, float[] a, float[] b) {
        Range all = Range.of(a.length);
        return () -> {
            queue.write(first, a);
            queue.write(second, b);
            for (int i = 0; i < Work.JOB_KERNELS; i++) {
                queue.launch(kernel, all, i % 2 == 0 ? first : second, first, second, 0.5f, a.length, 1);
            }
            queue.read(first, a);
            queue.read(second, b);
        };
    }
}
