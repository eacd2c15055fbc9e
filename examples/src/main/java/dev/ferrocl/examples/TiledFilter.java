package dev.ferrocl.examples;

import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL11.*;
import static dev.ferrocl.opencl.Util.checkCLError;

import dev.ferrocl.opencl.CL;
import dev.ferrocl.opencl.CLBufferRegion;
import dev.ferrocl.opencl.CLCommandQueue;
import dev.ferrocl.opencl.CLContext;
import dev.ferrocl.opencl.CLDevice;
import dev.ferrocl.opencl.CLEvent;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLPlatform;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.PointerBuffer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * Finds a picture's edges tile by tile with OpenCL 1.1: each tile has two sub-buffers, travels by rect copies, waits
 * behind one user event, and reports back through a callback.
 */
public final class TiledFilter {
    private static final int TILE = 128;
    private static final String SOURCE = """
            // The input tile has one more pixel on every side than the output.
            kernel void sobel(global const uchar* in, global uchar* out) {
                int x = get_global_id(0), y = get_global_id(1), pitch = get_global_size(0) + 2;
                global const uchar* p = in + (y + 1) * pitch + x + 1;
                int dx = p[1 - pitch] + 2 * p[1] + p[1 + pitch] - p[-1 - pitch] - 2 * p[-1] - p[pitch - 1];
                int dy = p[pitch - 1] + 2 * p[pitch] + p[pitch + 1] - p[-pitch - 1] - 2 * p[-pitch] - p[1 - pitch];
                out[y * get_global_size(0) + x] = convert_uchar_sat(abs(dx) + abs(dy));
            }
            """;

    private record Tile(int x, int y, int width, int height) {}

    private TiledFilter() {}

