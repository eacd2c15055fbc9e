package dev.ferrocl.api;

import static dev.ferrocl.api.Data.arrayOf;
import static dev.ferrocl.api.Data.errcode;
import static dev.ferrocl.api.Data.randomBytes;
import static dev.ferrocl.api.Data.sizes;
import static dev.ferrocl.api.Data.valid;
import static dev.ferrocl.opencl.CL10.*;
import static dev.ferrocl.opencl.CL12.*;
import static dev.ferrocl.testing.Expect.refused;
import static dev.ferrocl.testing.Rig.ok;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.ferrocl.opencl.BufferUtils;
import dev.ferrocl.opencl.CLImageDesc;
import dev.ferrocl.opencl.CLImageFormat;
import dev.ferrocl.opencl.CLMem;
import dev.ferrocl.opencl.PointerBuffer;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.Consumer;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Random regions and pitches of every image type, against a model that places each byte by itself. */
class ImageExtentsTest extends OnRealDriver {
    private static final int CASES = 40;
    private static final int SPARE_BYTES = 256;
    private static final Map<Integer, Integer> PIXEL_BYTES =
            Map.of(CL_UNSIGNED_INT8, 4, CL_UNSIGNED_INT16, 8, CL_UNSIGNED_INT32, 16);

    enum Type {
        ROW(CL_MEM_OBJECT_IMAGE1D, 1),
        ROW_OVER_BUFFER(CL_MEM_OBJECT_IMAGE1D_BUFFER, 1),
        ROWS(CL_MEM_OBJECT_IMAGE1D_ARRAY, 2),
        PLANE(CL_MEM_OBJECT_IMAGE2D, 2),
        PLANES(CL_MEM_OBJECT_IMAGE2D_ARRAY, 3),
        VOLUME(CL_MEM_OBJECT_IMAGE3D, 3);

        final int code;
        final int dimensions;

        Type(int code, int dimensions) {
            this.code = code;
            this.dimensions = dimensions;
        }
    }

    /** An image with random contents, a region of it, and host pitches for that region. */
    private final class Sample {
        final Type type;
        final int pixelBytes;
        final long[] size = {1, 1, 1};
        final long[] origin = {0, 0, 0};
        final long[] region = {1, 1, 1};
        final ByteBuffer contents;
        final CLMem image;
        long rowPitch;
        long slicePitch;

        Sample(Type type, int seed) {
            this.type = type;
            Random random = new Random(seed * 7919L);
            int channelType = CL_UNSIGNED_INT8 + random.nextInt(3);
            pixelBytes = PIXEL_BYTES.get(channelType);
            for (int i = 0; i < type.dimensions; i++) {
                size[i] = 2L + random.nextInt(5);
                region[i] = 1 + random.nextLong(size[i]);
                origin[i] = random.nextLong(size[i] - region[i] + 1);
            }
            long row = (region[0] + random.nextInt(3)) * pixelBytes;
            rowPitch = random.nextBoolean() ? row : 0;
            if ((type == Type.ROWS || type.dimensions == 3) && random.nextBoolean()) {
                slicePitch = rowBytes() * ((type == Type.ROWS ? 1 : region[1]) + random.nextInt(3));
            }
            contents = randomBytes((int) (size[0] * size[1] * size[2]) * pixelBytes, seed);
            CLImageFormat format = new CLImageFormat(CL_RGBA, channelType);
            CLImageDesc description = new CLImageDesc().imageType(type.code).imageWidth(size[0]);
            switch (type) {
                case ROW -> {}
                case ROW_OVER_BUFFER ->
                    description.memObject(clCreateBuffer(context, CL_MEM_COPY_HOST_PTR, contents, null));
                case ROWS -> description.imageArraySize(size[1]);
                case PLANE -> description.imageHeight(size[1]);
                case PLANES -> description.imageHeight(size[1]).imageArraySize(size[2]);
                case VOLUME -> description.imageHeight(size[1]).imageDepth(size[2]);
            }
            if (type == Type.ROW_OVER_BUFFER) {
                image = valid(clCreateImage(context, 0, format, description, (ByteBuffer) null, null));
            } else {
                assertThrows(
                        IllegalArgumentException.class,
                        () -> clCreateImage(
                                context,
                                CL_MEM_COPY_HOST_PTR,
                                format,
                                description,
                                contents.slice(1, contents.limit() - 1),
                                null));
                image = valid(clCreateImage(context, CL_MEM_COPY_HOST_PTR, format, description, contents, null));
            }
        }

        long rowBytes() {
            return rowPitch != 0 ? rowPitch : region[0] * pixelBytes;
        }

