package dev.ferrocl.api;

import static dev.ferrocl.api.Data.bytes;
import static dev.ferrocl.api.Data.intsOf;
import static dev.ferrocl.api.Data.longs;
import static dev.ferrocl.api.Data.query;
import static dev.ferrocl.api.Data.randomBytes;
import static dev.ferrocl.api.Data.sizes;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.opencl.CL20.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ints;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertSame;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrocl.opencl.CL10;
import dev.ferrocl.opencl.CL12;
import dev.ferrocl.opencl.CL30;
import dev.ferrocl.opencl.CLImageDesc;
import dev.ferrocl.opencl.CLImageFormat;
import dev.ferrocl.opencl.CLKernel;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.CLSampler;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Making images and samplers, and the commands on them. */
class ImageTest extends OnRealDriver {
    /** A pixel is one int. */
    static final CLImageFormat RGBA8 = new CLImageFormat(CL_RGBA, CL_UNSIGNED_INT8);

    @BeforeEach
    void needImages() {
        needFeature(CL_DEVICE_IMAGE_SUPPORT);
    }

    private static CLImageDesc square() {
        return new CLImageDesc().imageType(CL_MEM_OBJECT_IMAGE2D).imageWidth(2).imageHeight(2);
    }

    private CLMem squareOf(int... pixels) {
        return valid(clCreateImage2D(context, CL_MEM_COPY_HOST_PTR, RGBA8, 2, 2, 0, bytes(pixels), null));
    }

    private void checkPixels(Object image, int... expected) {
        ByteBuffer host = bytes(new int[expected.length]);
        ok(clEnqueueReadImage(
                queue,
                (CLMem) image,
                CL_TRUE,
                sizes(0, 0, 0),
                sizes(2, 2, expected.length / 4),
                0,
                0,
                host,
                null,
                null));
        assertArrayEquals(expected, intsOf(host));
    }

    @Test
    void theImagesOfANewArrayLieASlicePitchApart() {
        skipDriverBug("Oclgrind", "ignores the pitches of a new image");
        CLImageDesc rows = new CLImageDesc()
                .imageType(CL_MEM_OBJECT_IMAGE1D_ARRAY)
                .imageWidth(2)
                .imageArraySize(2)
                .imageRowPitch(8)
                .imageSlicePitch(16);
        checkPixels(
                clCreateImage(context, CL_MEM_COPY_HOST_PTR, RGBA8, rows, bytes(1, 2, 3, 4, 5, 6, 7, 8), null),
                1,
                2,
                5,
                6);
    }

    @Test
    void creates2DImages() {
        Consumer<Overload> test = create -> {
            checkPixels(
                    create.call(context, CL_MEM_COPY_HOST_PTR, RGBA8, 2, 2, 0, bytes(1, 2, 3, 4), null), 1, 2, 3, 4);
            refused(
                    IllegalArgumentException.class,
                    () -> create.call(context, CL_MEM_COPY_HOST_PTR, RGBA8, 2, 2, 0, bytes(1, 2, 3), null),
                    "host_ptr",
                    "16");
        };
        Overload.each(CL10.class, "clCreateImage2D", test);
        Overload.each(CLMem.class, "createImage2D", test);
    }

    @Test
    void creates3DImages() {
        int[] pixels = {1, 2, 3, 4, 5, 6, 7, 8};
        Consumer<Overload> test = create -> {
            checkPixels(create.call(context, CL_MEM_COPY_HOST_PTR, RGBA8, 2, 2, 2, 0, 0, bytes(pixels), null), pixels);
            refused(
                    IllegalArgumentException.class,
                    () -> create.call(context, CL_MEM_COPY_HOST_PTR, RGBA8, 2, 2, 3, 0, 0, bytes(pixels), null),
                    "host_ptr",
                    "48");
        };
        Overload.each(CL10.class, "clCreateImage3D", test);
        Overload.each(CLMem.class, "createImage3D", test);
    }

