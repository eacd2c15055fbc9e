package dev.ferrocl.bench;

import static org.jocl.CL.*;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jocl.CL;
import org.jocl.Pointer;
import org.jocl.Sizeof;
import org.jocl.cl_command_queue;
import org.jocl.cl_context;
import org.jocl.cl_device_id;
import org.jocl.cl_event;
import org.jocl.cl_image_format;
import org.jocl.cl_kernel;
import org.jocl.cl_mem;
import org.jocl.cl_platform_id;
import org.jocl.cl_program;

/** JOCL. It cannot wrap an address, so it has a context of its own. */
@SuppressWarnings("deprecation") // the OpenCL 1.1 functions, which every driver has
final class JoclBinding extends Binding {
    private static final cl_device_id DEVICE = sameDevice();
    private static final cl_context CONTEXT = clCreateContext(null, 1, new cl_device_id[] {DEVICE}, null, null, null);
    private static final cl_program PROGRAM =
            clCreateProgramWithSource(CONTEXT, 1, new String[] {Work.SOURCE}, null, null);

    static {
        check(clBuildProgram(PROGRAM, 0, null, null, null, null));
    }

    private final cl_command_queue queue =
            owned(clCreateCommandQueue(CONTEXT, DEVICE, 0, null), CL::clReleaseCommandQueue);
    private final cl_kernel kernel = owned(clCreateKernel(PROGRAM, "blend", null), CL::clReleaseKernel);
    private final cl_mem x = buffer(64);
    private final cl_mem y = buffer(64);
    private final cl_mem z = buffer(64);
    private final long[] range = {16};

    private static cl_device_id sameDevice() {
        String address = "0x" + Long.toHexString(ObjectBinding.CONTEXT.device().address());
        cl_platform_id[] platforms = new cl_platform_id[16];
        int[] count = new int[1];
        check(clGetPlatformIDs(platforms.length, platforms, count));
        for (cl_platform_id platform : Arrays.copyOf(platforms, count[0])) {
            cl_device_id[] devices = new cl_device_id[16];
            clGetDeviceIDs(platform, CL_DEVICE_TYPE_ALL, devices.length, devices, null);
            for (cl_device_id device : devices) {
                if (device != null && device.toString().contains(address)) {
                    return device;
                }
            }
        }
        throw new IllegalStateException("JOCL does not see the device " + address);
    }

    private cl_mem buffer(int sizeBytes) {
        return owned(clCreateBuffer(CONTEXT, CL_MEM_READ_WRITE, sizeBytes, null, null), CL::clReleaseMemObject);
    }

    private void setFactor(float factor) {
        check(clSetKernelArg(kernel, 3, Sizeof.cl_float, Pointer.to(new float[] {factor})));
    }

    private void setArguments(cl_mem target, cl_mem first, cl_mem second, float factor, int count) {
        check(clSetKernelArg(kernel, 0, Sizeof.cl_mem, Pointer.to(target)));
        check(clSetKernelArg(kernel, 1, Sizeof.cl_mem, Pointer.to(first)));
        check(clSetKernelArg(kernel, 2, Sizeof.cl_mem, Pointer.to(second)));
        setFactor(factor);
        check(clSetKernelArg(kernel, 4, Sizeof.cl_int, Pointer.to(new int[] {count})));
        check(clSetKernelArg(kernel, 5, Sizeof.cl_int, Pointer.to(new int[] {1})));
    }

    private void enqueue(long[] items, cl_event event) {
        check(clEnqueueNDRangeKernel(queue, kernel, 1, null, items, null, 0, null, event));
    }

    private void launch(cl_event event) {
        setArguments(x, y, z, nextFactor(), 16);
        enqueue(range, event);
    }

    @Override
    void finish() {
        check(clFinish(queue));
    }