    /** The one optional argument is the PNG to write. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path png = Path.of(arguments.length > 0 ? arguments[0] : "build/tiled-filter.png");
        CL.create();
        CLDevice device = CLPlatform.getPlatforms().stream()
                .flatMap(platform -> Stream.ofNullable(platform.getDevices(CL_DEVICE_TYPE_ALL)))
                .flatMap(List::stream)
                .max(Comparator.comparing(it -> (it.getInfoLong(CL_DEVICE_TYPE) & CL_DEVICE_TYPE_GPU) != 0))
                .orElseThrow(() -> new IllegalStateException("No platform has a device"));
        System.out.println("Device: " + device.getInfoString(CL_DEVICE_NAME));

        Picture input = Picture.pattern(802, 602);
        CLContext context = CLContext.create(device.getPlatform(), List.of(device), null);
        Picture output;
        try {
            output = filter(context, device, input);
        } finally {
            checkCLError(clReleaseContext(context));
            CL.destroy();
        }
        if (!output.equals(filterInJava(input))) {
            throw new IllegalStateException("The device's result differs from Java's");
        }
        output.writePng(png);
        System.out.println("The result matches plain Java. Wrote " + png);
    }

    private static Picture filter(CLContext context, CLDevice device, Picture input) throws InterruptedException {
        Picture output = Picture.blank(input.width() - 2, input.height() - 2);
        List<Tile> tiles = tiles(output);
        CLCommandQueue queue = clCreateCommandQueue(context, device, 0, null);
        CLProgram program = clCreateProgramWithSource(context, SOURCE, null);
        if (clBuildProgram(program, device, "", null) != CL_SUCCESS) {
            throw new IllegalStateException(program.getBuildInfoString(device, CL_PROGRAM_BUILD_LOG));
        }
        CLKernel sobel = clCreateKernel(program, "sobel", null);

        long alignmentBytes = device.getInfoInt(CL_DEVICE_MEM_BASE_ADDR_ALIGN) / 8;
        long slotBytes = ((TILE + 2) * (TILE + 2) + alignmentBytes - 1) / alignmentBytes * alignmentBytes;
        CLMem arena = clCreateBuffer(context, CL_MEM_READ_WRITE, 2 * slotBytes * tiles.size(), null);
        CountDownLatch arenaFreed = new CountDownLatch(1);
        checkCLError(clSetMemObjectDestructorCallback(arena, address -> arenaFreed.countDown()));

        CLEvent gate = clCreateUserEvent(context, null);
        CountDownLatch tilesDone = new CountDownLatch(tiles.size());
        PointerBuffer zero = PointerBuffer.of(0, 0, 0);
        PointerBuffer done = new PointerBuffer(1);
        long originBytes = 0;
        for (Tile tile : tiles) {
            CLMem in = arena.createSubBuffer(
                    0, CL_BUFFER_CREATE_TYPE_REGION, new CLBufferRegion(originBytes, slotBytes), null);
            CLMem out = arena.createSubBuffer(
                    0, CL_BUFFER_CREATE_TYPE_REGION, new CLBufferRegion(originBytes + slotBytes, slotBytes), null);
            originBytes += 2 * slotBytes;

            PointerBuffer corner = PointerBuffer.of(tile.x(), tile.y(), 0);
            PointerBuffer withBorder = PointerBuffer.of(tile.width() + 2L, tile.height() + 2L, 1);
            PointerBuffer size = PointerBuffer.of(tile.width(), tile.height(), 1);
            checkCLError(clEnqueueWriteBufferRect(
                    queue,
                    in,
                    CL_FALSE,
                    zero,
                    corner,
                    withBorder,
                    0,
                    0,
                    input.width(),
                    0,
                    input.pixels(),
                    PointerBuffer.of(gate),
                    null));
            checkCLError(
                    clEnqueueNDRangeKernel(queue, sobel.setArg(0, in).setArg(1, out), 2, null, size, null, null, null));
            checkCLError(clEnqueueReadBufferRect(
                    queue, out, CL_FALSE, zero, corner, size, 0, 0, output.width(), 0, output.pixels(), null, done));

            CLEvent read = Objects.requireNonNull(queue.getCLEvent(done.get(0)));
            checkCLError(clSetEventCallback(read, CL_COMPLETE, (event, status) -> {
                checkCLError(status);
                tilesDone.countDown();
            }));
            checkCLError(clReleaseEvent(read));
            checkCLError(clReleaseMemObject(in));
            checkCLError(clReleaseMemObject(out));
        }
        // The sub-buffers keep their parent, and the commands keep the sub-buffers.
        checkCLError(clReleaseMemObject(arena));

        checkCLError(clSetUserEventStatus(gate, CL_COMPLETE));
        checkCLError(clFinish(queue));
        await(tilesDone, "the tiles' callbacks");
        // Some drivers hold on to a kernel's last arguments.
        checkCLError(clReleaseKernel(sobel));
        await(arenaFreed, "the buffer's destructor callback");
        System.out.println(
                "Filtered " + tiles.size() + " tiles; every event callback and the destructor callback fired.");
        return output;
    }

    private static void await(CountDownLatch latch, String what) throws InterruptedException {
        if (!latch.await(30, TimeUnit.SECONDS)) {
            throw new IllegalStateException("Gave up waiting for " + what);
        }
    }

    private static List<Tile> tiles(Picture picture) {
        List<Tile> tiles = new ArrayList<>();
        for (int y = 0; y < picture.height(); y += TILE) {
            for (int x = 0; x < picture.width(); x += TILE) {
                tiles.add(new Tile(x, y, Math.min(TILE, picture.width() - x), Math.min(TILE, picture.height() - y)));
            }
        }
        return tiles;
    }

    private static Picture filterInJava(Picture input) {
        Picture output = Picture.blank(input.width() - 2, input.height() - 2);
        for (int y = 0; y < output.height(); y++) {
            for (int x = 0; x < output.width(); x++) {
                int dx = 0;
                int dy = 0;
                for (int i = 0; i < 3; i++) {
                    int weight = i == 1 ? 2 : 1;
                    dx += weight * (input.at(x + 2, y + i) - input.at(x, y + i));
                    dy += weight * (input.at(x + i, y + 2) - input.at(x + i, y));
                }
                output.pixels().put(y * output.width() + x, (byte) Math.min(255, Math.abs(dx) + Math.abs(dy)));
            }
        }
        return output;
    }
}
