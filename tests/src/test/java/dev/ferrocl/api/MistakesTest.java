package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.errcode;
import static dev.ferrocl.api.Data.longs;
import static dev.ferrocl.api.Data.sizes;
import static dev.ferrocl.api.Data.utf8;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.CL20.*;
import static dev.ferrocl.opencl.CL22.*;
import static dev.ferrocl.opencl.CL30.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.Assumptions.assumeFalse;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLImageDesc;
import dev.ferrocl.opencl.CLImageFormat;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLObject;
import dev.ferrocl.opencl.CLProgram;
import dev.ferrocl.opencl.CLProgramHandler;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntSupplier;
import org.junit.jupiter.api.Test;

/** Plain mistakes on which a driver may crash. Each must give an error, and leave the queue working. */
class MistakesTest extends OnRealDriver {
    private void checkRejected(IntSupplier mistake) {
        try {
            assertNotEquals(CL_SUCCESS, mistake.getAsInt());
        } catch (IllegalArgumentException | UnsupportedOperationException refusal) {
            assertTrue(refusal.getMessage().startsWith("cl"), refusal::getMessage);
        }
        assertArrayEquals(new int[] {1}, rig.read(rig.bufferOf(1)));
    }

    private void checkNotCreated(Function<IntBuffer, CLObject> mistake) {
        checkRejected(() -> {
            IntBuffer error = errcode();
            assertFalse(mistake.apply(error).isValid());
            return error.get(0);
        });
    }

    private CLMem image() {
        needFeature(CL_DEVICE_IMAGE_SUPPORT);
        return valid(clCreateImage2D(context, 0, ImageTest.RGBA8, 4, 4, 0, (ByteBuffer) null, null));
    }

    private CLProgram unbuilt() {
        return clCreateProgramWithSource(context, SOURCE, null);
    }

    private CLKernel ready() {
        return kernel("add").setArg(0, rig.buffer(64)).setArg(1, 1);
    }

    @Test
    void aBinaryThatIsCutShort() {
        assumeTrue(isDriver("PoCL"), "only PoCL is known to crash on it, and only its format is checked");
        ByteBuffer binary = kernel("add").getParent().getInfoBinaries((ByteBuffer) null);
        new Random(1)
                .ints(200, 8, binary.limit())
                .forEach(length -> refused(
                        IllegalArgumentException.class,
                        () -> clCreateProgramWithBinary(context, device, binary.slice(0, length), null, null),
                        "ends too early"));
    }

    @Test
    void aLocalSizeOfZero() {
        checkRejected(() -> clEnqueueNDRangeKernel(queue, ready(), 1, null, sizes(4), sizes(0), null, null));
    }

    @Test
    void aRangeOutsideABuffer() {
        checkRejected(() -> clEnqueueReadBuffer(queue, rig.buffer(4), CL_TRUE, Long.MAX_VALUE, ints(0), null, null));
        checkRejected(() -> clEnqueueCopyBuffer(queue, rig.buffer(4), rig.buffer(4), 0, 0, 1 << 20, null, null));
        checkRejected(() -> clEnqueueFillBuffer(queue, rig.buffer(4), bytes(1), 0, 1 << 20, null, null));
    }

    @Test
    void anEmptyPattern() {
        checkRejected(() -> clEnqueueFillBuffer(queue, rig.buffer(4), bytes(), 0, 4, null, null));
    }

    @Test
    void readingOutsideAnImage() {
        CLMem image = image();
        checkRejected(() -> clEnqueueReadImage(
                queue, image, CL_TRUE, sizes(0, 1 << 24, 0), sizes(1, 1, 1), 0, 0, ints(0), null, null));
        checkRejected(() -> clEnqueueWriteImage(
                queue, image, CL_TRUE, sizes(3, 3, 0), sizes(2, 1, 1), 0, 0, ints(0, 0), null, null));
        checkRejected(() -> clEnqueueWriteImage(
                queue, image, CL_TRUE, sizes(0, 0, 0), sizes(1, 1, 2), 0, 0, ints(0, 0), null, null));
    }

    @Test
    void fillingOutsideAnImage() {
        CLMem image = image();
        checkRejected(
                () -> clEnqueueFillImage(queue, image, bytes(1, 1, 1, 1), sizes(0, 0, 0), sizes(4, 5, 1), null, null));
    }

    @Test
    void copyingAnImageIntoTooSmallABuffer() {
        CLMem image = image();
        checkRejected(() -> clEnqueueCopyImageToBuffer(
                queue, image, rig.buffer(16), sizes(0, 0, 0), sizes(4, 4, 1), 0, null, null));
    }

    @Test
    void copyingTooSmallABufferIntoAnImage() {
        CLMem image = image();
        checkRejected(() -> clEnqueueCopyBufferToImage(
                queue, rig.buffer(64), image, 4, sizes(0, 0, 0), sizes(4, 4, 1), null, null));
    }

