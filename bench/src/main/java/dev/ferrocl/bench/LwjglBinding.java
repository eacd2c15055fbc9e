package dev.ferrocl.bench;

import static org.lwjgl.opencl.CL10.*;
import static org.lwjgl.opencl.CL11.*;
import static org.lwjgl.opencl.CL12.*;

import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.lwjgl.PointerBuffer;
import org.lwjgl.opencl.CL10;
import org.lwjgl.opencl.CLEventCallback;
import org.lwjgl.opencl.CLImageFormat;
import org.lwjgl.system.MemoryStack;

/** LWJGL 3, with its default checks, in the same context as Ferrocl. */
final class LwjglBinding extends Binding {
    private static final IntBuffer NO_ERRCODE = null;

    private final long context = ObjectBinding.CONTEXT.address();
    private final long device = ObjectBinding.CONTEXT.device().address();
    private final long queue = owned(clCreateCommandQueue(context, device, 0, NO_ERRCODE), CL10::clReleaseCommandQueue);
    private final long kernel =
            owned(clCreateKernel(ObjectBinding.PROGRAM.address(), "blend", NO_ERRCODE), CL10::clReleaseKernel);
    private final long x = buffer(64);
    private final long y = buffer(64);
    private final long z = buffer(64);
    private final PointerBuffer range = pointers(16);
    private final PointerBuffer event = pointers(0);

    private static PointerBuffer pointers(long... values) {
        return PointerBuffer.allocateDirect(values.length).put(values).flip();
    }

    private long buffer(int sizeBytes) {
        return owned(clCreateBuffer(context, 0, sizeBytes, NO_ERRCODE), CL10::clReleaseMemObject);
    }

    private void setArguments(long target, long first, long second, float factor, int count) {
        check(clSetKernelArg1p(kernel, 0, target));
        check(clSetKernelArg1p(kernel, 1, first));
        check(clSetKernelArg1p(kernel, 2, second));
        check(clSetKernelArg1f(kernel, 3, factor));
        check(clSetKernelArg1i(kernel, 4, count));
        check(clSetKernelArg1i(kernel, 5, 1));
    }

    private void enqueue(PointerBuffer items, PointerBuffer eventOut) {
        check(clEnqueueNDRangeKernel(queue, kernel, 1, null, items, null, null, eventOut));
    }

    private void launch(PointerBuffer eventOut) {
        setArguments(x, y, z, nextFactor(), 16);
        enqueue(range, eventOut);
    }

    @Override
    void finish() {
        check(clFinish(queue));
    }

    @Override
    Runnable prepare(Work work, int size) {
        launch(null);
        return switch (work) {
            case SET_ARGUMENT -> () -> check(clSetKernelArg1f(kernel, 3, nextFactor()));
            case ENQUEUE -> () -> enqueue(range, null);
            case LAUNCH -> () -> launch(null);
            case LAUNCH_BOUND ->
                () -> {
                    check(clSetKernelArg1f(kernel, 3, nextFactor()));
                    enqueue(range, null);
                };
            case LAUNCH_BATCH ->
                () -> {
                    for (int i = 0; i < size; i++) {
                        launch(null);
                    }
                    check(clFinish(queue));
                };
            case AWAIT_KERNEL ->
                () -> {
                    enqueue(range, event);
                    check(clWaitForEvents(event));
                    check(clReleaseEvent(event.get(0)));
                };
            case USER_EVENT_CALLBACK ->
                () -> {
                    long user = clCreateUserEvent(context, NO_ERRCODE);
                    try (CLEventCallback callback = CLEventCallback.create((source, status, data) -> counter++)) {
                        check(clSetEventCallback(user, CL_COMPLETE, callback, 0));
                        check(clSetUserEventStatus(user, CL_COMPLETE));
                    }
                    check(clReleaseEvent(user));
                };
            case DRIVER_CALLBACK -> {
                Semaphore arrived = new Semaphore(0);
                // Never freed: a driver thread may still be returning from it.
                CLEventCallback callback = CLEventCallback.create((source, status, data) -> arrived.release());
                yield () -> {
                    enqueue(range, event);
                    check(clSetEventCallback(event.get(0), CL_COMPLETE, callback, 0));
                    check(clFlush(queue));
                    arrived.acquireUninterruptibly();
                    check(clReleaseEvent(event.get(0)));
                };
            }
            case WAIT_LIST -> {
                long[] events = LongStream.generate(
                                () -> owned(clCreateUserEvent(context, NO_ERRCODE), CL10::clReleaseEvent))
                        .limit(size)
                        .toArray();
                Arrays.stream(events).forEach(it -> check(clSetUserEventStatus(it, CL_COMPLETE)));
                PointerBuffer list = pointers(events);
                yield () -> {
                    check(clEnqueueBarrierWithWaitList(queue, list, null));
                    check(clFinish(queue));
                };
            }
            case INFO ->
                () -> {
                    try (MemoryStack stack = MemoryStack.stackPush()) {
                        IntBuffer value = stack.mallocInt(1);
                        check(clGetDeviceInfo(device, CL_DEVICE_MAX_COMPUTE_UNITS, value, null));
                        counter += value.get(0);
                    }
                };
            case CREATE_BUFFER -> {
                IntStream.range(0, size).forEach(i -> buffer(64));
                yield () -> check(clReleaseMemObject(clCreateBuffer(context, 0, 64, NO_ERRCODE)));
            }
            case TEMPORARY_BUFFER -> {
                ByteBuffer one = direct(4).putFloat(0, 1);
                yield () -> {
                    long buffer = clCreateBuffer(context, 0, size, NO_ERRCODE);
                    check(clEnqueueFillBuffer(queue, buffer, one, 0, size, null, null));
                    check(clFinish(queue));
                    check(clReleaseMemObject(buffer));
                };
            }
            case IMAGE_WRITE, IMAGE_READ -> {
                int side = Work.side(size);
                CLImageFormat format = CLImageFormat.create().set(CL_RGBA, CL_UNORM_INT8);
                long image = owned(
                        clCreateImage2D(context, 0, format, side, side, 0, (ByteBuffer) null, NO_ERRCODE),
                        CL10::clReleaseMemObject);
                PointerBuffer origin = pointers(0, 0, 0);
                PointerBuffer region = pointers(side, side, 1);
                ByteBuffer pixels = direct(size);
                Runnable write = finished(
                        () -> check(clEnqueueWriteImage(queue, image, true, origin, region, 0, 0, pixels, null, null)));
                write.run();
                yield work == Work.IMAGE_WRITE
                        ? write
                        : () -> check(clEnqueueReadImage(queue, image, true, origin, region, 0, 0, pixels, null, null));
            }
            case JOB -> job(buffer(size), buffer(size), new float[size / 4], new float[size / 4]);
            default -> transfer(work, size, buffer(size), direct(size));
        };
    }

