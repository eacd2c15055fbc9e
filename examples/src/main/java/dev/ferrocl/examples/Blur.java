package dev.ferrocl.examples;

import dev.ferrocl.BufferedImages;
import dev.ferrocl.CommandQueue;
import dev.ferrocl.Context;
import dev.ferrocl.DeviceBuffer;
import dev.ferrocl.Image;
import dev.ferrocl.ImageFormat;
import dev.ferrocl.Int2;
import dev.ferrocl.Kernel;
import dev.ferrocl.Range;
import dev.ferrocl.Sampler;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javax.imageio.ImageIO;

/** A Gaussian blur, along the rows and then along the columns. It blurs a picture that is named, or a chessboard. */
public final class Blur {
    private static final String SOURCE = """
        kernel void blur(read_only image2d_t in, sampler_t sampler, constant float *weights, int radius,
                         int2 direction, write_only image2d_t out) {
            int2 at = (int2)(get_global_id(0), get_global_id(1));
            float4 sum = 0;
            float total = 0;
            for (int i = -radius; i <= radius; i++) {
                sum += weights[abs(i)] * read_imagef(in, sampler, at + i * direction);
                total += weights[abs(i)];
            }
            write_imagef(out, at, sum / total);
        }
        """;

    private final Context cl;
    private final Kernel kernel;
    private final Sampler edge;

    public Blur(Context cl) {
        this.cl = cl;
        edge = cl.sampler(Sampler.Addressing.CLAMP_TO_EDGE, Sampler.Filter.NEAREST);
        kernel = cl.build(SOURCE).kernel("blur");
    }

    /** Blurs with a standard deviation of {@code sigma} pixels, cut off at three times that. */
    public BufferedImage apply(BufferedImage picture, double sigma) {
        if (!(sigma > 0 && sigma <= 1000)) {
            throw new IllegalArgumentException("apply: sigma must be above 0 and at most 1000, but is " + sigma);
        }
        int radius = (int) Math.ceil(3 * sigma);
        float[] bell = new float[radius + 1];
        for (int i = 0; i <= radius; i++) {
            bell[i] = (float) Math.exp(-0.5 * Math.pow(i / sigma, 2));
        }
        CommandQueue queue = cl.queue();
        // Floats between the passes, so that colours are rounded only once.
        try (Image image = BufferedImages.upload(cl, picture);
                Image between = cl.image(ImageFormat.RGBA_FLOAT, image.width(), image.height());
                DeviceBuffer<float[]> weights = cl.buffer(bell)) {
            Range pixels = Range.of(image.width(), image.height());
            queue.launch(kernel, pixels, image, edge, weights, radius, new Int2(1, 0), between);
            queue.launch(kernel, pixels, between, edge, weights, radius, new Int2(0, 1), image);
            return BufferedImages.read(queue, image);
        }
    }

    public static void main(String[] arguments) throws IOException {
        BufferedImage picture = arguments.length > 0 ? load(Path.of(arguments[0])) : chessboard();
        Path output = Files.createDirectories(Path.of("build")).resolve("blurred.png");
        try (Context cl = Context.create()) {
            ImageIO.write(new Blur(cl).apply(picture, 4), "png", output.toFile());
            System.out.println("Blurred on " + cl.device().name() + " into " + output.toAbsolutePath());
        }
    }

    private static BufferedImage load(Path file) throws IOException {
        BufferedImage picture = Files.isReadable(file) ? ImageIO.read(file.toFile()) : null;
        if (picture == null) {
            throw new IOException(file.toAbsolutePath() + " is not a picture that can be read");
        }
        return picture;
    }

    private static BufferedImage chessboard() {
        BufferedImage board = new BufferedImage(400, 300, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < board.getHeight(); y++) {
            for (int x = 0; x < board.getWidth(); x++) {
                board.setRGB(x, y, (x / 50 + y / 50) % 2 == 0 ? 0xf0d9b5 : 0x503020);
            }
        }
        return board;
    }
}
