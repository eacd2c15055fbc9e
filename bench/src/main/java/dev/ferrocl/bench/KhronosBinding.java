package dev.ferrocl.bench;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.opencl.CL12.*;

import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLImageFormat;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Ferrocl's Khronos-shaped API. */
final class KhronosBinding extends Binding {
    private final CLContext context = ObjectBinding.CONTEXT.handle();
    private final CLDevice device = ObjectBinding.CONTEXT.device().handle();
    private final CLCommandQueue queue =
            owned(clCreateCommandQueue(context, device, 0, null), CL10::clReleaseCommandQueue);
    private final CLKernel kernel =
            owned(clCreateKernel(ObjectBinding.PROGRAM.handle(), "blend", null), CL10::clReleaseKernel);
    private final CLMem x = buffer(64);
    private final CLMem y = buffer(64);
    private final CLMem z = buffer(64);
    private final PointerBuffer range = PointerBuffer.of(16);
    private final PointerBuffer event = new PointerBuffer(1);

    private CLMem buffer(int sizeBytes) {
        return owned(clCreateBuffer(context, 0, sizeBytes, null), CL10::clReleaseMemObject);
    }

    private void launch(PointerBuffer eventOut) {
        kernel.setArg(0, x)
                .setArg(1, y)
                .setArg(2, z)
                .setArg(3, nextFactor())
                .setArg(4, 16)
                .setArg(5, 2);
        check(clEnqueueNDRangeKernel(queue, kernel, 1, null, range, null, null, eventOut));
    }

    @Override
    void finish() {
        check(clFinish(queue));
    }

    @Override
    Runnable prepare(Work work, int size) {
        launch(null);
        return switch (work) {
            case SET_ARGUMENT -> () -> kernel.setArg(3, nextFactor());
            case ENQUEUE -> () -> check(clEnqueueNDRangeKernel(queue, kernel, 1, null, range, null, null, null));
            case LAUNCH_BATCH ->
                () -> {
                    for (int i = 0; i < size; i++) {
                        launch(null);
                    }
                    check(clFinish(queue));
                };
            case USER_EVENT_CALLBACK ->
                () -> {
                    CLEvent user = clCreateUserEvent(context, null);
                    check(clSetEventCallback(user, CL_COMPLETE, (source, status) -> counter++));
                    check(clSetUserEventStatus(user, CL_COMPLETE));
                    check(clReleaseEvent(user));
                };
            case DRIVER_CALLBACK -> {
                Semaphore arrived = new Semaphore(0);
                yield () -> {
                    check(clEnqueueNDRangeKernel(queue, kernel, 1, null, range, null, null, event));
                    CLEvent launched = queue.getCLEvent(event.get(0));
                    check(clSetEventCallback(launched, CL_COMPLETE, (source, status) -> arrived.release()));
                    check(clFlush(queue));
                    arrived.acquireUninterruptibly();
                    check(clReleaseEvent(launched));
                };
            }
            case WAIT_LIST -> {
                CLEvent[] events = Stream.generate(() -> owned(clCreateUserEvent(context, null), CL10::clReleaseEvent))
                        .limit(size)
                        .toArray(CLEvent[]::new);
                Arrays.stream(events).forEach(it -> check(clSetUserEventStatus(it, CL_COMPLETE)));
                PointerBuffer list = PointerBuffer.of(events);
                yield () -> {
                    check(clEnqueueBarrierWithWaitList(queue, list, null));
                    check(clFinish(queue));
                };
            }
            case INFO -> () -> counter += device.getInfoInt(CL_DEVICE_MAX_COMPUTE_UNITS);
            case CREATE_BUFFER -> {
                IntStream.range(0, size).forEach(i -> buffer(64));
                yield () -> check(clReleaseMemObject(clCreateBuffer(context, 0, 64, null)));
            }
            case IMAGE_WRITE, IMAGE_READ -> {
                int side = Work.side(size);
                CLImageFormat format = new CLImageFormat(CL_RGBA, CL_UNORM_INT8);
                CLMem image = owned(
                        CLMem.createImage2D(context, 0, format, side, side, 0, null, null), CL10::clReleaseMemObject);
                PointerBuffer origin = PointerBuffer.of(0, 0, 0);
                PointerBuffer region = PointerBuffer.of(side, side, 1);
                ByteBuffer pixels = direct(size);
                Runnable write = finished(() ->
                        check(clEnqueueWriteImage(queue, image, CL_TRUE, origin, region, 0, 0, pixels, null, null)));
                write.run();
                yield work == Work.IMAGE_WRITE
                        ? write
                        : () -> check(
                                clEnqueueReadImage(queue, image, CL_TRUE, origin, region, 0, 0, pixels, null, null));
            }
            default -> transfer(work, size, buffer(size), direct(size));
        };
    }

    private Runnable transfer(Work work, int size, CLMem buffer, ByteBuffer host) {
        check(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, host, null, null));
        PointerBuffer origin = PointerBuffer.of(0, 0, 0);
        PointerBuffer region = PointerBuffer.of(2L * Work.side(size), Work.side(size), 1);
        long rowBytes = 4L * Work.side(size);
        return switch (work) {
            case DIRECT_WRITE ->
                finished(() -> check(clEnqueueWriteBuffer(queue, buffer, CL_TRUE, 0, host, null, null)));
            case DIRECT_READ -> () -> check(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, host, null, null));
            case RECT_READ ->
                () -> check(clEnqueueReadBufferRect(
                        queue, buffer, CL_TRUE, origin, origin, region, rowBytes, 0, 0, 0, host, null, null));
            case RECT_WRITE ->
                finished(() -> check(clEnqueueWriteBufferRect(
                        queue, buffer, CL_TRUE, origin, origin, region, rowBytes, 0, 0, 0, host, null, null)));
            case MAP ->
                () -> {
                    ByteBuffer mapped = clEnqueueMapBuffer(
                            queue, buffer, CL_TRUE, CL_MAP_READ | CL_MAP_WRITE, 0, size, null, null, null);
                    check(clEnqueueUnmapMemObject(queue, buffer, mapped.put(0, (byte) 1), null, null));
                    check(clFinish(queue));
                };
            default -> throw new UnsupportedOperationException(work.name());
        };
    }
}