    @Override
    Runnable prepare(Work work, int size) {
        launch(null);
        return switch (work) {
            case SET_ARGUMENT -> () -> setFactor(nextFactor());
            case ENQUEUE -> () -> enqueue(range, null);
            case LAUNCH -> () -> launch(null);
            case LAUNCH_BOUND ->
                () -> {
                    setFactor(nextFactor());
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
                    cl_event event = new cl_event();
                    enqueue(range, event);
                    check(clWaitForEvents(1, new cl_event[] {event}));
                    check(clReleaseEvent(event));
                };
            case USER_EVENT_CALLBACK ->
                () -> {
                    cl_event user = clCreateUserEvent(CONTEXT, null);
                    check(clSetEventCallback(user, CL_COMPLETE, (source, status, data) -> counter++, null));
                    check(clSetUserEventStatus(user, CL_COMPLETE));
                    check(clReleaseEvent(user));
                };
            case DRIVER_CALLBACK -> {
                Semaphore arrived = new Semaphore(0);
                yield () -> {
                    cl_event event = new cl_event();
                    enqueue(range, event);
                    check(clSetEventCallback(event, CL_COMPLETE, (source, status, data) -> arrived.release(), null));
                    check(clFlush(queue));
                    arrived.acquireUninterruptibly();
                    check(clReleaseEvent(event));
                };
            }
            case WAIT_LIST -> {
                cl_event[] events = Stream.generate(() -> owned(clCreateUserEvent(CONTEXT, null), CL::clReleaseEvent))
                        .limit(size)
                        .toArray(cl_event[]::new);
                Arrays.stream(events).forEach(it -> check(clSetUserEventStatus(it, CL_COMPLETE)));
                yield () -> {
                    check(clEnqueueBarrierWithWaitList(queue, size, events, null));
                    check(clFinish(queue));
                };
            }
            case INFO ->
                () -> {
                    int[] value = new int[1];
                    check(clGetDeviceInfo(
                            DEVICE, CL_DEVICE_MAX_COMPUTE_UNITS, Sizeof.cl_uint, Pointer.to(value), null));
                    counter += value[0];
                };
            case CREATE_BUFFER -> {
                IntStream.range(0, size).forEach(i -> buffer(64));
                yield () -> check(clReleaseMemObject(clCreateBuffer(CONTEXT, CL_MEM_READ_WRITE, 64, null, null)));
            }
            case TEMPORARY_BUFFER ->
                () -> {
                    cl_mem buffer = clCreateBuffer(CONTEXT, CL_MEM_READ_WRITE, size, null, null);
                    check(clEnqueueFillBuffer(
                            queue, buffer, Pointer.to(new float[] {1}), Sizeof.cl_float, 0, size, 0, null, null));
                    check(clFinish(queue));
                    check(clReleaseMemObject(buffer));
                };
            case IMAGE_WRITE, IMAGE_READ -> {
                int side = Work.side(size);
                cl_image_format[] format = {new cl_image_format()};
                format[0].image_channel_order = CL_RGBA;
                format[0].image_channel_data_type = CL_UNORM_INT8;
                cl_mem image = owned(
                        clCreateImage2D(CONTEXT, CL_MEM_READ_WRITE, format, side, side, 0, null, null),
                        CL::clReleaseMemObject);
                long[] region = {side, side, 1};
                Pointer pixels = Pointer.to(direct(size));
                long[] origin = new long[3];
                Runnable write = finished(() ->
                        check(clEnqueueWriteImage(queue, image, true, origin, region, 0, 0, pixels, 0, null, null)));
                write.run();
                yield work == Work.IMAGE_WRITE
                        ? write
                        : () -> check(
                                clEnqueueReadImage(queue, image, true, origin, region, 0, 0, pixels, 0, null, null));
            }
            case JOB -> job(buffer(size), buffer(size), size);
            case ARRAY_READ, ARRAY_WRITE -> transfer(work, size, buffer(size), Pointer.to(new float[size / 4]));
            default -> transfer(work, size, buffer(size), Pointer.to(direct(size)));
        };
    }

    private Runnable transfer(Work work, int size, cl_mem buffer, Pointer host) {
        Runnable write = finished(() -> check(clEnqueueWriteBuffer(queue, buffer, true, 0, size, host, 0, null, null)));
        write.run();
        long[] origin = new long[3];
        long[] region = {2L * Work.side(size), Work.side(size), 1};
        long rowBytes = 4L * Work.side(size);
        return switch (work) {
            case ARRAY_WRITE, DIRECT_WRITE -> write;
            case ARRAY_READ, DIRECT_READ ->
                () -> check(clEnqueueReadBuffer(queue, buffer, true, 0, size, host, 0, null, null));
            case RECT_READ ->
                () -> check(clEnqueueReadBufferRect(
                        queue, buffer, true, origin, origin, region, rowBytes, 0, 0, 0, host, 0, null, null));
            case RECT_WRITE ->
                finished(() -> check(clEnqueueWriteBufferRect(
                        queue, buffer, true, origin, origin, region, rowBytes, 0, 0, 0, host, 0, null, null)));
            case MAP ->
                () -> {
                    ByteBuffer mapped = clEnqueueMapBuffer(
                            queue, buffer, true, CL_MAP_READ | CL_MAP_WRITE, 0, size, 0, null, null, null);
                    check(clEnqueueUnmapMemObject(queue, buffer, mapped.put(0, (byte) 1), 0, null, null));
                    check(clFinish(queue));
                };
            default -> throw new UnsupportedOperationException(work.name());
        };
    }

    private Runnable job(cl_mem first, cl_mem second, int size) {
        Pointer a = Pointer.to(new float[size / 4]);
        Pointer b = Pointer.to(new float[size / 4]);
        return () -> {
            check(clEnqueueWriteBuffer(queue, first, true, 0, size, a, 0, null, null));
            check(clEnqueueWriteBuffer(queue, second, true, 0, size, b, 0, null, null));
            for (int i = 0; i < Work.JOB_KERNELS; i++) {
                setArguments(i % 2 == 0 ? first : second, first, second, 0.5f, size / 4);
                enqueue(new long[] {size / 4}, null);
            }
            check(clEnqueueReadBuffer(queue, first, true, 0, size, a, 0, null, null));
            check(clEnqueueReadBuffer(queue, second, true, 0, size, b, 0, null, null));
        };
    }
}
