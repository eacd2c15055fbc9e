package dev.ferrocl.cl11;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.examples.TiledFilter;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TiledFilterTest {
    @Test
    void writesThePicturesEdges(@TempDir Path folder) throws Exception {
        Path png = folder.resolve("edges found.png");
        TiledFilter.main(new String[] {png.toString()});
        BufferedImage image = ImageIO.read(png.toFile());
        assertEquals(List.of(800, 600), List.of(image.getWidth(), image.getHeight()));
        IntStream levels = Arrays.stream(image.getRaster().getPixels(0, 0, 800, 600, (int[]) null));
        long edges = levels.filter(level -> level > 0).count();
        assertTrue(edges > 800 * 600 / 10 && edges < 800 * 600 / 3, edges + " pixels are edges");
    }
}