    @Test
    void anImageLargerThanItsBuffer() {
        needFeature(CL_DEVICE_IMAGE_SUPPORT);
        CLImageDesc row = new CLImageDesc()
                .imageType(CL_MEM_OBJECT_IMAGE1D_BUFFER)
                .imageWidth(4096)
                .memObject(rig.buffer(16));
        checkNotCreated(error -> clCreateImage(context, 0, ImageTest.RGBA8, row, (ByteBuffer) null, error));
    }

    @Test
    void aBufferImageWithoutABuffer() {
        needFeature(CL_DEVICE_IMAGE_SUPPORT);
        CLImageDesc row =
                new CLImageDesc().imageType(CL_MEM_OBJECT_IMAGE1D_BUFFER).imageWidth(4);
        checkNotCreated(error -> clCreateImage(context, 0, ImageTest.RGBA8, row, (ByteBuffer) null, error));
    }

    @Test
    void aDescriptionWithoutAType() {
        needFeature(CL_DEVICE_IMAGE_SUPPORT);
        checkNotCreated(error -> clCreateImage(
                context, 0, ImageTest.RGBA8, new CLImageDesc().imageWidth(4).imageHeight(4), (ByteBuffer) null, error));
    }

    @Test
    void mipLevelsThatAreNotAdvertised() {
        needFeature(CL_DEVICE_IMAGE_SUPPORT);
        assumeFalse(hasExtension("cl_khr_mipmap_image"), "mipmaps are advertised");
        CLImageDesc levels = new CLImageDesc()
                .imageType(CL_MEM_OBJECT_IMAGE2D)
                .imageWidth(4)
                .imageHeight(4)
                .numMipLevels(2);
        checkNotCreated(error -> clCreateImage(context, 0, ImageTest.RGBA8, levels, (ByteBuffer) null, error));
    }

    @Test
    void aFormatWithItsMembersSwapped() {
        needFeature(CL_DEVICE_IMAGE_SUPPORT);
        checkNotCreated(error ->
                clCreateImage2D(context, 0, new CLImageFormat(CL_FLOAT, CL_RGBA), 4, 4, 0, (ByteBuffer) null, error));
    }

    @Test
    void aLaunchWithUnsetArguments() {
        checkRejected(() -> clEnqueueTask(queue, kernel("add"), null, null));
    }

    @Test
    void aLaunchWithTooManyDimensions() {
        checkRejected(() -> clEnqueueNDRangeKernel(queue, ready(), 4, null, sizes(1, 1, 1, 1), null, null, null));
    }

    @Test
    void aKernelOfAnUnbuiltProgram() {
        checkNotCreated(error -> clCreateKernel(unbuilt(), "add", error));
        checkRejected(() -> clCreateKernelsInProgram(unbuilt(), new PointerBuffer(2), null));
    }

    @Test
    void theKernelNamesOfAnUnbuiltProgram() {
        checkRejected(
                () -> clGetProgramInfo(unbuilt(), CL_PROGRAM_KERNEL_NAMES, BufferUtils.createByteBuffer(64), null));
    }

    @Test
    void linkingAnUncompiledProgram() {
        checkNotCreated(
                error -> clLinkProgram(context, null, "", PointerBuffer.of(unbuilt()), (CLProgramHandler) null, error));
    }

    @Test
    void sourceGivenAsABinary() {
        checkRejected(() -> {
            IntBuffer error = errcode();
            CLProgram program = clCreateProgramWithBinary(context, device, utf8(SOURCE), null, error);
            // NVIDIA's driver looks at it only when it is built.
            return program.isValid() ? clBuildProgram(program, device, "", null) : error.get(0);
        });
    }

    @Test
    void anUnknownBuiltInKernel() {
        checkNotCreated(
                error -> clCreateProgramWithBuiltInKernels(context, PointerBuffer.of(device), "no_such_kernel", error));
    }

    @Test
    void aParameterThatDoesNotExist() {
        checkRejected(
                () -> clGetKernelArgInfo(kernel("add"), 2, CL_KERNEL_ARG_NAME, BufferUtils.createByteBuffer(64), null));
    }

    @Test
    void partsOfNoComputeUnits() {
        checkRejected(() -> clCreateSubDevices(device, longs(CL_DEVICE_PARTITION_EQUALLY, 0, 0), null, ints(0)));
    }

    @Test
    void aDeviceQueueThatIsNotAdvertised() {
        needVersion(3, 0);
        assumeTrue(device.getInfoLong(CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES) == 0, "device queues are advertised");
        long onDevice = CL_QUEUE_ON_DEVICE | CL_QUEUE_OUT_OF_ORDER_EXEC_MODE_ENABLE;
        checkNotCreated(error ->
                clCreateCommandQueueWithProperties(context, device, longs(CL_QUEUE_PROPERTIES, onDevice, 0), error));
    }

    @Test
    void aPipeQueryOnABuffer() {
        needFeature(CL_DEVICE_PIPE_SUPPORT);
        checkRejected(() -> clGetPipeInfo(rig.buffer(4), CL_PIPE_PACKET_SIZE, bytes(0), null));
    }

    @Test
    void specializingAProgramFromSource() {
        needSpirV();
        checkRejected(() -> clSetProgramSpecializationConstant(unbuilt(), 1, bytes(1)));
    }
}
