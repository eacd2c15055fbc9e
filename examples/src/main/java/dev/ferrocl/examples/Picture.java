package dev.ferrocl.examples;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A grey picture, one byte a pixel, row after row in a direct buffer. */
record Picture(int width, int height, ByteBuffer pixels) {
    static Picture blank(int width, int height) {
        return new Picture(width, height, ByteBuffer.allocateDirect(width * height));
    }

    /** Rings over a checkerboard: edges in every direction. */
    static Picture pattern(int width, int height) {
        Picture picture = blank(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                int ring = (int) Math.hypot(x - width / 2.0, y - height / 2.0) / 24 % 2;
                int square = (x / 50 + y / 50) % 2;
                picture.pixels.put(y * width + x, (byte) (40 + 50 * ring + 20 * square));
            }
        }
        return picture;
    }

    int at(int x, int y) {
        return Byte.toUnsignedInt(pixels.get(y * width + x));
    }

    void writePng(Path file) throws IOException {
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_GRAY);
        byte[] bytes = new byte[width * height];
        pixels.get(0, bytes);
        image.getRaster().setDataElements(0, 0, width, height, bytes);
        Files.createDirectories(file.toAbsolutePath().getParent());
        ImageIO.write(image, "png", file.toFile());
    }
}