        /** For each byte of the region, its offsets in host memory and in the contents. */
        List<int[]> places() {
            long yStep = type == Type.ROWS && slicePitch != 0 ? slicePitch : rowBytes();
            long zStep = slicePitch != 0 ? slicePitch : rowBytes() * region[1];
            List<int[]> places = new ArrayList<>();
            for (long z = 0; z < region[2]; z++) {
                for (long y = 0; y < region[1]; y++) {
                    long firstPixel = ((origin[2] + z) * size[1] + origin[1] + y) * size[0] + origin[0];
                    for (long x = 0; x < region[0] * pixelBytes; x++) {
                        places.add(new int[] {(int) (z * zStep + y * yStep + x), (int) (firstPixel * pixelBytes + x)});
                    }
                }
            }
            return places;
        }

        int extent() {
            return places().stream().mapToInt(place -> place[0]).max().orElseThrow() + 1;
        }

        int read(ByteBuffer host) {
            return clEnqueueReadImage(
                    queue, image, CL_TRUE, sizes(origin), sizes(region), rowPitch, slicePitch, host, null, null);
        }

        int write(ByteBuffer host) {
            return clEnqueueWriteImage(
                    queue, image, CL_TRUE, sizes(origin), sizes(region), rowPitch, slicePitch, host, null, null);
        }

        void checkContents() {
            ByteBuffer whole = BufferUtils.createByteBuffer(contents.limit());
            ok(clEnqueueReadImage(queue, image, CL_TRUE, sizes(0, 0, 0), sizes(size), 0, 0, whole, null, null));
            assertArrayEquals(arrayOf(contents), arrayOf(whole), this::toString);
        }

        @Override
        public String toString() {
            return "%s of %s, %d bytes a pixel, region %s at %s, pitches %d and %d"
                    .formatted(
                            type,
                            Arrays.toString(size),
                            pixelBytes,
                            Arrays.toString(region),
                            Arrays.toString(origin),
                            rowPitch,
                            slicePitch);
        }
    }

    private void forSamples(Type type, Consumer<Sample> test) {
        needFeature(CL_DEVICE_IMAGE_SUPPORT);
        for (int seed = 0; seed < CASES; seed++) {
            test.accept(new Sample(type, seed));
        }
    }

    @ParameterizedTest
    @EnumSource
    void aReadTouchesExactlyTheModelsBytes(Type type) {
        forSamples(type, sample -> {
            int extent = sample.extent();
            ByteBuffer host = randomBytes(extent + SPARE_BYTES, -1);
            byte[] expected = arrayOf(host);
            sample.places().forEach(place -> expected[place[0]] = sample.contents.get(place[1]));
            refused(IllegalArgumentException.class, () -> sample.read(host.limit(extent - 1)), "ptr", "" + extent);
            ok(sample.read(host.limit(extent)));
            assertArrayEquals(expected, arrayOf(host.clear()), sample::toString);
        });
    }

    @ParameterizedTest
    @EnumSource
    void aWriteTakesExactlyTheModelsBytes(Type type) {
        forSamples(type, sample -> {
            ByteBuffer host = randomBytes(sample.extent(), -1);
            refused(IllegalArgumentException.class, () -> sample.write(host.slice(1, host.limit() - 1)), "ptr");
            ok(sample.write(host));
            sample.places().forEach(place -> sample.contents.put(place[1], host.get(place[0])));
            sample.checkContents();
        });
    }

    @ParameterizedTest
    @EnumSource
    void aMappingEndsWithTheRegionsLastByte(Type type) {
        forSamples(type, sample -> {
            PointerBuffer row = new PointerBuffer(1);
            PointerBuffer slice = new PointerBuffer(1);
            IntBuffer error = errcode();
            ByteBuffer view = clEnqueueMapImage(
                    queue,
                    sample.image,
                    CL_TRUE,
                    CL_MAP_READ | CL_MAP_WRITE,
                    sizes(sample.origin),
                    sizes(sample.region),
                    row,
                    slice,
                    null,
                    null,
                    error);
            ok(error.get(0));
            sample.rowPitch = row.get(0);
            sample.slicePitch = slice.get(0);
            assertEquals(sample.extent(), view.capacity(), sample::toString);
            for (int[] place : sample.places()) {
                assertEquals(sample.contents.get(place[1]), view.get(place[0]), sample::toString);
                view.put(place[0], (byte) place[1]);
                sample.contents.put(place[1], (byte) place[1]);
            }
            ok(clEnqueueUnmapMemObject(queue, sample.image, view, null, null));
            sample.checkContents();
        });
    }
}