    @Test
    void createsFromADescription() {
        Overload.each(
                CL12.class,
                "clCreateImage",
                create -> checkPixels(
                        create.call(context, CL_MEM_COPY_HOST_PTR, RGBA8, square(), bytes(1, 2, 3, 4), null),
                        1,
                        2,
                        3,
                        4));
    }

    @Test
    void createsWithProperties() {
        needVersion(3, 0);
        Overload.each(
                CL30.class,
                "clCreateImageWithProperties",
                create -> checkPixels(
                        create.call(context, longs(0), CL_MEM_COPY_HOST_PTR, RGBA8, square(), bytes(1, 2, 3, 4), null),
                        1,
                        2,
                        3,
                        4));
    }

    @Test
    void anImageOverABufferOutlivesItsHandle() {
        CLMem buffer = rig.bufferOf(1, 2, 3, 4);
        CLImageDesc row = new CLImageDesc()
                .imageType(CL_MEM_OBJECT_IMAGE1D_BUFFER)
                .imageWidth(4)
                .memObject(buffer);
        CLMem image = valid(clCreateImage(context, 0, RGBA8, row, (ByteBuffer) null, null));
        ok(clReleaseMemObject(buffer));
        IntBuffer host = ints(0, 0);
        ok(clEnqueueReadImage(queue, image, CL_TRUE, sizes(1, 0, 0), sizes(2, 1, 1), 0, 0, host, null, null));
        assertEquals(ints(2, 3), host);
        refused(
                IllegalStateException.class,
                () -> clCreateImage(context, 0, RGBA8, row, (ByteBuffer) null, null),
                "released");
    }

    @Test
    void writesFromEveryBufferType() {
        Overload.each(CL10.class, "clEnqueueWriteImage", write -> {
            CLMem image = squareOf(1, 2, 3, 4);
            assertEquals(
                    CL_COMMAND_WRITE_IMAGE,
                    await(out -> write.status(
                            queue, image, CL_FALSE, sizes(1, 0, 0), sizes(1, 2, 1), 0, 0, bytes(8, 9), null, out)));
            checkPixels(image, 1, 8, 3, 9);
        });
    }

    @Test
    void readsIntoEveryBufferType() {
        CLMem image = squareOf(1, 2, 3, 4);
        Overload.each(CL10.class, "clEnqueueReadImage", read -> {
            ByteBuffer host = bytes(0, 0, 0);
            ok(read.status(queue, image, CL_TRUE, sizes(1, 0, 0), sizes(1, 2, 1), 8, 0, host, null, null));
            assertArrayEquals(new int[] {2, 0, 4}, intsOf(host));
        });
    }

    @Test
    void copiesBetweenImagesAndBuffers() {
        CLMem image = squareOf(0, 0, 0, 0);
        ok(clEnqueueCopyImage(
                queue, squareOf(1, 2, 3, 4), image, sizes(1, 0, 0), sizes(0, 0, 0), sizes(1, 2, 1), null, null));
        ok(clEnqueueCopyBufferToImage(
                queue, rig.bufferOf(7, 8, 9), image, 4, sizes(1, 0, 0), sizes(1, 2, 1), null, null));
        checkPixels(image, 2, 8, 4, 9);
        CLMem buffer = rig.bufferOf(0, 0, 0);
        ok(clEnqueueCopyImageToBuffer(queue, image, buffer, sizes(0, 1, 0), sizes(2, 1, 1), 4, null, null));
        assertArrayEquals(new int[] {0, 4, 9}, rig.read(buffer));
    }

    @Test
    void fillsARegion() {
        CLMem image = squareOf(1, 2, 3, 4);
        ok(clEnqueueFillImage(queue, image, bytes(1, 2, 3, 4), sizes(0, 1, 0), sizes(2, 1, 1), null, null));
        checkPixels(image, 1, 2, 0x04030201, 0x04030201);
        refused(
                IllegalArgumentException.class,
                () -> clEnqueueFillImage(queue, image, bytes(1), sizes(0, 0, 0), sizes(1, 1, 1), null, null),
                "fill_color",
                "16");
    }

