package dev.ferrocl.interop;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.ferrocl.examples.Particles;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Path;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ParticlesTest {
    private static final double DISTANCE = Particles.FRAMES * 0.02;

    @Test
    void everyLitPixelIsOnOneOfThreeSpiralArms(@TempDir Path folder) throws IOException {
        Mesa.context().close();
        Path file = folder.resolve("particles.png");
        Particles.main(new String[] {file.toString()});
        BufferedImage picture = ImageIO.read(file.toFile());

        int[] litByArm = new int[3];
        double half = Particles.SIZE / 2.0;
        double third = 2 * Math.PI / 3;
        for (int row = 0; row < Particles.SIZE; row++) {
            for (int column = 0; column < Particles.SIZE; column++) {
                if ((picture.getRGB(column, row) & 0xFFFFFF) != 0) {
                    double x = (column + 0.5 - half) / half;
                    double y = (half - row - 0.5) / half;
                    double radius = Math.hypot(x, y);
                    double startAngle = Math.atan2(y, x) - DISTANCE / radius;
                    long arm = Math.round(startAngle / third);
                    assertEquals(0.5, radius, 0.41, "radius");
                    // An arm is 0.4 radians to each side; the rest is a pixel's worth.
                    assertEquals(arm * third, startAngle, 0.4 + (1 + DISTANCE / radius) / radius / half, "angle");
                    litByArm[Math.floorMod(arm, 3)]++;
                }
            }
        }
        for (int lit : litByArm) {
            assertTrue(lit > 5000, "an arm has only " + lit + " pixels");
        }
    }
}
