package dev.ferrocl.guide;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.ferrocl.Context;
import dev.ferrocl.Float3;
import dev.ferrocl.examples.Blur;
import dev.ferrocl.examples.MatrixProduct;
import dev.ferrocl.examples.NBody;
import dev.ferrocl.examples.NBody.Body;
import dev.ferrocl.examples.Reduction;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** The guide's examples against plain Java, at sizes below, at and beyond their work-groups'. */
class ExamplesTest {
    private final Context cl = Context.create();
    private final Random random = new Random(5);

    @AfterEach
    void close() {
        cl.close();
    }

    @Test
    void theReductionSums() {
        Reduction reduction = new Reduction(cl);
        for (int count : new int[] {1, 127, 128, 129, 33_001}) {
            long[] values = random.longs(count, -1L << 40, 1L << 40).toArray();
            assertEquals(Arrays.stream(values).sum(), reduction.sum(cl.buffer(values)), count + " values");
        }
    }

    @Test
    void theMatrixProductMultiplies() {
        MatrixProduct product = new MatrixProduct(cl);
        for (int[] size : new int[][] {{1, 1, 1}, {16, 32, 16}, {17, 35, 5}, {3, 7, 33}}) {
            int rows = size[0];
            int inner = size[1];
            int columns = size[2];
            float[] a = smallIntegers(rows * inner);
            float[] b = smallIntegers(inner * columns);
            float[] expected = new float[rows * columns];
            for (int i = 0; i < expected.length; i++) {
                for (int k = 0; k < inner; k++) {
                    expected[i] += a[i / columns * inner + k] * b[k * columns + i % columns];
                }
            }
            assertArrayEquals(expected, product.multiply(a, b, rows, inner, columns), 0f, Arrays.toString(size));
        }
    }

    /** Their sums and products are exact in any order. */
    private float[] smallIntegers(int count) {
        float[] values = new float[count];
        for (int i = 0; i < count; i++) {
            values[i] = random.nextInt(-9, 10);
        }
        return values;
    }

    @Test
    void theBlurIsGaussian() {
        assumeTrue(cl.device().supportsImages(), "the device has no images");
        Blur blur = new Blur(cl);
        for (int[] size : new int[][] {{1, 1}, {19, 13}}) {
            BufferedImage picture = new BufferedImage(size[0], size[1], BufferedImage.TYPE_INT_ARGB);
            picture.setRGB(
                    0,
                    0,
                    size[0],
                    size[1],
                    random.ints((long) size[0] * size[1]).toArray(),
                    0,
                    size[0]);
            BufferedImage blurred = blur.apply(picture, 1);
            for (int y = 0; y < size[1]; y++) {
                for (int x = 0; x < size[0]; x++) {
                    for (int shift = 0; shift < 32; shift += 8) {
                        int actual = (blurred.getRGB(x, y) >> shift) & 0xff;
                        assertEquals(blurredChannel(picture, x, y, shift), actual, 1, "pixel " + x + ", " + y);
                    }
                }
            }
        }
    }

    private static double blurredChannel(BufferedImage picture, int x, int y, int shift) {
        double sum = 0;
        double total = 0;
        for (int dy = -3; dy <= 3; dy++) {
            for (int dx = -3; dx <= 3; dx++) {
                double weight = Math.exp(-0.5 * (dx * dx + dy * dy));
                int pixel = picture.getRGB(clamp(x + dx, picture.getWidth()), clamp(y + dy, picture.getHeight()));
                sum += weight * ((pixel >> shift) & 0xff);
                total += weight;
            }
        }
        return sum / total;
    }

    private static int clamp(int index, int size) {
        return Math.max(0, Math.min(index, size - 1));
    }

    @Test
    void theBodiesFollowNewton() {
        NBody nBody = new NBody(cl);
        for (int[] run : new int[][] {{1, 1}, {64, 1}, {67, 2}, {5, 3}}) {
            Body[] bodies = new Body[run[0]];
            Arrays.setAll(bodies, i -> new Body(vector(), vector(), random.nextFloat(0.1f, 1)));
            double[][] expected = Arrays.stream(bodies).map(ExamplesTest::state).toArray(double[][]::new);
            for (int step = 0; step < run[1]; step++) {
                advance(expected, 0.01);
            }
            Body[] actual = nBody.simulate(bodies, 0.01f, run[1]);
            for (int i = 0; i < bodies.length; i++) {
                assertArrayEquals(expected[i], state(actual[i]), 1e-4, "body " + i + " of " + bodies.length);
            }
        }
    }

    private Float3 vector() {
        return new Float3(random.nextFloat(-1, 1), random.nextFloat(-1, 1), random.nextFloat(-1, 1));
    }

    private static double[] state(Body body) {
        Float3 p = body.position();
        Float3 v = body.velocity();
        return new double[] {p.x(), p.y(), p.z(), v.x(), v.y(), v.z(), body.mass()};
    }

    private static void advance(double[][] states, double dt) {
        for (double[] body : states) {
            for (double[] other : states) {
                double squared = NBody.SOFTENING;
                for (int axis = 0; axis < 3; axis++) {
                    squared += Math.pow(other[axis] - body[axis], 2);
                }
                for (int axis = 0; axis < 3; axis++) {
                    body[3 + axis] += dt * other[6] * (other[axis] - body[axis]) / Math.pow(squared, 1.5);
                }
            }
        }
        for (double[] body : states) {
            for (int axis = 0; axis < 3; axis++) {
                body[axis] += dt * body[3 + axis];
            }
        }
    }
}