    @Test
    void describesItself() {
        CLMem image = squareOf(1, 2, 3, 4);
        assertEquals(RGBA8, image.getImageFormat());
        assertEquals(CL_RGBA, image.getImageChannelOrder());
        assertEquals(CL_UNSIGNED_INT8, image.getImageChannelType());
        assertEquals(2, image.getImageInfoSize(CL_IMAGE_HEIGHT));
        assertEquals(
                4,
                query((value, size) -> clGetImageInfo(image, CL_IMAGE_ELEMENT_SIZE, value, size))
                        .getLong());
    }

    @Test
    void listsFormats() {
        IntBuffer count = ints(0);
        ByteBuffer room = bytes(0, 0, -1, -1).limit(CLImageFormat.STRUCT_SIZE);
        ok(clGetSupportedImageFormats(context, CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, room, count));
        List<CLImageFormat> formats = context.getSupportedImageFormats(CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D);
        assertEquals(formats.get(0), CLImageFormat.read(room));
        assertEquals(-1, room.clear().getLong(8));
        assertEquals(
                List.of(RGBA8),
                context.getSupportedImageFormats(CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D, RGBA8::equals));
    }

    @Test
    void hostMemoryIsCheckedAgainstEveryFormatsPixelSize() {
        for (CLImageFormat format : context.getSupportedImageFormats(CL_MEM_READ_ONLY, CL_MEM_OBJECT_IMAGE2D)) {
            CLMem image = clCreateImage2D(context, CL_MEM_READ_ONLY, format, 2, 1, 0, (ByteBuffer) null, null);
            if (image.isValid()) {
                ByteBuffer tooShort = randomBytes(2 * (int) image.getImageInfoSize(CL_IMAGE_ELEMENT_SIZE) - 1, 1);
                assertThrows(
                        IllegalArgumentException.class,
                        () -> clCreateImage2D(
                                context, CL_MEM_READ_ONLY | CL_MEM_COPY_HOST_PTR, format, 2, 1, 0, tooShort, null),
                        format::toString);
            }
        }
    }

    private void checkRepeats(CLSampler sampler) {
        assertEquals(CL_ADDRESS_REPEAT, sampler.getInfoInt(CL_SAMPLER_ADDRESSING_MODE));
        assertEquals(context.getPointer(), sampler.getInfoLong(CL_SAMPLER_CONTEXT));
        assertSame(sampler, sampler.getParent().getCLSampler(sampler.getPointer()));
        CLMem result = rig.buffer(4);
        CLKernel sample = rig.kernel("""
                kernel void sample(read_only image2d_t image, sampler_t sampler, global int *result) {
                    *result = read_imageui(image, sampler, (float2) (1.25f, 1.75f)).x;
                }""");
        launch(sample.setArg(0, squareOf(1, 2, 3, 4)).setArg(1, sampler).setArg(2, result), 1);
        assertArrayEquals(new int[] {3}, rig.read(result));
    }

    @Test
    void aSamplerDecidesWhatAKernelReads() {
        checkRepeats(clCreateSampler(context, CL_TRUE, CL_ADDRESS_REPEAT, CL_FILTER_NEAREST, null));
    }

    @Test
    void createsASamplerFromProperties() {
        needVersion(2, 0);
        checkRepeats(clCreateSamplerWithProperties(
                context,
                longs(CL_SAMPLER_NORMALIZED_COORDS, CL_TRUE, CL_SAMPLER_ADDRESSING_MODE, CL_ADDRESS_REPEAT, 0),
                null));
    }

    @Test
    void aSamplerCountsReferences() {
        CLSampler sampler = clCreateSampler(context, CL_FALSE, CL_ADDRESS_CLAMP, CL_FILTER_LINEAR, null);
        ok(clRetainSampler(sampler));
        assertEquals(
                2,
                query((value, size) -> clGetSamplerInfo(sampler, CL_SAMPLER_REFERENCE_COUNT, value, size))
                        .getInt());
        ok(clReleaseSampler(sampler));
        assertEquals(1, sampler.getInfoInt(CL_SAMPLER_REFERENCE_COUNT));
        ok(clReleaseSampler(sampler));
        assertFalse(sampler.isValid());
    }
}