    private Runnable transfer(Work work, int size, long buffer, ByteBuffer host) {
        check(clEnqueueWriteBuffer(queue, buffer, true, 0, host, null, null));
        float[] array = new float[work == Work.ARRAY_READ || work == Work.ARRAY_WRITE ? size / 4 : 0];
        PointerBuffer origin = pointers(0, 0, 0);
        PointerBuffer region = pointers(2L * Work.side(size), Work.side(size), 1);
        long rowBytes = 4L * Work.side(size);
        return switch (work) {
            case ARRAY_WRITE -> finished(() -> check(clEnqueueWriteBuffer(queue, buffer, true, 0, array, null, null)));
            case DIRECT_WRITE -> finished(() -> check(clEnqueueWriteBuffer(queue, buffer, true, 0, host, null, null)));
            case ARRAY_READ -> () -> check(clEnqueueReadBuffer(queue, buffer, true, 0, array, null, null));
            case DIRECT_READ -> () -> check(clEnqueueReadBuffer(queue, buffer, true, 0, host, null, null));
            case RECT_READ ->
                () -> check(clEnqueueReadBufferRect(
                        queue, buffer, true, origin, origin, region, rowBytes, 0, 0, 0, host, null, null));
            case RECT_WRITE ->
                finished(() -> check(clEnqueueWriteBufferRect(
                        queue, buffer, true, origin, origin, region, rowBytes, 0, 0, 0, host, null, null)));
            case MAP ->
                () -> {
                    ByteBuffer mapped = clEnqueueMapBuffer(
                            queue, buffer, true, CL_MAP_READ | CL_MAP_WRITE, 0, size, null, null, NO_ERRCODE, null);
                    check(clEnqueueUnmapMemObject(queue, buffer, mapped.put(0, (byte) 1), null, null));
                    check(clFinish(queue));
                };
            default -> throw new UnsupportedOperationException(work.name());
        };
    }

    private Runnable job(long first, long second, float[] a, float[] b) {
        PointerBuffer all = pointers(a.length);
        return () -> {
            check(clEnqueueWriteBuffer(queue, first, true, 0, a, null, null));
            check(clEnqueueWriteBuffer(queue, second, true, 0, b, null, null));
            for (int i = 0; i < Work.JOB_KERNELS; i++) {
                setArguments(i % 2 == 0 ? first : second, first, second, 0.5f, a.length);
                enqueue(all, null);
            }
            check(clEnqueueReadBuffer(queue, first, true, 0, a, null, null));
            check(clEnqueueReadBuffer(queue, second, true, 0, b, null, null));
        };
    }
}
