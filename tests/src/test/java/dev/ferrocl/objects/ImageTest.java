package dev.ferrocl.objects;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.BufferedImages;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.ElementType;
import dev.ferrocl.Image;
import dev.ferrocl.ImageFormat;
import dev.ferrocl.Int4;
import dev.ferrocl.Kernel;
import dev.ferrocl.Range;
import dev.ferrocl.Rect;
import dev.ferrocl.Sampler;
import dev.ferrocl.testing.Rig;
import java.awt.image.BufferedImage;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class ImageTest extends OnDevice {
    @BeforeEach
    void needImages() {
        assumeTrue(cl.device().supportsImages(), "the device has no images");
    }

    @Test
    void samplesAPictureAndGivesItBack() {
        Kernel shift = cl.build("""
                kernel void shift(read_only image2d_t in, sampler_t edge, write_only image2d_t out) {
                    int2 at = (int2) (get_global_id(0), get_global_id(1));
                    float4 pixel = read_imagef(in, edge, at + (int2) (1, 0));
                    write_imagef(out, at, (float4) (pixel.x, 0, pixel.z, pixel.w));
                }""").kernel("shift");
        BufferedImage picture = new BufferedImage(3, 1, BufferedImage.TYPE_4BYTE_ABGR);
        picture.setRGB(0, 0, 3, 1, new int[] {0xFF010203, 0x80112233, 0xFF445566}, 0, 3);
        Image in = BufferedImages.upload(cl, picture);
        Sampler edge = cl.sampler(Sampler.Addressing.CLAMP_TO_EDGE, Sampler.Filter.NEAREST);
        for (ImageFormat format : List.of(ImageFormat.RGBA_UNORM8, ImageFormat.BGRA_UNORM8, ImageFormat.RGBA_FLOAT)) {
            Image out = cl.image(format, 3, 1);
            queue.launch(shift, Range.of(3, 1), in, edge, out);
            assertArrayEquals(
                    new int[] {0x80110033, 0xFF440066, 0xFF440066},
                    BufferedImages.read(queue, out).getRGB(0, 0, 3, 1, null, 0, 3));
            BufferedImages.write(queue, out, picture);
            assertEquals(0x80112233, BufferedImages.read(queue, out).getRGB(1, 0));
        }
        invalid(() -> queue.launch(shift, Range.of(1), in, in, in), "edge", "sampler");
        invalid(() -> queue.launch(shift, Range.of(1), cl.buffer(new int[1]), edge, in), " in)", "an image");
        invalid(
                () -> queue.launch(shift, Range.of(1), cl.image(ImageFormat.RGBA_FLOAT, 2, 2, 2), edge, in),
                "image2d_t",
                "2x2x2");
    }

    @Test
    void keepsTheGreyOfAGreyPicture() {
        BufferedImage grey = new BufferedImage(1, 1, BufferedImage.TYPE_BYTE_GRAY);
        grey.getRaster().setSample(0, 0, 0, 0x40);
        assertEquals(
                0xFF404040,
                BufferedImages.read(queue, BufferedImages.upload(cl, grey)).getRGB(0, 0));
    }

    @Test
    void movesFillsAndCopiesPixels() {
        Image image = cl.image(ImageFormat.RGBA_UINT8, 2, 2, 2);
        Image other = cl.image(ImageFormat.RGBA_UINT8, 2, 2, 2);
        queue.fill(image, new Int4(1, 0, 0, 0));
        queue.write(image, Rect.of(1, 2).at(1, 0, 1), Rig.ints(5, 6));
        assertArrayEquals(new int[] {1, 1, 1, 1, 1, 5, 1, 6}, queue.read(image, ElementType.INT));

        DeviceBuffer<int[]> buffer = cl.buffer(new int[8]);
        queue.copy(buffer, other);
        queue.copy(image, Rect.of(2, 1).at(0, 1, 1), other, Rect.of(2, 1));
        queue.copy(other, buffer);
        assertArrayEquals(new int[] {1, 6, 0, 0, 0, 0, 0, 0}, queue.read(buffer));
    }

    @Test
    void refusesWhatDoesNotFit() {
        Image image = cl.image(ImageFormat.RGBA_FLOAT, 2, 2);
        invalid(() -> queue.write(image, new float[4]), "16 bytes", "64");
        invalid(() -> queue.write(image, new int[16]), "int", "floats");
        invalid(() -> queue.write(image, "pixels"), "primitive array");
        invalid(() -> queue.read(image, Rect.of(2, 2).at(1, 0), new float[16]), "does not fit");
        invalid(() -> queue.fill(image, new Int4(0, 0, 0, 0)), "Float4");
        invalid(() -> queue.copy(image, cl.buffer(new float[4])), "64");
        invalid(() -> cl.image(ImageFormat.RGBA_FLOAT, 0, 1), "width");
        invalid(() -> cl.sampler(Sampler.Addressing.REPEAT, Sampler.Filter.LINEAR), "normalizedSampler");
        invalid(() -> Image.borrow(cl, cl.buffer(new int[1]).address()), "not an image");
    }
}
