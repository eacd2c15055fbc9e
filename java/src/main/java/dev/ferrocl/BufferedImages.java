package dev.ferrocl;

import static dev.ferrocl.internal.Constants.CL_BGRA;
import static dev.ferrocl.internal.Constants.CL_FLOAT;
import static dev.ferrocl.internal.Constants.CL_RGBA;
import static dev.ferrocl.internal.Constants.CL_UNORM_INT8;
import static dev.ferrocl.internal.Constants.CL_UNSIGNED_INT8;

import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Set;

/** Moves pictures between {@link BufferedImage} and devices. No other class needs the module {@code java.desktop}. */
public final class BufferedImages {
    private BufferedImages() {}

    /** A new {@link ImageFormat#RGBA_UNORM8} image with the picture's sRGB colours, not premultiplied. */
    public static Image upload(Context context, BufferedImage picture) {
        Checks.required("upload", "picture", picture);
        Image image = Checks.required("upload", "context", context)
                .image(ImageFormat.RGBA_UNORM8, picture.getWidth(), picture.getHeight());
        try {
            write(context.uploads(), image, picture);
            context.uploads().finish();
            return image;
        } catch (RuntimeException | Error failure) {
            image.close();
            throw failure;
        }
    }

    /** Writes a picture to an image of its size, whose format is RGBA or BGRA with a byte or a float a channel. */
    public static void write(CommandQueue queue, Image image, BufferedImage picture) {
        check("write", queue, image);
        int width = Checks.required("write", "picture", picture).getWidth();
        if (width != image.width() || picture.getHeight() != image.height()) {
            throw Checks.invalid("write", "picture", "is " + width + "x" + picture.getHeight() + ", unlike " + image);
        }
        int[] pixels = reorder(image, argbOf(picture));
        if (image.format().channelType() != CL_FLOAT) {
            queue.write(image, pixels);
            return;
        }
        float[] channels = ElementType.FLOAT.newArray("write", 4L * pixels.length);
        for (int i = 0; i < channels.length; i++) {
            channels[i] = (pixels[i / 4] >>> (i % 4 * 8) & 0xFF) / 255f;
        }
        queue.write(image, channels);
    }

    /** Reads an image that {@link #write} would take as a {@code TYPE_INT_ARGB} picture. Floats are clamped to 0 to 1. */
    public static BufferedImage read(CommandQueue queue, Image image) {
        check("read", queue, image);
        int[] pixels;
        if (image.format().channelType() == CL_FLOAT) {
            float[] channels = queue.read(image, ElementType.FLOAT);
            pixels = new int[channels.length / 4];
            for (int i = 0; i < channels.length; i++) {
                pixels[i / 4] |= Math.max(0, Math.min(255, Math.round(channels[i] * 255))) << (i % 4 * 8);
            }
        } else {
            pixels = queue.read(image, ElementType.INT);
        }
        BufferedImage picture = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_INT_ARGB);
        picture.getRaster().setDataElements(0, 0, image.width(), image.height(), reorder(image, pixels));
        return picture;
    }

    private static int[] argbOf(BufferedImage picture) {
        int width = picture.getWidth();
        int height = picture.getHeight();
        int type = picture.getType();
        if (type != BufferedImage.TYPE_BYTE_GRAY && type != BufferedImage.TYPE_USHORT_GRAY) {
            return picture.getRGB(0, 0, width, height, null, 0, width);
        }
        // getRGB takes grey for linear and brightens it, unlike drawing and unlike every image viewer.
        int[] pixels = picture.getRaster().getSamples(0, 0, width, height, 0, (int[]) null);
        int white = type == BufferedImage.TYPE_BYTE_GRAY ? 0xFF : 0xFFFF;
        Arrays.setAll(pixels, i -> 0xFF000000 | (pixels[i] * 255 + white / 2) / white * 0x010101);
        return pixels;
    }

    /** Turns ARGB into the image's order in little-endian memory, or back. */
    private static int[] reorder(Image image, int[] pixels) {
        if (image.format().channelOrder() == CL_RGBA) {
            for (int i = 0; i < pixels.length; i++) {
                pixels[i] = (pixels[i] & 0xFF00FF00) | Integer.rotateLeft(pixels[i] & 0x00FF00FF, 16);
            }
        }
        return pixels;
    }

    private static void check(String call, CommandQueue queue, Image image) {
        ImageFormat format = Checks.required(call, "queue", queue)
                .commands
                .usable(call, "image", image)
                .format();
        if (image.depth() != 1
                || !Set.of(CL_RGBA, CL_BGRA).contains(format.channelOrder())
                || !Set.of(CL_UNORM_INT8, CL_UNSIGNED_INT8, CL_FLOAT).contains(format.channelType())) {
            throw Checks.invalid(
                    call, "image", "must be flat RGBA or BGRA of bytes or floats, but is " + image + " with " + format);
        }
    }
}
