package consumer;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;

import dev.ferrocl.opencl.*;
import java.nio.IntBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** Squares four numbers behind a user event, and hears of the end through a callback. */
public final class Main {
    private static final String SOURCE =
            "kernel void square(global int *x) { x[get_global_id(0)] *= x[get_global_id(0)]; }";

    private Main() {}

    public static void main(String[] args) {
        CL.create();
        CLPlatform platform = CLPlatform.getPlatforms().get(0);
        CLDevice device = platform.getDevices(CL_DEVICE_TYPE_ALL).get(0);
        CLContext context = CLContext.create(platform, List.of(device), null);
        CLCommandQueue queue = clCreateCommandQueue(context, device, 0, null);
        CLProgram program = clCreateProgramWithSource(context, SOURCE, null);
        Util.checkCLError(clBuildProgram(program, device, "", null));

        IntBuffer numbers = BufferUtils.createIntBuffer(4).put(0, new int[] {1, 2, 3, 4});
        CLMem buffer = clCreateBuffer(context, CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR, numbers, null);
        CLKernel square = clCreateKernel(program, "square", null).setArg(0, buffer);

        CLEvent gate = clCreateUserEvent(context, null);
        PointerBuffer waitList = BufferUtils.createPointerBuffer(1).put(0, gate);
        PointerBuffer size = BufferUtils.createPointerBuffer(1).put(0, 4);
        PointerBuffer launch = BufferUtils.createPointerBuffer(1);
        Util.checkCLError(clEnqueueNDRangeKernel(queue, square, 1, null, size, null, waitList, launch));

        CompletableFuture<Integer> status = new CompletableFuture<>();
        Util.checkCLError(clSetEventCallback(queue.getCLEvent(launch.get(0)), CL_COMPLETE, new CLEventCallback() {
            @Override
            protected void handleMessage(CLEvent event, int executionStatus) {
                status.complete(executionStatus);
            }
        }));
        Util.checkCLError(clSetUserEventStatus(gate, CL_COMPLETE));
        Util.checkCLError(clEnqueueReadBuffer(queue, buffer, CL_TRUE, 0, numbers, null, null));

        System.out.println("squares " + numbers.get(0) + " " + numbers.get(1) + " " + numbers.get(2) + " "
                + numbers.get(3) + ", status " + status.join());
        clReleaseContext(context);
        CL.destroy();
    }
}
